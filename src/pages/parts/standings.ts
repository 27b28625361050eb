import { roundBefore, roundNumbered, type RoundHistory } from '../../engine/history.ts';
import { rank, tableOf, type Ranked } from '../../engine/ranking.ts';
import { playsIn } from '../../model/entities.ts';
import { exactly } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, say, sideRef, type Ref } from '../../model/phrase.ts';
import type { Figures } from '../../model/state.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';
import { chip, colourStyle } from './chip.ts';
import { indexOf } from './event-index.ts';
import { figureName } from './sentences.ts';

export interface Cell {
  readonly figure: string;
  /** Where it is explained. */
  readonly href: string | undefined;
  readonly change: string | undefined;
}

export interface StandingsRow {
  readonly rank: string;
  /** An arrow, if it has gone up or down the table. */
  readonly move: Html | undefined;
  readonly who: Html;
  readonly note: string;
  /** Its colour, and its share of the leader's figure. */
  readonly style: string;
  readonly cells: readonly Cell[];
}

export interface StandingsView {
  readonly label: string;
  readonly rankHeading: string;
  /** Those that rank it come first. A phone leaves out one that is all zeros. */
  readonly columns: readonly { readonly name: string; readonly isBlank: boolean }[];
  /** The sides, if there are any, and then the factions. */
  readonly groups: readonly { readonly heading: string; readonly rows: readonly StandingsRow[] }[];
}

type Kind = 'sides' | 'factions';
const [BRIEF_COLUMNS, BRIEF_ROWS] = [2, 16];

const rankings = onceEach((campaign: Campaign) =>
  onceEach(({ number, state, options }: RoundHistory): Record<Kind, Map<string, Ranked>> => {
    const { ranking, guests = [] } = tableOf(campaign.history, options);
    const contenders = [...campaign.history.factions.values()]
      .filter((faction) => playsIn(faction, number) && !guests.includes(faction.id) && faction.id in state.factions)
      .map(({ id }) => id);
    function ranked(figures: Readonly<Record<string, Figures>>, ids: readonly string[]) {
      const rows = rank(figures, ids, ranking);
      // Those that share a rank were parted from their neighbours by the same figure.
      const tieBreaks = new Map(rows.filter(({ tieBreak }) => tieBreak).map((row) => [row.rank, row.tieBreak]));
      return new Map(rows.map((row) => [row.id, { ...row, tieBreak: row.tieBreak ?? tieBreaks.get(row.rank) }]));
    }
    return {
      sides: ranked(state.sides ?? {}, [...campaign.history.sides.keys()]),
      factions: ranked(state.factions, contenders),
    };
  }),
);

/** From first to last. Guests and leavers have no rank. */
export const rankingOf = (campaign: Campaign, round: RoundHistory) => rankings(campaign)(round);

/** Whether anything parts those in a ranking. */
export const isParted = (ranked: ReadonlyMap<string, Ranked>): boolean =>
  [...ranked.values()].some((row) => row.rank > 1);

/** The sides, or else the factions, at the top of the table. None while all are level. */
export function leadersOf(campaign: Campaign, round = campaign.history.latest): Ref[] {
  const { sides, factions } = rankingOf(campaign, round);
  const [ranked, refOf] = sides.size > 0 ? [sides, sideRef] : [factions, factionRef];
  return isParted(ranked) ? [...ranked.values()].filter((row) => row.rank === 1).map(({ id }) => refOf(id)) : [];
}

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
): Cell[] {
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
  return voice.text(
    playsIn(faction, round.number) ? say('faction.guest') : say('faction.left', { round: faction.leaves }),
  );
}

function rowsOf(
  campaign: Campaign,
  kind: Kind,
  columns: readonly string[],
  round: RoundHistory,
  before?: RoundHistory,
) {
  const ranked = rankingOf(campaign, round)[kind];
  const earlier = before && rankingOf(campaign, before)[kind];
  const [parted, wasParted] = [isParted(ranked), earlier && isParted(earlier)];
  const unranked = [...campaign.history[kind].keys()].filter((id) => !ranked.has(id) && round.state[kind]?.[id]);
  const refs = [...ranked.keys(), ...unranked].map(kind === 'sides' ? sideRef : factionRef);
  const lead = (who: Ref) => Math.max(0, figureOf(round, who, columns[0] ?? '') ?? 0);
  const most = Math.max(1, ...refs.map(lead));
  return refs.map((who): StandingsRow => {
    const [now, then] = [ranked.get(who.id), earlier?.get(who.id)];
    return {
      rank: now && parted ? String(now.rank) : '–',
      move: now && then && parted && wasParted ? moveMark(campaign, then.rank - now.rank) : undefined,
      who: chip(campaign, who),
      note: noteOn(campaign, who, round, now),
      style: `${colourStyle(campaign, who.id)};--share:${Math.round((lead(who) / most) * 100)}%`,
      cells: cellsOf(campaign, who, columns, round, before),
    };
  });
}

/** The table as a round ended, by default the latest. A `brief` one keeps the top rows, and the columns that count most. */
export function standingsOf(
  campaign: Campaign,
  number?: number,
  { brief = false, changes = false } = {},
): StandingsView {
  const { history, voice } = campaign;
  const round = roundNumbered(history, number ?? Infinity) ?? history.latest;
  const table = tableOf(history, round.options);
  const weightiest = [...new Set([...table.ranking.map(({ key }) => key), ...table.columns])];
  const columns = weightiest.slice(0, brief ? BRIEF_COLUMNS : undefined);
  const { factions, sides } = round.state;
  const isBlank = (key: string) => Object.values({ ...factions, ...sides }).every((figures) => !figures[key]);
  const before = changes ? roundBefore(history, round.number) : undefined;
  const kinds: Kind[] = history.sides.size > 0 ? ['sides', 'factions'] : ['factions'];
  return {
    label: voice.say('standings.table', { round: round.number }),
    rankHeading: voice.say('standings.rank'),
    columns: columns.map((key, index) => ({
      name: voice.text(figureName(campaign, key)),
      isBlank: index > 0 && isBlank(key),
    })),
    groups: kinds.map((kind) => ({
      heading: voice.say(`standings.${kind}`),
      rows: rowsOf(campaign, kind, columns, round, before).slice(0, brief ? BRIEF_ROWS : undefined),
    })),
  };
}
