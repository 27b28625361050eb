import type { Game } from '../../engine/game.ts';
import { rank } from '../../engine/ranking.ts';
import type { Criterion, Options, RuleSection, Table } from '../../engine/rule-set.ts';
import { fail, mapAll, suggest } from '../../model/diagnostic.ts';
import { trackName } from '../../model/entities.ts';
import { exactly, sum } from '../../model/figures.ts';
import { byId, known, toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { factionRef, orNone, say } from '../../model/phrase.ts';
import { name } from '../../schema/scalars.ts';
import { names } from '../../schema/structures.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import type { Records } from '../games/records.ts';
import { COUNTS } from '../tracks/figures.ts';
import { words } from './words.ts';

const keys = { options: { ranking: names(name).optional() } };

export interface Row extends Readonly<Record<string, number | null>> {
  readonly rank: number | null;
}

export type Standings = Board &
  Records &
  Types<{ keys: typeof keys; shown: { factions: Record<string, Row>; sides: Record<string, Row> } }>;

function criterionNamed(typed: Located<string>, numbers: readonly string[]): Criterion {
  const id = toId(typed.value);
  if (numbers.includes(id)) return { key: id };
  const key = id.replace(/^(fewest|most)-/, '');
  return numbers.includes(key)
    ? { key, fewest: id.startsWith('fewest-') }
    : fail('bad-value', typed.at, `Factions cannot be ranked by "${typed.value}".`, suggest(key, numbers));
}

function rankingOf({ ranking }: Options<Standings>, { tracks }: Standings['setting']): Criterion[] {
  if (!ranking) return [{ key: 'points' }, { key: 'places' }, { key: 'wins' }];
  const numbers = [...tracks.map(({ id }) => id), ...COUNTS];
  return mapAll(ranking, (typed) => criterionNamed(typed, numbers));
}

type Numbers = Record<string, number>;

function ranked(numbers: Record<string, Numbers>, contenders: readonly string[], ranking: readonly Criterion[]) {
  const ranks = new Map(rank(numbers, contenders, ranking).map((row) => [row.id, row.rank]));
  return byId<Row>(Object.entries(numbers).map(([id, own]) => [id, { ...own, rank: ranks.get(id) ?? null }]));
}

function show(game: Game<Standings>): Standings['shown'] {
  const { setting } = game;
  const ranking = rankingOf(game.options, setting);
  const tracksOf = (who: string): Numbers =>
    Object.fromEntries(setting.tracks.map(({ id }) => [id, game.figure(who, id)]));

  const factions = byId<Numbers>(
    game.joined.map((id) => [
      id,
      { ...tracksOf(id), places: game.placesOf(id).size, ...known(game.state.records, id) },
    ]),
  );
  const sumOver = (members: readonly string[], key: string): number =>
    exactly(sum(members.map((member) => factions[member]?.[key] ?? 0)));
  const sides = byId<Numbers>(
    Array.from(game.sides.values(), ({ id, factions: members }) => [
      id,
      { ...tracksOf(id), ...Object.fromEntries(COUNTS.map((key) => [key, sumOver(members, key)])) },
    ]),
  );

  const contenders = game.playing.filter((id) => !setting.guests.includes(id));
  return { factions: ranked(factions, contenders, ranking), sides: ranked(sides, [...game.sides.keys()], ranking) };
}

/** What the ranking starts with comes first. A league has no column for places. */
function table(setting: Standings['setting'], options: Options<Standings>): Table {
  const ranking = rankingOf(options, setting).filter(({ key }) => key !== 'places' || setting.sites.size > 0);
  const tracks = setting.tracks.map(({ id }) => id);
  const ranked = ranking.map(({ key }) => key);
  const columns = new Set([...ranked.slice(0, 1), ...tracks, 'places', 'played', 'wins', 'draws', 'losses', ...ranked]);
  if (setting.sites.size === 0) columns.delete('places');
  const counts = byId([...columns].map((key) => [key, key === 'places' ? 'holdings' : 'battles'] as const));
  return { columns: [...columns], counts, ranking, guests: setting.guests };
}

const criteriaOf = (setting: Standings['setting'], options: Options<Standings>) =>
  table(setting, options).ranking.map(({ key, fewest = false }) => {
    const figure = trackName(setting.tracks.find(({ id }) => id === key) ?? { id: key });
    return say('standings.criterion', { fewest, figure });
  });

function rulebook(setting: Standings['setting'], options: Options<Standings>): RuleSection[] {
  const { sideOf, guests } = setting;
  const items = criteriaOf(setting, options).map(({ facts }) => say('rule.ranked-by', facts));
  const facts = { sides: sideOf.size > 0, guests: orNone(guests.map(factionRef)) };
  return [{ id: 'victory', facts, blocks: [{ kind: 'list', items }] }];
}

/** One table of all the factions, and one of the sides, ranked by the option `ranking`. */
export const standings: Feature<Standings> = {
  keys,
  checkOptions: (options, setting) => void rankingOf(options, setting),
  show,
  table,
  rulebook,
  optionsInWords: (setting, options) => ({ ranking: criteriaOf(setting, options) }),
  words,
};
