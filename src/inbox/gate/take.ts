import { known } from '../../model/id.ts';
import { hoursAfter } from '../../model/moments.ts';
import { markOf } from '../../sealing/revealed/marks.ts';
import { admit, type Admitted } from './admit.ts';
import { approvalsFor, type Arrival } from './approvals.ts';
import { decided, Decision } from './decision.ts';
import { definitionOf, type Head } from './head.ts';
import { intakeOf, type Intake, type Occasion } from './intake.ts';
import { stampsWith } from './known.ts';
import { isFromReplacedLink, openLetter, type OpenLetter } from './open-letter.ts';
import { verdictOn } from './reply.ts';
import { senderOf } from './sender.ts';
import type { Stored } from './store.ts';
import { admitTogether, leadingOrders } from './together.ts';
import type { Delivery, Verdict } from './verdict.ts';

const isConfirmation = ({ letter }: Arrival): boolean => letter.purpose === 'confirmation';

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

/** The letters of one run, and the campaign as they have left it so far. */
class Run {
  head: Head;
  readonly verdicts = new Map<Delivery, Verdict>();
  readonly changes = new Map<string, string | null>();
  readonly #arrivals: Arrival[] = [];
  readonly #occasion: Occasion;

  constructor(head: Head, occasion: Occasion) {
    this.head = head;
    this.#occasion = occasion;
  }

  async open(delivery: Delivery): Promise<void> {
    const letter = await decided(() => openLetter(this.head, delivery));
    if (!(letter instanceof Decision)) return void this.#arrivals.push({ letter, delivery });
    this.verdicts.set(delivery, await verdictOn(this.head, markOf('plain', 'unread', delivery.letter.text), letter));
  }

  get #held(): Arrival[] {
    return this.#arrivals.filter(({ delivery }) => this.verdicts.get(delivery)?.outcome === 'held');
  }

  #intakeOf(arrival: Arrival, isLastCall: boolean): Intake {
    const { head } = this;
    const { letter, delivery } = arrival;
    const others = [...this.#arrivals.filter(isConfirmation), ...(isLastCall ? this.#held : [])];
    const sender = senderOf(head, delivery, letter.sealer, approvalsFor(head, arrival, others));
    const until = hoursAfter(delivery.heldSince ?? delivery.arrived, definitionOf(head).about.patience);
    const isOverdue = isLastCall && Date.parse(until) <= Date.parse(this.#occasion.now);
    return intakeOf({ ...this.#occasion, head, letter, delivery, sender, isOverdue });
  }

  async #note(intake: Intake, result: Admitted | Decision): Promise<void> {
    const { head, letter, delivery } = intake;
    const verdict = await verdictOn(head, letter.id, result instanceof Decision ? result : result.decision, intake);
    if (result instanceof Decision) return void this.verdicts.set(delivery, verdict);
    this.verdicts.set(delivery, { ...verdict, storyFile: result.path, changes: result.changes });
    for (const [path, text] of result.changes) this.changes.set(path, text);
    this.head = result.head;
  }

  async #judge(arrival: Arrival, isLastCall: boolean): Promise<void> {
    const intake = this.#intakeOf(arrival, isLastCall);
    await this.#note(intake, await decided(() => admit(intake)));
  }

  async judgeInTurn(): Promise<void> {
    const waiting = this.#arrivals.filter((arrival) => !isConfirmation(arrival));
    while (waiting.length > 0) {
      const arrivals = waiting.splice(0, leadingOrders(this.head, waiting).length || 1);
      const intakes = arrivals.length > 1 ? arrivals.map((arrival) => this.#intakeOf(arrival, false)) : [];
      for (const [intake, admitted] of await admitTogether(this.head, intakes)) await this.#note(intake, admitted);
      for (const arrival of arrivals) if (!this.verdicts.has(arrival.delivery)) await this.#judge(arrival, false);
    }
  }

  /** A later letter may be just what a held one waits for. Only after those may patience run out. */
  async judgeHeldAgain(): Promise<void> {
    for (let before; before !== this.head;) {
      before = this.head;
      for (const arrival of this.#held) await this.#judge(arrival, true);
    }
  }

  async answerConfirmations(): Promise<void> {
    const [{ head }, judged] = [this, [...this.verdicts.values()]];
    for (const { letter, delivery } of this.#arrivals.filter(isConfirmation))
      this.verdicts.set(delivery, await verdictOn(head, letter.id, decisionOnConfirmation(head, letter, judged)));
  }
}

/** Its `changes` are those of all the verdicts together. */
export interface Taken extends Stored {
  /** In the order of the deliveries. */
  readonly verdicts: readonly Verdict[];
}

/**
 * The gate. It judges letters for one campaign, each against the campaign as those before it have left it, and writes
 * nothing. Nothing is kept of a held letter: deliver it again once it has been approved, or its `until` has passed.
 */
export async function takeLetters(head: Head, deliveries: readonly Delivery[], occasion: Occasion): Promise<Taken> {
  const run = new Run(head, occasion);
  // Copied, since one delivery may stand in the list twice.
  const distinct = deliveries.map((delivery) => ({ ...delivery }));
  for (const delivery of distinct) await run.open(delivery);
  await run.judgeInTurn();
  await run.judgeHeldAgain();
  await run.answerConfirmations();
  return { verdicts: distinct.map((delivery) => known(run.verdicts, delivery)), changes: run.changes, head: run.head };
}
