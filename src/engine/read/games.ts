import type { BattleEntry } from '../../model/battle.ts';
import { attempt, error, lineOf, type Diagnostic } from '../../model/diagnostic.ts';
import { Groups } from '../../model/groups.ts';
import { toId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { entryOf, inline } from '../../model/node.ts';
import type { BattleSlot } from '../../model/question.ts';
import { keysTagged } from '../../schema/tags.ts';
import { checkEntry, type EntryContext, type EntryReader } from './entries.ts';
import type { KeyedFile } from './file-keys.ts';
import { inputOf, type Input } from './input.ts';
import { overlay } from './options.ts';

type Identity = readonly (string | undefined)[];

/** What tells games apart, in one spelling. A part that an entry leaves out is undefined. */
export function identityOf({ rules, names: known }: EntryContext, entry: BattleEntry): Identity {
  const marks = keysTagged('mark', rules.keys.battle)
    .map((key) => entryOf(entry.node, key))
    .map((mark) => mark && lookUp(known.faction, inline(mark.value)));
  return [entry.place, entry.between?.toSorted().join(), entry.mission && toId(entry.mission), ...marks];
}

/** The same, of a game that the rules call for. */
export const identityOfSlot = (
  { rules }: EntryContext,
  { at, between, mission, marks }: Omit<BattleSlot, 'kind' | 'fixture'>,
): Identity => [
  at,
  between.toSorted().join(),
  mission && toId(mission),
  ...keysTagged('mark', rules.keys.battle).map((key) => marks?.[key]),
];

export const agree = (a: Identity, b: Identity): boolean =>
  a.every((part, index) => part === undefined || b[index] === undefined || part === b[index]);

/** An entry that gives only its fixture could be any game, until replay has found who plays that. */
const mayShareFixture = (a: BattleEntry, b: BattleEntry): boolean =>
  a.fixture === b.fixture || (agree([a.fixture], [b.fixture]) && a.between !== undefined && b.between !== undefined);

/** A listed game, with the result that was reported for it. */
export function completeGame(
  listed: BattleEntry,
  reported: BattleEntry,
  round: number,
  readEntry: EntryReader,
): BattleEntry {
  const kept = listed.node.entries.filter(({ id }) => id !== 'result');
  const added = reported.node.entries.filter(({ id }) => id !== 'between' || !listed.between);
  const entry = readEntry(overlay({ ...reported.node, entries: kept }, added), round);
  return {
    ...entry,
    date: entry.date ?? reported.date ?? listed.date,
    sent: reported.sent,
    listing: listed,
    reports: [...listed.reports, ...reported.reports],
  };
}

/**
 * Each outcome takes the place of the first listed game that it fits, and a postponement only of one that is left.
 * A challenge is for a game yet to come, so no outcome that was sent before it fits.
 */
function joinListings(
  context: EntryContext,
  written: readonly BattleEntry[],
  challenges: ReadonlySet<string>,
  join: (listed: BattleEntry, reported: BattleEntry) => BattleEntry | undefined,
): BattleEntry[] {
  const games = new Map(written.map((entry) => [entry, entry]));
  const listings = written
    .filter(({ result }) => !result)
    .map((listed) => ({ listed, identity: identityOf(context, listed), isJoined: false }));
  const isPostponed = ({ result }: BattleEntry) => Number(result === 'postponed');
  for (const reported of written.filter(({ result }) => result).sort((a, b) => isPostponed(a) - isPostponed(b))) {
    const identity = identityOf(context, reported);
    const isForLater = ({ node, sent = '' }: BattleEntry) =>
      challenges.has(node.at.file) && (reported.sent ?? sent) < sent;
    const listing = listings.find(
      (each) =>
        !each.isJoined &&
        agree(each.identity, identity) &&
        mayShareFixture(each.listed, reported) &&
        !isForLater(each.listed),
    );
    if (!listing) continue;
    listing.isJoined = true;
    games.delete(reported);
    games.set(listing.listed, join(listing.listed, reported) ?? listing.listed);
  }
  return [...games.values()];
}

const particularsOf = ({ date, title, mission, fixture }: BattleEntry): Identity =>
  [date, title, mission, fixture].map((each) => each && toId(each));

/** What two reports of one game have in common. Where the rules call for the games, they also give the missions. */
function likenessOf(context: EntryContext, entry: BattleEntry): string {
  const [place, between, mission, ...marks] = identityOf(context, entry);
  return JSON.stringify([place, between, marks, context.rules.takesUnlistedGames ? null : mission]);
}

/** Whether two entries of a round, were they in different files, would be one game reported twice. */
export const areOneGame = (context: EntryContext, a: BattleEntry, b: BattleEntry): boolean =>
  [a, b].every(({ result, rematch }) => result && result !== 'postponed' && !rematch) &&
  agree(particularsOf(a), particularsOf(b)) &&
  likenessOf(context, a) === likenessOf(context, b);

export function reportedTwice(earlier: BattleEntry, { node }: BattleEntry): Diagnostic {
  const message = `The same game has an outcome in ${lineOf(earlier.node.at)} and in ${lineOf(node.at)}.`;
  return error(
    'given-twice',
    node.at,
    message,
    'Keep one. If two games were really played, add "rematch: true" to one.',
  );
}

/** Gives a function that is handed a round's entries in turn, and finds any earlier one that another file has given. */
export function repeatFinder(context: EntryContext): (entry: BattleEntry) => BattleEntry | undefined {
  const alike = new Groups<string, BattleEntry>();
  return (entry) => {
    const likeness = likenessOf(context, entry);
    const earlier = alike
      .of(likeness)
      .find((other) => other.node.at.file !== entry.node.at.file && areOneGame(context, other, entry));
    if (!earlier) alike.add(likeness, entry);
    return earlier;
  };
}

/** Each outcome that an earlier file has given already, with that earlier one. */
function repeatsAmong(context: EntryContext, entries: readonly BattleEntry[]): [BattleEntry, BattleEntry][] {
  const earlierOf = repeatFinder(context);
  return entries.flatMap((entry) => {
    const earlier = earlierOf(entry);
    return earlier ? [[entry, earlier]] : [];
  });
}

/** Whether an entry, though it may leave some keys out, tells of this game. */
export const tellsOf = (context: EntryContext, entry: BattleEntry, game: BattleEntry): boolean =>
  agree(identityOf(context, entry), identityOf(context, game)) && agree(particularsOf(entry), particularsOf(game));

/** Adds a file that `retells` a game to that game's reports. Once the game is withdrawn, it is an ordinary story. */
function addAccount(
  context: EntryContext,
  games: BattleEntry[],
  { source, keys }: KeyedFile,
  readEntry: EntryReader,
  round: number,
): void {
  if (!keys.retells) return;
  const told = readEntry(keys.retells, round);
  const fitting = games.filter((game) => game.result && tellsOf(context, told, game));
  const game = fitting.find(({ place, rematch }) => place === told.place && rematch === told.rematch) ?? fitting[0];
  if (game) games[games.indexOf(game)] = { ...game, reports: [...game.reports, source.path] };
}

/** A round's games in file-name order, each listing joined with the outcome that completes it. */
export function readGames(
  context: EntryContext,
  readEntry: EntryReader,
  round: number,
  files: readonly KeyedFile[],
  diagnostics: Diagnostic[],
): Input<BattleEntry>[] {
  const written = files.flatMap((file) => {
    const { battle, battles = [] } = file.keys;
    if (battle && battles.length > 0)
      diagnostics.push(
        error(
          'given-twice',
          battle.at,
          'This file has both "battle" and "battles".',
          'List every game under "battles", or give this one a file of its own.',
        ),
      );
    const nodes = battle ? [battle] : battles;
    return nodes.flatMap((node) => attempt(diagnostics, () => readEntry(node, round, file)) ?? []);
  });

  const challenges = new Set(files.filter(({ keys }) => keys.challenger).map(({ source }) => source.path));
  const joined = joinListings(context, written, challenges, (listed, reported) =>
    attempt(diagnostics, () => completeGame(listed, reported, round, readEntry)),
  );
  // A listing may add a place or factions to one of two like reports, so those left over are compared as written too.
  const repeats = new Map([...repeatsAmong(context, written), ...repeatsAmong(context, joined)]);
  const entries = joined.filter((entry) => {
    const earlier = repeats.get(entry);
    if (earlier) diagnostics.push(reportedTwice(earlier, entry));
    return !earlier;
  });
  for (const entry of entries) attempt(diagnostics, () => checkEntry(context, entry));
  for (const file of files) attempt(diagnostics, () => addAccount(context, entries, file, readEntry, round));
  return entries.map((entry) => inputOf(entry.node, entry));
}
