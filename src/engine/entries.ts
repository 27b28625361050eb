import type { BattleEntry, Outcome } from '../model/battle.ts';
import { addAll, attempt, error, fail, lineOf, mapAll, type Diagnostic } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { entryOf, inline, locate, type Located, type Mapping } from '../model/node.ts';
import type { Language } from '../model/phrase.ts';
import { date } from '../schema/date.ts';
import { read } from '../schema/read.ts';
import { decimal, name, text, word, yesNo } from '../schema/scalars.ts';
import { fields, located, named, names } from '../schema/structures.ts';
import { findPlaying } from './factions.ts';
import type { KeyedFile } from './file-keys.ts';
import { inputOf, type Input } from './input.ts';
import { find, findPlace } from './names.ts';
import { completeKeys } from './options.ts';
import type { RuleSet } from './rule-set.ts';
import type { Founding } from './set-up.ts';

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
    score: named(located(decimal())).default([]),
    ...rules.keys.battle,
  });
}

export type EntryContext = Pick<Founding, 'rules' | 'about' | 'names' | 'factions' | 'setting'>;

/** Reads one entry of a round. `report` is the file whose `battle:` it is. */
export type EntryReader = (node: Mapping, round: number, report?: KeyedFile) => BattleEntry;

function resultOf(node: Mapping, winners: readonly Located<string>[], written: Outcome['result'] | undefined) {
  const drawn = winners.length === 1 && toId(winners[0]?.value ?? '') === 'draw';
  const implied = drawn ? 'draw' : winners.length > 0 ? 'won' : undefined;
  if (implied && written && implied !== written)
    fail(
      'illegal-result',
      locate(node, 'result'),
      `This game has both a winner and the result "${written}".`,
      'Keep "winner" or "result", not both.',
    );
  return implied ?? written;
}

export function entryReader(context: EntryContext): EntryReader {
  const { rules, names: known } = context;
  const schema = entrySchema(rules, context.about.language);
  return (node, round, report) => {
    const keys = read(node, schema);
    const result = resultOf(node, keys.winner, keys.result);
    if (keys.forfeit && result !== 'won')
      fail(
        'illegal-result',
        locate(node, 'forfeit'),
        'A forfeit needs a winner.',
        'Add "winner:", or write "result: void" if nobody turned up.',
      );
    const between = keys.between && mapAll(keys.between, (typed) => findPlaying(context, typed, round));
    if (between && new Set(between).size < between.length)
      fail(
        'illegal-result',
        locate(node, 'between'),
        `"${inline(entryOf(node, 'between')?.value ?? node)}" names one faction twice.`,
        'List each faction once.',
      );
    return {
      node,
      place: keys.at && findPlace(known, keys.at),
      between,
      named:
        result === 'won'
          ? mapAll(keys.winner, (typed) => ({ value: find(known, typed, 'faction', 'side'), at: typed.at }))
          : [],
      result: result === 'postponed' && !rules.postpones ? undefined : result,
      forfeit: keys.forfeit,
      title: keys.title,
      date: keys.date ?? report?.keys.date,
      mission: keys.mission,
      score: new Map(mapAll(keys.score, ({ key, value }) => [find(known, key, 'faction', 'side'), value])),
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
  const entry = readEntry(completeKeys({ ...reported.node, entries: kept }, added), round);
  return {
    ...entry,
    date: entry.date ?? reported.date ?? listed.date,
    reports: [...listed.reports, ...reported.reports],
  };
}

function reportedTwice(context: EntryContext, entries: readonly BattleEntry[]): Diagnostic[] {
  const seen = new Map<string, BattleEntry>();
  return entries.flatMap((entry) => {
    if (!entry.result) return [];
    const key = JSON.stringify([identityOf(context, entry), entry.date, entry.title && toId(entry.title)]);
    const earlier = seen.get(key) ?? entry;
    seen.set(key, earlier);
    if (earlier.node.at.file === entry.node.at.file) return [];
    const message = `The same game has an outcome in ${lineOf(earlier.node.at)} and in ${lineOf(entry.node.at)}.`;
    const hint = 'Keep one. If two games were really played, give each entry its own "date" or "title".';
    return [error('given-twice', entry.node.at, message, hint)];
  });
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

  const entries = [...games.values()];
  addAll(diagnostics, reportedTwice(context, entries));
  for (const entry of entries) attempt(diagnostics, () => checkEntry(context, entry));
  return entries.map((entry) => inputOf(entry.node, entry));
}

export function checkEntry({ rules, setting, names: known }: EntryContext, entry: BattleEntry): void {
  rules.checkEntry?.(entry as BattleEntry<object>, setting, known);
}
