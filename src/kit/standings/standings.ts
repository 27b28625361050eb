import type { Game } from '../../engine/game.ts';
import { rank, withHeadToHead, type Ranked } from '../../engine/ranking.ts';
import type { RuleSection, StandingsSpec } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import { playsIn, trackName } from '../../model/entities.ts';
import { byId, known } from '../../model/id.ts';
import { HEAD_TO_HEAD, type Criterion } from '../../model/league.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, orNone, say } from '../../model/phrase.ts';
import { name } from '../../schema/scalars.ts';
import { names } from '../../schema/structures.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import { countsOf, type Records } from '../games/records.ts';
import { factionRanking, tellRanking } from './criteria.ts';
import { headToHead, recordDuel, type Duels } from './head-to-head.ts';
import { words } from './words.ts';

const keys = { options: { ranking: names(name).optional() } };

export interface Row extends Readonly<Record<string, number | null>> {
  readonly rank: number | null;
}

export type Standings = Board &
  Records &
  Types<{
    keys: typeof keys;
    state: { readonly duels: Duels };
    shown: { factions: Record<string, Row>; sides: Record<string, Row> };
  }>;

const USUAL_RANKING = [{ key: 'points' }, { key: 'places' }, { key: 'wins' }];

const rankingOf = ({ ranking }: Options<Standings>, { tracks }: Standings['setting']): Criterion[] =>
  ranking ? factionRanking(ranking, tracks) : USUAL_RANKING;

const rankingNow = onceEach((game: Game<Standings>) => rankingOf(game.options, game.setting));

const numbersOf = (game: Game<Standings>, ids: readonly string[]): Record<string, Record<string, number>> =>
  byId(
    ids.map((who) => [
      who,
      { ...Object.fromEntries(game.tracks.map(({ id }) => [id, game.figure(who, id)])), ...countsOf(game, who) },
    ]),
  );

/** The numbers of those of some factions that have joined, and the order of those that have a rank. */
export function tableAmong(
  game: Game<Standings>,
  ids: readonly string[],
  ranking: readonly Criterion[] = rankingNow(game),
) {
  const { factions, round, setting, state } = game;
  const numbers = numbersOf(
    game,
    ids.filter((id) => known(factions, id).joins <= Math.max(round, 1)),
  );
  const contenders = ids.filter((id) => playsIn(known(factions, id), round) && !setting.guests.includes(id));
  const duels = headToHead(state.duels, numbers, contenders, ranking);
  return { numbers, duels, order: rank(duels ? withHeadToHead(numbers, duels) : numbers, contenders, ranking) };
}

/** Sides have no head-to-head, so that never parts them. */
function tableOfSides(game: Game<Standings>): ReturnType<typeof tableAmong> {
  const sides = [...game.sides.keys()];
  const numbers = numbersOf(game, sides);
  return { numbers, duels: undefined, order: rank(numbers, sides, rankingNow(game)) };
}

/** Those that can win, best first: the sides if there are any, and otherwise the factions that have a rank. */
export const contendersOf = (game: Game<Standings>): Ranked[] =>
  (game.sides.size > 0 ? tableOfSides(game) : tableAmong(game, game.joined)).order;

function rowsOf({ numbers, duels, order }: ReturnType<typeof tableAmong>): Record<string, Row> {
  const ranks = new Map(order.map((row) => [row.id, row.rank]));
  return byId<Row>(
    Object.entries(numbers).map(([id, own]) => [
      id,
      { ...own, ...(duels && { [HEAD_TO_HEAD]: duels[id] ?? 0 }), rank: ranks.get(id) ?? null },
    ]),
  );
}

const show = (game: Game<Standings>): Pick<Standings['shown'], 'factions' | 'sides'> => ({
  factions: rowsOf(tableAmong(game, game.joined)),
  sides: rowsOf(tableOfSides(game)),
});

/** What the ranking starts with comes first. A league has no column for places. */
function table(setting: Standings['setting'], options: Options<Standings>): StandingsSpec {
  const ranking = rankingOf(options, setting).filter(({ key }) => key !== 'places' || setting.sites.size > 0);
  const tracks = setting.tracks.map(({ id }) => id);
  const ranked = ranking.map(({ key }) => key).filter((key) => key !== HEAD_TO_HEAD);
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
  const { sides, guests } = setting;
  const items = tellRanking(table(setting, options).ranking, setting.tracks);
  const facts = { sides: sides.size > 0, guests: orNone(guests.map(factionRef)) };
  return [{ id: 'victory', facts, blocks: [{ kind: 'list', items }] }];
}

/** One table of all the factions, and one of the sides, ranked by the option `ranking`. */
export const standings: Feature<Standings> = {
  keys,
  prepare: () => ({ state: { duels: new Map() } }),
  afterBattle: ({ state }, result) => recordDuel(state.duels, result),
  checkOptions: (options, setting) => void rankingOf(options, setting),
  show,
  table,
  rulebook,
  optionsInWords: (setting, options) => ({ ranking: criteriaOf(setting, options) }),
  words,
};
