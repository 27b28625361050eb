import type { Game } from '../../engine/game.ts';
import { rank, type Criterion } from '../../engine/ranking.ts';
import type { Table } from '../../engine/rule-set.ts';
import { exactly, sum } from '../../model/figures.ts';
import { byId, known } from '../../model/id.ts';
import { rankingOf } from './options.ts';
import { COUNTS, type Freeform, type HouseRules, type Setting, type Standing } from './types.ts';

type Numbers = Record<string, number>;

function ranked(numbers: Record<string, Numbers>, contenders: readonly string[], ranking: readonly Criterion[]) {
  const ranks = new Map(rank(numbers, contenders, ranking).map((row) => [row.id, row.rank]));
  return byId<Standing>(Object.entries(numbers).map(([id, own]) => [id, { ...own, rank: ranks.get(id) ?? null }]));
}

export function show(game: Game<Freeform>): Freeform['shown'] {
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
export function table(setting: Setting, options: HouseRules): Table {
  const ranking = rankingOf(options, setting).filter(({ key }) => key !== 'places' || setting.sites.size > 0);
  const tracks = setting.tracks.map(({ id }) => id);
  const ranked = ranking.map(({ key }) => key);
  const columns = new Set([...ranked.slice(0, 1), ...tracks, 'places', 'played', 'wins', 'draws', 'losses', ...ranked]);
  if (setting.sites.size === 0) columns.delete('places');
  const counts = byId([...columns].map((key) => [key, key === 'places' ? 'holdings' : 'battles'] as const));
  return { columns: [...columns], counts, ranking, guests: setting.guests };
}
