import { markOf } from '../../sealing/revealed/marks.ts';
import { admit, stampsWith } from './admit.ts';
import { approvalsFor, type Post } from './approvals.ts';
import { Decision, refuse } from './decision.ts';
import { definitionOf, type Head } from './head.ts';
import { hoursAfter, intakeOf, type Intake, type Occasion } from './intake.ts';
import { isFromReplacedLink, openLetter, type OpenLetter } from './open-letter.ts';
import { replyTo } from './reply.ts';
import { senderOf, type Approval } from './sender.ts';
import type { Changes, Delivery, Verdict } from './verdict.ts';

const NO_CHANGES: Changes = new Map();

async function decided<Result>(work: () => Promise<Result>): Promise<Result | Decision> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Decision) return thrown;
    throw thrown;
  }
}

async function verdictOn(head: Head, id: string, decision: Decision, intake?: Intake): Promise<Verdict> {
  const { patience } = definitionOf(head).about;
  return {
    id,
    ...(await replyTo(head, decision, intake)),
    until: intake && decision.grounds.timesOut ? hoursAfter(intake.delivery.arrived, patience) : undefined,
    wasSealed: intake?.letter.sealer !== undefined,
    changes: NO_CHANGES,
  };
}

interface Hearing extends Occasion {
  readonly approvals: readonly Approval[];
  /** Whether `patience` may run out. */
  readonly isFinal: boolean;
}

async function judge(head: Head, { letter, delivery }: Post, { approvals, isFinal, now, random }: Hearing) {
  const sender = senderOf(head, delivery, letter.sealer, approvals);
  const isOverdue = isFinal && hoursAfter(delivery.arrived, definitionOf(head).about.patience) <= hoursAfter(now, 0);
  const intake = intakeOf({ head, letter, delivery, sender, isOverdue, now, random });
  const admitted = await decided(async () =>
    isFromReplacedLink(head, letter) ? refuse('replaced-link') : admit(intake),
  );
  if (admitted instanceof Decision) return { head, verdict: await verdictOn(head, letter.id, admitted, intake) };
  const { decision, path, changes } = admitted;
  const verdict = { ...(await verdictOn(head, letter.id, decision, intake)), storyFile: path, changes };
  return { head: admitted.head, verdict };
}

/** A confirmation writes nothing of its own. It fares as the letter that it names has. */
function decisionOnConfirmation(head: Head, letter: OpenLetter, verdicts: readonly Verdict[]): Decision {
  const outcomes = verdicts.filter(({ id }) => id === letter.subject).map(({ outcome }) => outcome);
  if (isFromReplacedLink(head, letter)) return new Decision('refused', 'replaced-link');
  if (outcomes.includes('taken')) return new Decision('taken', 'confirmed');
  if (outcomes.includes('repeat') || stampsWith(head, letter.subject ?? '')) return new Decision('repeat', 'repeat');
  return outcomes.includes('held')
    ? new Decision('held', 'confirmed-in-part')
    : new Decision('refused', 'nothing-held');
}

export interface Taken {
  /** In the order of the deliveries. */
  readonly verdicts: readonly Verdict[];
  /** The changes of all the verdicts together. */
  readonly changes: Changes;
  readonly head: Head;
}

/**
 * The gate. It judges letters for one campaign, each against the campaign as those before it have left it, and writes
 * nothing. Nothing is kept of a held letter: deliver it again once it has been approved, or its `until` has passed.
 */
export async function takeLetters(start: Head, deliveries: readonly Delivery[], occasion: Occasion): Promise<Taken> {
  let head = start;
  const verdicts = new Map<Delivery, Verdict>();
  const changes = new Map<string, string | null>();
  const posts: Post[] = [];
  for (const delivery of deliveries) {
    const letter = await decided(() => openLetter(head, delivery));
    if (!(letter instanceof Decision)) posts.push({ letter, delivery });
    else verdicts.set(delivery, await verdictOn(head, markOf('plain', 'unread', delivery.letter.text), letter));
  }

  async function hear(post: Post, approvals: readonly Approval[], isFinal: boolean): Promise<void> {
    const judged = await judge(head, post, { ...occasion, approvals, isFinal });
    head = judged.head;
    verdicts.set(post.delivery, judged.verdict);
    for (const [path, text] of judged.verdict.changes) changes.set(path, text);
  }
  const isConfirmation = ({ letter }: Post) => letter.purpose === 'confirmation';
  const isHeld = ({ delivery }: Post) => verdicts.get(delivery)?.outcome === 'held';
  const isStanding = (post: Post) => isConfirmation(post) || isHeld(post);

  for (const post of posts)
    if (!isConfirmation(post)) await hear(post, approvalsFor(head, post, posts.filter(isConfirmation)), false);
  // A later letter may be just what a held one waits for. Only after those may patience run out.
  for (let before; before !== head && posts.some(isHeld);) {
    before = head;
    for (const post of posts.filter(isHeld)) await hear(post, approvalsFor(head, post, posts.filter(isStanding)), true);
  }
  const judged = [...verdicts.values()];
  for (const { letter, delivery } of posts.filter(isConfirmation))
    verdicts.set(delivery, await verdictOn(head, letter.id, decisionOnConfirmation(head, letter, judged)));
  return { verdicts: deliveries.flatMap((delivery) => verdicts.get(delivery) ?? []), changes, head };
}
