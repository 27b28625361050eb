import { roundBefore, roundNumbered, type RoundHistory } from '../../engine/history.ts';
import { tableOf, type Ranked } from '../../engine/ranking.ts';
import { playsIn } from '../../model/entities.ts';
import { exactly } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import type { Ref } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import { leagueOf } from '../league/league.ts';
import type { Campaign } from './campaign.ts';
import { chip, colourStyle } from './chip.ts';
import { indexOf } from './event-index.ts';
import { figureName } from './sentences.ts';
import { isParted, rankingColumns, tablesOf, type Table } from './tables.ts';

interface FigureCell {
  readonly figure: string;
  /** Where it is explained. */
  readonly href: string | undefined;
  readonly change: string | undefined;
}

interface StandingsRow {
  readonly rank: string;
  /** An arrow, if it has gone up or down the table. */
  readonly move: Html | undefined;
  readonly who: Html;
  readonly note: string;
  /** Its colour, and its share of the leader's figure. */
  readonly style: string;
  readonly cells: readonly FigureCell[];
}

export interface StandingsView {
  readonly label: string;
  readonly rankHeading: string;
  /** The sides, if there are any, and then the factions, or each division of them. */
  readonly groups: readonly {
    readonly heading: string;
    /** Those that rank it come first. A phone leaves out one that is all zeros. */
    readonly columns: readonly { readonly name: string; readonly isBlank: boolean }[];
    readonly rows: readonly StandingsRow[];
  }[];
}

const [BRIEF_COLUMNS, BRIEF_ROWS] = [2, 16];

export function figureOf(round: RoundHistory | undefined, { ref, id }: Ref, key: string): number | undefined {
  const figure = round?.state[ref === 'side' ? 'sides' : 'factions']?.[id]?.[key];
  return typeof figure === 'number' ? figure : undefined;
}

/** The last round up to `round` in which a faction or side won or lost a place. */
function lastHandover(campaign: Campaign, who: Ref, round: number): number | undefined {
  const members = campaign.history.sides.get(who.id)?.factions ?? [who.id];
  const rounds = members.flatMap(
    (id) =>
      indexOf(campaign)
        .handoversOf.of(id)
        .findLast((event) => event.round <= round)?.round ?? [],
  );
  return rounds.length > 0 ? Math.max(...rounds) : undefined;
}

/** A track leads to its ledger, and any other figure to what it counted in that round. */
function explanationOf(campaign: Campaign, who: Ref, key: string, round: RoundHistory): string | undefined {
  const { addresses, history } = campaign;
  if (history.tracks.some(({ id }) => id === key)) return addresses.ledger(who, key);
  const { counts = {} } = tableOf(history, round.options);
  const part = (Object.hasOwn(counts, key) && counts[key]) || 'panel';
  if (part !== 'holdings' || round === history.latest) return `${addresses.of(who)}#${part}`;
  const since = lastHandover(campaign, who, round.number);
  return since === undefined ? undefined : `${addresses.of(who)}#holdings-${since}`;
}

/** Its figures, with their changes since `before`. */
export function cellsOf(
  campaign: Campaign,
  who: Ref,
  columns: readonly string[],
  round: RoundHistory,
  before?: RoundHistory,
): FigureCell[] {
  const { voice } = campaign;
  return columns.map((key) => {
    const figure = figureOf(round, who, key);
    if (figure === undefined) return { figure: '–', href: undefined, change: undefined };
    const change = before ? exactly(figure - (figureOf(before, who, key) ?? 0)) : 0;
    return {
      figure: voice.number(figure),
      href: explanationOf(campaign, who, key, round),
      change: change === 0 ? undefined : voice.signed(change),
    };
  });
}

function moveMark({ voice }: Campaign, places: number): Html | undefined {
  if (places === 0) return undefined;
  const way = places > 0 ? 'up' : 'down';
  const label = voice.say(`standings.${way}`, { count: Math.abs(places) });
  return html`<span class="move ${way}" role="img" aria-label="${label}" title="${label}"></span>`;
}

function noteOn(campaign: Campaign, who: Ref, round: RoundHistory, ranked: Ranked | undefined): string {
  const { voice, history } = campaign;
  if (ranked?.tieBreak) return voice.say('standings.tie-break', { figure: figureName(campaign, ranked.tieBreak) });
  if (ranked || who.ref === 'side') return '';
  const faction = known(history.factions, who.id);
  if (!playsIn(faction, round.number)) return voice.say('faction.left', { round: faction.leaves });
  return tableOf(history, round.options).guests?.includes(who.id) ? voice.say('faction.guest') : '';
}

function rowsOf(campaign: Campaign, table: Table, columns: readonly string[], earlier: Table | undefined) {
  const { ranked, members, asOf } = table;
  const [parted, wasParted] = [isParted(ranked), earlier && isParted(earlier.ranked)];
  const refs = [...ranked.keys(), ...members.filter((id) => !ranked.has(id))].map((id) => ({ ref: table.of, id }));
  const lead = (who: Ref) => Math.max(0, figureOf(asOf, who, columns[0] ?? '') ?? 0);
  const most = Math.max(1, ...refs.map(lead));
  return refs.map((who): StandingsRow => {
    const [now, then] = [ranked.get(who.id), earlier?.ranked.get(who.id)];
    return {
      rank: now && parted ? String(now.rank) : '–',
      move: now && then && parted && wasParted ? moveMark(campaign, then.rank - now.rank) : undefined,
      who: chip(campaign, who),
      note: noteOn(campaign, who, asOf, now),
      style: `${colourStyle(campaign, who.id)};--share:${Math.round((lead(who) / most) * 100)}%`,
      cells: cellsOf(campaign, who, columns, asOf, earlier?.asOf),
    };
  });
}

function headingOf(campaign: Campaign, { of, division, isFinal }: Table): string {
  const { voice } = campaign;
  if (division) return isFinal ? voice.say('standings.final', { division: division.name }) : division.name;
  return voice.say(of === 'faction' && leagueOf(campaign).divisions.size > 0 ? 'standings.others' : `standings.${of}s`);
}

/** The tables as a round ended, by default the latest. A `brief` one keeps the top rows, and the columns that count most. */
export function standingsOf(
  campaign: Campaign,
  number?: number,
  { brief = false, changes = false } = {},
): StandingsView {
  const { history, voice } = campaign;
  const round = roundNumbered(history, number ?? Infinity) ?? history.latest;
  const before = changes ? roundBefore(history, round.number) : undefined;
  const [tables, earlier] = [tablesOf(campaign, round), before && tablesOf(campaign, before)];
  const shared = [...new Set([...tables.flatMap(rankingColumns), ...tableOf(history, round.options).columns])];
  const holders = Object.values({ ...round.state.factions, ...round.state.sides });
  const firsts = new Set(tables.map((table) => rankingColumns(table)[0] ?? shared[0]));
  const blanks = new Set(shared.filter((key) => !firsts.has(key) && holders.every((figures) => !figures[key])));
  const groups = tables.map((table, index) => {
    const keys = [...new Set([...rankingColumns(table), ...shared])].slice(0, brief ? BRIEF_COLUMNS : undefined);
    return {
      heading: headingOf(campaign, table),
      columns: keys.map((key) => ({ name: voice.text(figureName(campaign, key)), isBlank: blanks.has(key) })),
      rows: rowsOf(campaign, table, keys, earlier?.[index]).slice(0, brief ? BRIEF_ROWS : undefined),
    };
  });
  return {
    label: voice.say('standings.table', { round: round.number }),
    rankHeading: voice.say('standings.rank'),
    groups: groups.filter(({ rows }) => rows.length > 0),
  };
}
