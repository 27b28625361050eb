import type { BattleEntry, Outcome } from '../../model/battle.ts';
import { attempt, error, fail, lineOf, mapAll, together, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { entryOf, inline, locate, type Located, type Mapping } from '../../model/node.ts';
import type { Language } from '../../model/phrase.ts';
import { date } from '../../schema/date.ts';
import { read } from '../../schema/read.ts';
import { decimal, name, text, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, located, names } from '../../schema/structures.ts';
import { byNames, find, findPlace } from '../names.ts';
import { outcomeOf } from '../outcome.ts';
import type { RuleSet } from '../rule-set.ts';
import { findPlaying } from './factions.ts';
import type { KeyedFile } from './file-keys.ts';
import { inputOf, type Input } from './input.ts';
import { overlay } from './options.ts';
import type { Definition } from './set-up.ts';

export function entrySchema(rules: RuleSet, language: Language) {
  const results: Outcome['result'][] = [
    'draw',
    'void',
    'postponed',
    ...(rules.takesUnlistedGames ? (['played'] as const) : []),
  ];
  return fields({
    at: name.optional(),
    between: names(name).optional(),
    winner: names(name).default([]),
    result: word(results).optional(),
    forfeit: yesNo.default(false),
    title: text.optional(),
    date: date(language).optional(),
    mission: text.optional(),
    score: filledIn(located(decimal()), 'one faction: 14, the other: 9').default([]),
    ...rules.keys.battle,
  });
}

export type EntryContext = Pick<Definition, 'rules' | 'about' | 'names' | 'factions' | 'sides' | 'setting'>;

/** Reads one entry of a round. `report` is the file whose `battle:` it is. */
export type EntryReader = (node: Mapping, round: number, report?: KeyedFile) => BattleEntry;

interface Ending {
  readonly winner: readonly Located<string>[];
  readonly result?: Outcome['result'] | undefined;
  readonly forfeit: boolean;
}

const isDraw = (winners: Ending['winner']): boolean => winners.map(({ value }) => toId(value)).join() === 'draw';

function resultOf(node: Mapping, { winner, result: written, forfeit }: Ending) {
  const implied = isDraw(winner) ? 'draw' : winner.length > 0 ? 'won' : undefined;
  if (implied && written && implied !== written)
    fail(
      'illegal-result',
      locate(node, 'result'),
      `This game has both a winner and the result "${written}".`,
      'Keep "winner" or "result", not both.',
    );
  if (forfeit && implied !== 'won')
    fail(
      'illegal-result',
      locate(node, 'forfeit'),
      'A forfeit needs a winner.',
      'Add "winner:", or write "result: void" if nobody turned up.',
    );
  return implied ?? written;
}

function playersNamed(context: EntryContext, between: readonly Located<string>[], round: number): string[] {
  const players = new Set<string>();
  mapAll(between, (typed) => {
    const id = findPlaying(context, typed, round);
    if (players.has(id))
      fail('illegal-result', typed.at, `"${typed.value}" is in this game twice.`, 'List each faction once.');
    players.add(id);
  });
  return [...players];
}

export function entryReader(context: EntryContext): EntryReader {
  const { rules, names: known } = context;
  const schema = entrySchema(rules, context.about.language);
  return (node, round, report) => {
    const keys = read(node, schema);
    const winners = isDraw(keys.winner) ? [] : keys.winner;
    const [result, place, between, named, scores] = together(
      () => resultOf(node, keys),
      () => keys.at && findPlace(known, keys.at),
      () => keys.between && playersNamed(context, keys.between, round),
      () => mapAll(winners, (typed) => ({ value: find(known, typed, 'faction', 'side'), at: typed.at })),
      () => byNames(known, keys.score, 'faction', 'side'),
    );
    return {
      node,
      place,
      between,
      named,
      result: result === 'postponed' && !rules.postpones ? undefined : result,
      forfeit: keys.forfeit,
      title: keys.title,
      date: keys.date ?? report?.keys.date,
      mission: keys.mission,
      score: new Map(Array.from(scores, ([who, { value }]) => [who, value])),
      reports: report ? [report.source.path] : [],
      own: keys,
    };
  };
}

type Identity = readonly (string | undefined)[];

/** What tells games apart, in one spelling. A part that an entry leaves out is undefined. */
export function identityOf({ rules, names: known }: EntryContext, entry: BattleEntry): Identity {
  const marks = (rules.battleMarks ?? [])
    .map((key) => entryOf(entry.node, key))
    .map((mark) => mark && known.faction.get(toId(inline(mark.value))));
  return [entry.place, entry.between?.toSorted().join(), entry.mission && toId(entry.mission), ...marks];
}

export const agree = (a: Identity, b: Identity): boolean =>
  a.every((part, index) => part === undefined || b[index] === undefined || part === b[index]);

function complete(listed: BattleEntry, reported: BattleEntry, round: number, readEntry: EntryReader): BattleEntry {
  const kept = listed.node.entries.filter(({ id }) => id !== 'result');
  const added = reported.node.entries.filter(({ id }) => id !== 'between' || !listed.between);
  const entry = readEntry(overlay({ ...reported.node, entries: kept }, added), round);
  return {
    ...entry,
    date: entry.date ?? reported.date ?? listed.date,
    reports: [...listed.reports, ...reported.reports],
  };
}

/** Each outcome that an earlier file has given already, with that earlier one. */
function repeatsAmong(context: EntryContext, entries: Iterable<BattleEntry>): Map<BattleEntry, BattleEntry> {
  const [seen, repeats] = [new Map<string, BattleEntry>(), new Map<BattleEntry, BattleEntry>()];
  for (const entry of entries) {
    if (!entry.result) continue;
    const key = JSON.stringify([identityOf(context, entry), entry.date, entry.title && toId(entry.title)]);
    const earlier = seen.get(key) ?? entry;
    seen.set(key, earlier);
    if (earlier.node.at.file !== entry.node.at.file) repeats.set(entry, earlier);
  }
  return repeats;
}

function reportedTwice(earlier: BattleEntry, { node }: BattleEntry): Diagnostic {
  const message = `The same game has an outcome in ${lineOf(earlier.node.at)} and in ${lineOf(node.at)}.`;
  const hint = 'Keep one. If two games were really played, give each entry its own "date" or "title".';
  return error('given-twice', node.at, message, hint);
}

/** A round's games in file-name order, each listing joined with the outcome that completes it. */
export function readEntries(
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
    return nodes.flatMap((node) => attempt(diagnostics, () => readEntry(node, round, battle && file)) ?? []);
  });

  const games = new Map(written.map((entry) => [entry, entry]));
  const listings = new Map(written.filter(({ result }) => !result).map((entry) => [entry, identityOf(context, entry)]));
  for (const reported of written.filter(({ result }) => result)) {
    const identity = identityOf(context, reported);
    for (const [listed, listedAs] of listings) {
      if (!agree(listedAs, identity)) continue;
      listings.delete(listed);
      games.delete(reported);
      attempt(diagnostics, () => games.set(listed, complete(listed, reported, round, readEntry)));
      break;
    }
  }

  // A listing may add to one of two equal reports, so they are compared both as written and as joined.
  const repeats = new Map([...repeatsAmong(context, written), ...repeatsAmong(context, games.values())]);
  const entries = [...games.values()].filter((entry) => {
    const earlier = repeats.get(entry);
    if (earlier) diagnostics.push(reportedTwice(earlier, entry));
    return !earlier;
  });
  for (const entry of entries) attempt(diagnostics, () => checkEntry(context, entry));
  return entries.map((entry) => inputOf(entry.node, entry));
}

/** Finds the faults that an entry has whatever has happened in the campaign. */
export function checkEntry({ rules, setting, sides, names: known }: EntryContext, entry: BattleEntry): void {
  const { between = [] } = entry;
  together(
    () => rules.checkEntry?.(entry, setting, known),
    () => between.length > 1 && outcomeOf(entry, { between, winning: 'several' }, sides),
  );
}
