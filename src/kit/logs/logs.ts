import type { Game, RoundFile } from '../../engine/game.ts';
import { findPlaying } from '../../engine/read/factions.ts';
import type { FileContext } from '../../engine/rule-set.ts';
import type { Own } from '../../engine/rule-types.ts';
import { byTiming, type BattleEntry } from '../../model/battle.ts';
import { fail, lineOf, mapAll } from '../../model/diagnostic.ts';
import { byId } from '../../model/id.ts';
import { hasKey } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import { date } from '../../schema/date.ts';
import { converter, read } from '../../schema/read.ts';
import { anything, name, text, word } from '../../schema/scalars.ts';
import { fields, filledIn, list, mappingFrom } from '../../schema/structures.ts';
import { becomesKey } from '../board/becomes.ts';
import type { Feature, Types } from '../feature.ts';
import type { Loans } from '../income/loans.ts';
import { checkMuster } from '../marches/muster.ts';
import { hasUnits, rosterOf } from '../units/unit.ts';
import {
  bookkeepingKeys,
  keepBooks,
  keepsBooks,
  readBookkeeping,
  type Bookkeeping,
  type Books,
} from './bookkeeping.ts';
import { words } from './words.ts';
import { carryOutWorks, readWorks, type Works } from './works.ts';

const entryKeys = {
  why: text.optional(),
  when: word(['start']).optional(),
  date: anything.optional(),
  place: name.optional(),
  becomes: becomesKey.optional(),
  ...bookkeepingKeys,
};

const entrySchema = fields(entryKeys);
const entry = converter(
  (node) => ({ node: mappingFrom(node, 'add: { credits: -20 }'), keys: read(node, entrySchema) }),
  { anyOf: [entrySchema] },
);

const logKeys = { round: { log: filledIn(list(entry), 'owls: [ { why: Rope } ]').default([]) } };

export type Logs = Books & Loans & Types<{ keys: typeof logKeys }>;

/** One entry of a faction's log. */
interface LogEntry extends Bookkeeping, Pick<BattleEntry, 'node' | 'date' | 'sent'> {
  readonly faction: string;
  readonly why: string | undefined;
  readonly isAtStart: boolean;
  readonly works: Works | undefined;
}

function refusePoints({ set, add }: Bookkeeping): void {
  const points = [...set, ...add].find(({ track }) => track.id === 'points');
  if (points) fail('illegal-change', points.at, 'A log cannot change "points".', 'Ask the organiser for a ruling.');
}

function entriesIn(file: RoundFile<Own<Logs, 'round'>>, context: FileContext<Logs>): LogEntry[] {
  // Beside a list of games, the date is the round's own.
  const filesDate = hasKey(file.node, 'battles') ? undefined : file.date;
  return mapAll(file.own.log, ({ key, value: entries }) => {
    const faction = findPlaying(context, key, context.round);
    return mapAll(entries, ({ node, keys }) => {
      const books = readBookkeeping(node, keys, context.setting);
      refusePoints(books);
      const day = keys.date ? read(keys.date, date(context.about.language)) : filesDate;
      return {
        ...books,
        works: readWorks(node, keys, context),
        node,
        faction,
        why: keys.why,
        isAtStart: keys.when === 'start',
        date: day,
        sent: file.sent,
      };
    });
  }).flat();
}

const roundsEntries = onceEach((game: Game<Logs>) =>
  game
    .files()
    .flatMap((file) => game.attempt(() => entriesIn(file, game)) ?? [])
    .sort(byTiming),
);

/** The entries that wait their turn, in the order in which they count. */
export const logsOf = (game: Game<Logs>): LogEntry[] => roundsEntries(game).filter(({ isAtStart }) => !isAtStart);

function overspendingHint(game: Game<Logs>, logged: LogEntry): string {
  const undated = game
    .entries()
    .find((each) => each.between?.includes(logged.faction) && !each.date && byTiming(logged, each) < 0);
  return undated && !logged.isAtStart
    ? `The game in ${lineOf(undated.node.at)} counts after this. If it came first, give it a "date".`
    : 'Spend less, or put what pays for it first.';
}

/** What a ledger calls an entry that gives no `why`. */
function reasonFor({ recruit, unit, works }: LogEntry): Fact {
  if (recruit) return say('why.recruit', { unit: recruit.value });
  return say('why.log', { about: works ? placeRef(works.place) : unit?.value });
}

export function applyLog(game: Game<Logs>, logged: LogEntry): void {
  const { faction, why = null, node } = logged;
  const note = { rule: 'logs', cause: node.at, audience: 'public' } as const;
  if (why !== null) game.emit('logged', { who: factionRef(faction), why }, note);
  if (logged.works) carryOutWorks(game, faction, logged.works, note);
  keepBooks(game, faction, logged, {
    why: why ?? reasonFor(logged),
    note,
    ifOverspent: () => overspendingHint(game, logged),
    checkPlacing: (...placing) => checkMuster(game, ...placing),
  });
}

/** A faction's own bookkeeping. This counts the entries with `when: start`, and leaves the others to whatever lists games. */
export const logs: Feature<Logs & Types<{ shown: { factions: Record<string, { marks: readonly string[] }> } }>> = {
  keys: logKeys,
  checkFile: (file, context) => void entriesIn(file, context),
  round(game) {
    game.all(
      roundsEntries(game).filter(({ isAtStart }) => isAtStart),
      (logged) => applyLog(game, logged),
    );
  },
  show: (game) =>
    game.setting.isClubDefined
      ? { factions: byId(game.joined.map((id) => [id, { marks: rosterOf(game, id).marks }])) }
      : {},
  rulebook: (setting) => (keepsBooks(setting) ? [{ id: 'logs', facts: { units: hasUnits(setting) } }] : []),
  words,
};

/** For rules that call for their own games, after which logs count. */
export const logsAfterGames: Feature<Logs> = {
  round(game) {
    game.phase('logs');
    game.all(logsOf(game), (logged) => applyLog(game, logged));
  },
};
