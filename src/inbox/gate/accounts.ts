import { entryReader } from '../../engine/read/entries.ts';
import { areOneGame, tellsOf } from '../../engine/read/games.ts';
import type { Definition } from '../../engine/read/set-up.ts';
import type { Audience } from '../../model/audience.ts';
import type { Battle, BattleEntry } from '../../model/battle.ts';
import { fightersOf } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { entryOf, inline, isGiven, itemsOf, valueUnder, type Node, type WrittenKeys } from '../../model/node.ts';
import { date } from '../../schema/date.ts';
import { read } from '../../schema/read.ts';
import { mappingFrom } from '../../schema/structures.ts';
import { keysTagged } from '../../schema/tags.ts';
import { orRefuse } from './decision.ts';
import { definitionOf, playOf, roundAt, type Replayed } from './head.ts';
import type { OpenLetter } from './open-letter.ts';

/** A game that replay has met, played or not. */
export interface ReplayedGame {
  readonly battle: Battle;
  readonly audience: Audience;
  /** Absent for one that the rules call for, and nobody has written. */
  readonly entry: BattleEntry | undefined;
}

export function gamesAt(head: Replayed, round: number): ReplayedGame[] {
  const entries = new Map(roundAt(head, round)?.entries.map(({ node, value }) => [node.at, value]));
  const { takesUnlistedGames } = definitionOf(head).rules;
  return (playOf(head).last.ledger.events[round] ?? [])
    .filter(({ type }) => type === 'battle')
    .map(({ facts, audience, cause }) => {
      const [battle, entry] = [facts as Battle, cause && entries.get(cause)];
      // An entry may have left these to its fixture or meeting.
      const { between, place } = battle;
      return { battle, audience, entry: entry && takesUnlistedGames ? { ...entry, between, place } : entry };
    });
}

/** The games of a letter, read as they will be in its file. */
export function entriesIn(definition: Definition, { data, round, sent }: OpenLetter): BattleEntry[] {
  const [single, day] = [valueUnder(data, 'battle'), valueUnder(data, 'date')];
  const nodes = [...itemsOf(single), ...itemsOf(valueUnder(data, 'battles'))];
  return orRefuse(() =>
    nodes.map((node) => {
      const entry = entryReader(definition)(mappingFrom(node), round);
      return { ...entry, sent, date: entry.date ?? (single && day && read(day, date(definition.about.language))) };
    }),
  );
}

/** Whether two entries report one game. One may leave out what the rules, or the game's listing, say already. */
export function isSameGame(definition: Definition, told: BattleEntry, known: BattleEntry): boolean {
  if (!definition.rules.takesUnlistedGames)
    return (
      Boolean(told.result && known.result) && tellsOf(definition, { ...told, title: undefined, date: undefined }, known)
    );
  const isListed = (key: string) => entryOf(known.node, key)?.at.file !== known.node.at.file;
  const place = told.place ?? (isListed('at') ? known.place : undefined);
  const between = told.between ?? (isListed('between') ? known.between : undefined);
  return areOneGame(definition, { ...told, place, between }, { ...known, rematch: false });
}

/** The keys that tell one game from another. */
const NAMING_KEYS = ['at', 'between', 'title', 'date', 'mission', 'fixture', 'rematch'];

/** These are compared by what they mean, and all other keys by how they are spelt. */
const COMPARED_APART = [...NAMING_KEYS, 'winner', 'result', 'forfeit'];

const idFor = ({ names }: Definition, typed: string): string =>
  lookUp(names.faction, typed) ??
  (typed.trim() !== '' && Number.isFinite(Number(typed)) ? String(Number(typed)) : toId(typed));

function spelt(definition: Definition, node: Node): string {
  if (node.kind === 'text') return idFor(definition, node.text);
  const parts =
    node.kind === 'list'
      ? node.items.map((item) => spelt(definition, item))
      : node.entries.filter(isGiven).map(({ key, value }) => `${idFor(definition, key)}: ${spelt(definition, value)}`);
  return node.kind === 'list' && parts.length === 1 ? parts.join() : `(${parts.sort().join()})`;
}

export const winnersOf = ({ sides }: Definition, { named }: BattleEntry): string[] =>
  named.flatMap(({ value }) => {
    const side = sides.get(value);
    return side ? fightersOf(side) : value;
  });

function endingOf(definition: Definition, entry: BattleEntry, between: readonly string[]): string {
  const winners = winnersOf(definition, entry);
  return JSON.stringify([entry.result, entry.forfeit, between.filter((faction) => winners.includes(faction))]);
}

/** Whether one value says nothing that another does not. A player may give only their own side's figures. */
function isPartOf(definition: Definition, part: Node, whole: Node): boolean {
  if (part.kind !== 'map' || whole.kind !== 'map') return spelt(definition, part) === spelt(definition, whole);
  return part.entries.filter(isGiven).every(({ key, value }) => {
    const other = whole.entries.find((each) => idFor(definition, each.key) === idFor(definition, key));
    return other !== undefined && isPartOf(definition, value, other.value);
  });
}

/** Whether a second account adds nothing that counts to the first, and takes nothing from it. */
export function saysTheSame(definition: Definition, told: BattleEntry, known: BattleEntry, between: readonly string[]) {
  const entries = told.node.entries.filter(({ id }) => !COMPARED_APART.includes(id));
  return (
    endingOf(definition, told, between) === endingOf(definition, known, between) &&
    isPartOf(definition, { ...told.node, entries }, known.node)
  );
}

/** The keys by which a file that `retells` a game finds it. */
export function namingKeysOf({ rules }: Definition, { node }: BattleEntry): WrittenKeys {
  const ids = [...NAMING_KEYS, ...keysTagged('mark', rules.keys.battle)];
  const named = node.entries.filter(({ id }) => ids.includes(id));
  return Object.fromEntries(
    named.map(({ id, value }) => [id, value.kind === 'list' ? value.items.map(inline) : inline(value)]),
  );
}
