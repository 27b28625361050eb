import { groupBy } from '../../model/groups.ts';
import { stampsWith } from '../gate/known.ts';
import { decided, Decision } from '../gate/decision.ts';
import { currentRound, type Head } from '../gate/head.ts';
import { isFromReplacedLink, openLetter, type OpenLetter } from '../gate/open-letter.ts';
import { membersOf } from '../gate/sender.ts';
import type { Letter } from '../letter.ts';
import { lettersIn, type Issue } from './issue.ts';

// Anyone can open any number of issues. So each player has a share of a run, and all strangers have one between them.

const SHARES = { player: 20, strangers: 5 };
const LETTERS_LOOKED_AT = 5;
const STRANGERS = '';

type HeadFor = (letter: Letter) => Head | undefined;

interface Glance {
  readonly issue: Issue;
  readonly letters: readonly OpenLetter[];
  /** A login, or else the faction whose link sealed a letter. */
  readonly sender: string;
}

/** Sealed letters are public, so only one that is new vouches for whoever pasted it. */
const isNewlySealed = (head: Head, letter: OpenLetter): boolean =>
  letter.sealer !== undefined &&
  letter.round >= currentRound(head) - 1 &&
  !isFromReplacedLink(head, letter) &&
  !stampsWith(head, letter.id);

async function glanceAt(issue: Issue, headFor: HeadFor, seen: Set<string>): Promise<Glance> {
  const letters: OpenLetter[] = [];
  let sender = STRANGERS;
  for (const letter of lettersIn(issue).slice(0, LETTERS_LOOKED_AT)) {
    const head = headFor(letter);
    if (!head) continue;
    if (membersOf(head).includes(issue.login.toLowerCase())) sender = `@${issue.login}`;
    const open = await decided(() => openLetter(head, { letter, arrived: issue.updatedAt })).catch(() => undefined);
    if (!open || open instanceof Decision) continue;
    if (isNewlySealed(head, open) && !seen.has(open.id)) sender ||= open.sealer ?? STRANGERS;
    letters.push(open);
    seen.add(open.id);
  }
  return { issue, letters, sender };
}

/** The oldest that have had no reply, and of the others those that were updated last. */
function shareOf(issues: readonly Issue[], most: number) {
  const fresh = issues.filter(({ commentCount }) => commentCount === 0);
  const discussed = issues.filter(({ commentCount }) => commentCount > 0);
  const latest = discussed.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
  return { chosen: [...fresh.slice(0, most), ...latest.slice(0, most)], hasMore: fresh.length > most };
}

interface Triage {
  readonly chosen: readonly Issue[];
  /** Whether a player's issue has to wait for the next run. */
  readonly isBehind: boolean;
}

/** Picks the issues that one run attends to. One that `isSparing` leaves out the strangers'. */
export async function triage(issues: readonly Issue[], headFor: HeadFor, isSparing: boolean): Promise<Triage> {
  const glances: Glance[] = [];
  const seen = new Set<string>();
  for (const issue of issues.toSorted((a, b) => a.number - b.number))
    glances.push(await glanceAt(issue, headFor, seen));

  const ofPlayers = glances.filter(({ sender }) => sender !== STRANGERS).flatMap(({ letters }) => letters);
  const confirmed = new Set(ofPlayers.map(({ purpose, subject }) => purpose === 'confirmation' && subject));
  // The first issue that holds a letter which a player has confirmed gets a share of its own.
  const shareFor = ({ sender, letters }: Glance) =>
    sender || (letters.find(({ id }) => confirmed.delete(id))?.id ?? STRANGERS);
  const byOwner = groupBy(glances, shareFor);
  const issuesIn = (own: readonly Glance[]) => own.map(({ issue }) => issue);
  const strangers = shareOf(issuesIn(byOwner.get(STRANGERS) ?? []), isSparing ? 0 : SHARES.strangers);
  const players = [...byOwner].flatMap(([owner, own]) =>
    owner === STRANGERS ? [] : shareOf(issuesIn(own), SHARES.player),
  );
  return {
    chosen: [...players, strangers].flatMap(({ chosen }) => chosen),
    isBehind: players.some(({ hasMore }) => hasMore),
  };
}
