import { roundBefore, type RoundHistory } from '../../engine/history.ts';
import { trackName, type Track } from '../../model/entities.ts';
import type { Event } from '../../model/event.ts';
import { onceEachPair } from '../../model/once.ts';
import { factionRef, type Facts } from '../../model/phrase.ts';
import type { Figures } from '../../model/state.ts';
import type { Campaign } from '../parts/campaign.ts';
import { unitsIn, unitsOf } from './register.ts';

export function levelIn(figures: Figures | undefined, track: string): string | undefined {
  const level = (figures?.['levels'] as Figures | undefined)?.[track];
  return typeof level === 'string' ? level : undefined;
}

function rises(tracks: readonly Track[], before: Figures | undefined, now: Figures | undefined): Facts[] {
  return tracks.flatMap((track) => {
    const level = levelIn(now, track.id);
    const isNew = level !== undefined && level !== levelIn(before, track.id);
    return isNew && Number(now?.[track.id]) > Number(before?.[track.id]) ? [{ level, figure: trackName(track) }] : [];
  });
}

/** The levels that factions and units rose to in a round. A formula's figure has no postings, so states are compared. */
export const levelsReached = onceEachPair((campaign: Campaign, round: RoundHistory): Event[] => {
  const { history } = campaign;
  const before = roundBefore(history, round.number);
  const [then, now] = [unitsIn(before), unitsIn(round)];
  const told = { round: round.number, phase: 'levels', rule: 'tracks', cause: undefined };
  const ofFactions = Object.entries(round.state.factions).flatMap(([id, figures]) =>
    rises(history.tracks, before?.state.factions[id], figures).map((facts) => ({ ...facts, who: factionRef(id) })),
  );
  const ofUnits = unitsOf(campaign).all.flatMap(({ id, shown }) =>
    rises(history.register.tracks, then[id], now[id]).map((facts) => ({
      ...facts,
      who: factionRef(shown.faction),
      unit: { unit: id, name: now[id]?.name ?? shown.name },
    })),
  );
  return [
    ...ofFactions.map((facts) => ({ ...told, type: 'level', facts })),
    ...ofUnits.map((facts) => ({ ...told, type: 'unit-level', facts })),
  ];
});

/** All that there is to tell of a round. The campaign's end stays last. */
export function eventsOf(campaign: Campaign, round: RoundHistory): readonly Event[] {
  const [{ events }, levels] = [round, levelsReached(campaign, round)];
  if (levels.length === 0) return events;
  const isEnd = ({ phase }: Event) => phase === 'victory';
  return [...events.filter((event) => !isEnd(event)), ...levels, ...events.filter(isEnd)];
}
