import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { entryFor } from '../../model/question.ts';
import { catchUp } from '../gate/catch-up.ts';
import { currentRound, definitionOf, pendingAt, playOf, type Head } from '../gate/head.ts';
import type { Occasion } from '../gate/intake.ts';
import type { Stored } from '../gate/store.ts';
import { doChore } from './chore.ts';
import { stageAt, waitsForGames } from './wait.ts';

const gamesOwed = (head: Head) => pendingAt(head).flatMap(({ slot }) => (slot.kind === 'battle' ? slot : []));

/** Passes each silent faction by name, since `others: pass` would also cover a stage that has yet to open. */
async function passTheSilent(head: Head, occasion: Occasion): Promise<Stored | undefined> {
  const silent = pendingAt(head).flatMap(({ slot, compulsory }) => (slot.kind === 'orders' && !compulsory ? slot : []));
  const stages = Array.from(
    groupBy(silent, ({ stage }) => stage),
    ([stage, slots]) => [stage, byId(slots.map(({ faction }) => [faction, 'pass']))] as const,
  );
  return silent.length > 0 ? doChore(head, byId(stages), occasion) : undefined;
}

/** Challenges that nobody accepted lapse with this, and fixtures stay owed. */
async function closeRound(head: Head, occasion: Occasion): Promise<Stored | undefined> {
  const mayClose = definitionOf(head).rules.takesUnlistedGames && !playOf(head).last.game.isClosed;
  return mayClose ? doChore(head, { closed: true }, occasion) : undefined;
}

/** Postpones the games that are owed if that lets the round go on, and otherwise voids them. */
async function setGamesAside(head: Head, occasion: Occasion): Promise<Stored | undefined> {
  const games = gamesOwed(head);
  if (games.length === 0) return undefined;
  const ending = (result: string) =>
    doChore(head, { battles: games.map((slot) => entryFor(slot, { result })) }, occasion);
  const postponed = definitionOf(head).rules.postpones ? await ending('postponed') : undefined;
  const isOwed = (slot: object) => games.some((each) => JSON.stringify(each) === JSON.stringify(slot));
  const goesOn = (after: Head) => currentRound(after) > currentRound(head) || !gamesOwed(after).some(isOwed);
  return postponed && goesOn(postponed.head) ? postponed : ending('void');
}

const rollPastOffers = (head: Head, occasion: Occasion) => catchUp(head, occasion, { isPastDeadline: true });

/** Ends the stage whose time is up, and no later one. With no changes, it needs the organiser. */
export async function enforceDeadline(start: Head, occasion: Occasion): Promise<Stored> {
  const [stage, changes] = [stageAt(start), new Map<string, string | null>()];
  let head = start;
  for (const step of waitsForGames(start) ? [closeRound, setGamesAside] : [passTheSilent, rollPastOffers]) {
    const done = stageAt(head) === stage && !playOf(head).finished ? await step(head, occasion) : undefined;
    for (const [path, text] of done?.changes ?? []) changes.set(path, text);
    head = done?.head ?? head;
  }
  return { head, changes };
}
