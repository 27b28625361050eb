import type { Game } from '../../engine/game.ts';
import { rank, type Ranked } from '../../engine/ranking.ts';
import type { Criterion, RuleSection, Table } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import { fail, mapAll, suggest } from '../../model/diagnostic.ts';
import { trackName } from '../../model/entities.ts';
import { byId, toId } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { factionRef, orNone, say } from '../../model/phrase.ts';
import { name } from '../../schema/scalars.ts';
import { names } from '../../schema/structures.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import { countsOf, type Records } from '../games/records.ts';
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

/** The numbers of each faction and of each side, and the order of those that have a rank. */
function standingsOf(game: Game<Standings>) {
  const ranking = rankingOf(game.options, game.setting);
  const numbersOf = (who: string): Numbers => ({
    ...Object.fromEntries(game.tracks.map(({ id }) => [id, game.figure(who, id)])),
    ...countsOf(game, who),
  });
  function tableOf(ids: readonly string[], contenders: readonly string[]) {
    const numbers = byId(ids.map((id) => [id, numbersOf(id)]));
    return { numbers, order: rank(numbers, contenders, ranking) };
  }
  const sides = [...game.sides.keys()];
  const contenders = game.playing.filter((id) => !game.setting.guests.includes(id));
  return { factions: tableOf(game.joined, contenders), sides: tableOf(sides, sides) };
}

/** Those that can win, best first: the sides if there are any, and otherwise the factions that have a rank. */
export const contendersOf = (game: Game<Standings>): Ranked[] =>
  standingsOf(game)[game.sides.size > 0 ? 'sides' : 'factions'].order;

function rowsOf({ numbers, order }: ReturnType<typeof standingsOf>['factions']): Record<string, Row> {
  const ranks = new Map(order.map((row) => [row.id, row.rank]));
  return byId<Row>(Object.entries(numbers).map(([id, own]) => [id, { ...own, rank: ranks.get(id) ?? null }]));
}

function show(game: Game<Standings>): Standings['shown'] {
  const { factions, sides } = standingsOf(game);
  return { factions: rowsOf(factions), sides: rowsOf(sides) };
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
