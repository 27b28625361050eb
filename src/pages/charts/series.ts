import type { RoundHistory } from '../../engine/history.ts';
import type { Ref } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';

/** One faction's or side's figure in each round, where it has one. */
export interface Series {
  readonly id: string;
  readonly name: string;
  readonly colour: string;
  readonly values: readonly (number | undefined)[];
}

export const lastOf = ({ values }: Series): number => values.findLast((value) => value !== undefined) ?? 0;

/** Best first. Nothing if no figure ever changes, since that would chart nothing. */
function seriesOf(campaign: Campaign, kind: Ref['ref'], byRound: readonly ((id: string) => unknown)[]): Series[] {
  const { history, palette } = campaign;
  const holders = [...(kind === 'side' ? history.sides : history.factions).values()];
  const series = holders.map(({ id, name }) => {
    const values = byRound
      .map((figureOf) => figureOf(id))
      .map((value) => (typeof value === 'number' ? value : undefined));
    return { id, name, colour: palette.get(id)?.colour ?? '', values };
  });
  const figuresOf = ({ values }: Series): number => new Set(values.filter((value) => value !== undefined)).size;
  if (!series.some((each) => figuresOf(each) > 1)) return [];
  return series.filter(figuresOf).sort((a, b) => lastOf(b) - lastOf(a));
}

/** A round that has only just opened would add a flat step. */
function roundsOf({ history: { rounds, latest } }: Campaign): readonly RoundHistory[] {
  const quiet = !latest.events.some(({ type }) => type === 'posting' || type === 'owner');
  return latest.state.status === 'waiting' && quiet ? rounds.slice(0, -1) : rounds;
}

export function trackSeries(campaign: Campaign, kind: 'faction' | 'side', track: string): Series[] {
  const byRound = roundsOf(campaign).map(({ state }) => {
    const figures = new Map(Object.entries((kind === 'side' ? state.sides : state.factions) ?? {}));
    return (id: string) => figures.get(id)?.[track];
  });
  return seriesOf(campaign, kind, byRound);
}

export function territorySeries(campaign: Campaign): Series[] {
  const byRound = roundsOf(campaign).map(({ state }) => {
    const held = new Map(Object.keys(state.factions).map((id) => [id, 0]));
    for (const { owner } of Object.values(state.places))
      if (owner !== null) held.set(owner, (held.get(owner) ?? 0) + 1);
    return (id: string) => held.get(id);
  });
  return seriesOf(campaign, 'faction', byRound);
}
