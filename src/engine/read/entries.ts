import type { BattleEntry, Outcome } from '../../model/battle.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { exactId } from '../../model/name-match.ts';
import {
  entryOf,
  inline,
  isGiven,
  locate,
  writtenOf,
  type Located,
  type Mapping,
  type WrittenKeys,
} from '../../model/node.ts';
import type { Language } from '../../model/phrase.ts';
import { date } from '../../schema/date.ts';
import { read } from '../../schema/read.ts';
import { decimal, name, text, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, located, names } from '../../schema/structures.ts';
import { byNames, find, findPlace, wholeNames } from '../names.ts';
import { outcomeOf } from '../outcome.ts';
import type { RuleSet } from '../rule-set.ts';
import { findPlaying } from './factions.ts';
import type { KeyedFile } from './file-keys.ts';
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
    rematch: yesNo.default(false),
    title: text.optional(),
    date: date(language).optional(),
    mission: text.optional(),
    score: filledIn(located(decimal()), 'one faction: 14, the other: 9').default([]),
    ...rules.keys.battle,
  });
}

const SHARED_KEYS = new Set('at between winner result forfeit rematch title date mission score'.split(' '));

/** The keys of an entry that its rule set adds, as they were written. */
export function ownKeysOf({ node }: BattleEntry): WrittenKeys | undefined {
  const own = node.entries.filter((entry) => isGiven(entry) && !SHARED_KEYS.has(entry.id));
  return own.length > 0 ? (writtenOf({ ...node, entries: own }) as WrittenKeys) : undefined;
}

export type EntryContext = Pick<Definition, 'rules' | 'about' | 'names' | 'factions' | 'sides' | 'setting'>;

/** Reads one entry of a round, which may stand in a file. */
export type EntryReader = (node: Mapping, round: number, file?: KeyedFile) => BattleEntry;

interface Ending {
  readonly winner: readonly Located<string>[];
  readonly result?: Outcome['result'] | undefined;
  readonly forfeit: boolean;
}

/** What `winner` means where it names nobody. Only rules that take any game have a loss for all. */
function wordFor(rules: RuleSet, winners: Ending['winner']): 'draw' | 'lost' | undefined {
  const word = winners.map(({ value }) => toId(value)).join();
  return word === 'draw' ? word : word === 'none' && rules.takesUnlistedGames ? 'lost' : undefined;
}

function resultOf(node: Mapping, { winner, result: written, forfeit }: Ending, word: 'draw' | 'lost' | undefined) {
  const implied = word ?? (winner.length > 0 ? 'won' : undefined);
  if (implied && written && implied !== written)
    fail(
      'illegal-result',
      locate(node, 'result'),
      `This game has both a winner and the result "${written}".`,
      'Keep "winner" or "result", not both.',
    );
  if (forfeit && implied !== 'won' && implied !== 'lost')
    fail(
      'illegal-result',
      locate(node, 'forfeit'),
      'A forfeit needs a winner.',
      'Add "winner:", or write "result: void" if nobody turned up.',
    );
  return implied ?? written;
}

const BYE_HINT = 'A bye is a win against a guest. Add "Bye: { guest: true }" to the factions of the set-up.';

function playersNamed(context: EntryContext, between: readonly Located<string>[], round: number): string[] {
  const players = new Set<string>();
  mapAll(between, (typed) => {
    if (toId(typed.value) === 'bye' && !context.names.faction.has('bye') && context.rules.takesUnlistedGames)
      fail('unknown-name', typed.at, `"${typed.value}" is not a faction of this campaign.`, BYE_HINT);
    const id = findPlaying(context, typed, round);
    if (players.has(id))
      fail('illegal-result', typed.at, `"${typed.value}" is in this game twice.`, 'List each faction once.');
    players.add(id);
  });
  return [...players];
}

function fixtureIn(node: Mapping): string | undefined {
  const written = entryOf(node, 'fixture');
  return written && isGiven(written) ? exactId(inline(written.value)) : undefined;
}

export function entryReader(context: EntryContext): EntryReader {
  const { rules, names: known } = context;
  const schema = entrySchema(rules, context.about.language);
  return (node, round, file) => {
    const keys = read(node, schema);
    const report = file?.keys.battle && file;
    const word = wordFor(rules, keys.winner);
    const winners = word ? [] : wholeNames(known, keys.winner, 'faction', 'side');
    const [result, place, between, named, scores] = together(
      () => resultOf(node, keys, word),
      () => keys.at && findPlace(known, keys.at),
      () => keys.between && playersNamed(context, wholeNames(known, keys.between, 'faction'), round),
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
      sent: file?.keys.sent,
      rematch: keys.rematch,
      mission: keys.mission,
      fixture: rules.takesUnlistedGames ? fixtureIn(node) : undefined,
      score: new Map(Array.from(scores, ([who, { value }]) => [who, value])),
      reports: report ? [report.source.path] : [],
      own: keys,
    };
  };
}

/** Finds the faults that an entry has whatever has happened in the campaign. */
export function checkEntry({ rules, setting, sides, names: known }: EntryContext, entry: BattleEntry): void {
  // Such an entry is checked once replay has found its fixture or meeting.
  if (rules.takesUnlistedGames && !entry.between) return;
  const { between = [] } = entry;
  // A faction may change sides, so who is on one is judged only as the game counts.
  const anySides = new Map(Array.from(sides, ([id, side]) => [id, { ...side, factions: between }]));
  together(
    () => rules.checkEntry?.(entry, setting, known),
    () => between.length > 1 && outcomeOf(entry, { between, winning: 'several' }, anySides),
  );
}
