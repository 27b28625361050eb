import type { RoundHistory } from '../../engine/history.ts';
import { rank, tableOf, withHeadToHead, type Ranked } from '../../engine/ranking.ts';
import { playsIn } from '../../model/entities.ts';
import { HEAD_TO_HEAD, type Criterion, type Division } from '../../model/league.ts';
import { onceEachPair } from '../../model/once.ts';
import { say, type Phrase, type Ref } from '../../model/phrase.ts';
import type { Figures } from '../../model/state.ts';
import { leagueOf, leagueStateOf } from '../league/league.ts';
import type { Campaign } from './campaign.ts';

/** Who stands where as one round ended: among the sides, among all the factions, or in a division. */
export interface Table {
  readonly of: 'side' | 'faction';
  readonly division?: Division;
  readonly isFinal?: boolean;
  /** The round whose figures it shows: once it is final, the round that made it so. */
  readonly asOf: RoundHistory;
  /** Empty for the factions that are in no division, where others are. */
  readonly ranking: readonly Criterion[];
  /** In listed order, with guests and leavers. */
  readonly members: readonly string[];
  /** From first to last. Guests and leavers have no rank. */
  readonly ranked: ReadonlyMap<string, Ranked>;
}

function rankedBy(figures: Readonly<Record<string, Figures>>, ids: readonly string[], ranking: readonly Criterion[]) {
  const rows = rank(figures, ids, ranking);
  // Those that share a rank were parted from their neighbours by the same figure.
  const tieBreaks = new Map(rows.filter(({ tieBreak }) => tieBreak).map((row) => [row.rank, row.tieBreak]));
  return new Map(rows.map((row) => [row.id, { ...row, tieBreak: row.tieBreak ?? tieBreaks.get(row.rank) }]));
}

const wholeTables = onceEachPair(({ history }: Campaign, asOf: RoundHistory): Record<'sides' | 'factions', Table> => {
  const { number, state, options } = asOf;
  const { ranking, guests = [] } = tableOf(history, options);
  const joined = [...history.factions.values()].filter(({ id }) => id in state.factions);
  const contenders = joined.filter((each) => playsIn(each, number) && !guests.includes(each.id)).map(({ id }) => id);
  const [sides, members] = [[...history.sides.keys()], joined.map(({ id }) => id)];
  return {
    sides: { of: 'side', asOf, ranking, members: sides, ranked: rankedBy(state.sides ?? {}, sides, ranking) },
    factions: { of: 'faction', asOf, ranking, members, ranked: rankedBy(state.factions, contenders, ranking) },
  };
});

/** All the sides and all the factions from first to last, whatever the divisions. */
export function rankingOf(campaign: Campaign, round: RoundHistory) {
  const { sides, factions } = wholeTables(campaign, round);
  return { sides: sides.ranked, factions: factions.ranked };
}

const finalRounds = onceEachPair((campaign: Campaign, { id }: Division) =>
  campaign.history.rounds.find((round) => leagueStateOf(campaign, round).divisions?.[id]?.final),
);

function divisionTable(campaign: Campaign, division: Division, round: RoundHistory): Table {
  const shown = leagueStateOf(campaign, round).divisions?.[division.id];
  const { final: isFinal = false, ranks = {}, [HEAD_TO_HEAD]: duels } = shown ?? {};
  const asOf = (isFinal && finalRounds(campaign, division)) || round;
  const { factions } = asOf.state;
  const ranking = division.ranking ?? tableOf(campaign.history, asOf.options).ranking;
  const members = division.factions.filter((id) => id in factions);
  const contenders = members.filter((id) => Object.hasOwn(ranks, id));
  const ranked = rankedBy(duels ? withHeadToHead(factions, duels) : factions, contenders, ranking);
  return { of: 'faction', division, isFinal, asOf, ranking, members, ranked };
}

const tables = onceEachPair((campaign: Campaign, round: RoundHistory): Table[] => {
  const { sides, factions } = wholeTables(campaign, round);
  const divisions = Array.from(leagueOf(campaign).divisions.values(), (each) => divisionTable(campaign, each, round));
  const placed = new Set(divisions.flatMap(({ members }) => members));
  const others = {
    ...factions,
    ranking: [],
    members: factions.members.filter((id) => !placed.has(id)),
    ranked: new Map(),
  };
  return [
    ...(sides.members.length > 0 ? [sides] : []),
    ...(divisions.length > 0 ? [...divisions, others] : [factions]),
  ];
});

/** The sides, if there are any, and then the factions, or each division of them. Every round has the same tables. */
export const tablesOf = (campaign: Campaign, round = campaign.history.latest): Table[] => tables(campaign, round);

/** Head-to-head has no column: it only breaks ties, and a note under the name says so. */
export const rankingColumns = ({ ranking }: Table): string[] =>
  ranking.map(({ key }) => key).filter((key) => key !== HEAD_TO_HEAD);

/** Whether anything parts those in a ranking. */
export const isParted = (ranked: ReadonlyMap<string, Ranked>): boolean =>
  [...ranked.values()].some((row) => row.rank > 1);

/** Those at the top of a table. None while all are level. */
export const topOf = ({ of, ranked }: Table): Ref[] =>
  isParted(ranked) ? [...ranked.values()].filter((row) => row.rank === 1).map(({ id }) => ({ ref: of, id })) : [];

/** The tables that say who leads: the sides', if there are any. */
export function leadingTables(campaign: Campaign, round?: RoundHistory): Table[] {
  const all = tablesOf(campaign, round);
  return all[0]?.of === 'side' ? all.slice(0, 1) : all;
}

export const leadersOf = (campaign: Campaign): Ref[] => leadingTables(campaign).flatMap(topOf);

/** Where a faction or side stands in its own table, unless all in that are level. */
export function placingOf(campaign: Campaign, { ref, id }: Ref) {
  const table = tablesOf(campaign).find(({ of, ranked }) => of === ref && ranked.has(id));
  const rank = table && isParted(table.ranked) ? table.ranked.get(id)?.rank : undefined;
  return table && rank !== undefined ? { table, rank, count: table.ranked.size } : undefined;
}

/** A sentence about a table, with the name of its division if it has one. */
export const inDivision = (table: Table | undefined, news: Phrase): Phrase =>
  table?.division ? say('standings.in-division', { division: table.division.name, news }) : news;
