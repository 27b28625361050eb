import type { RoundHistory } from '../../engine/history.ts';
import { tableOf } from '../../engine/ranking.ts';
import { trackName } from '../../model/entities.ts';
import { lacking } from '../../model/groups.ts';
import { factionRef, placeRef, sideRef } from '../../model/phrase.ts';
import { unitFigure } from '../../model/unit.ts';
import type { Campaign } from '../parts/campaign.ts';
import { figureName } from '../parts/sentences.ts';
import { figureOf } from '../parts/standings.ts';
import { eventsOf } from '../units/levels.ts';
import { unitsIn, unitsOf } from '../units/register.ts';
import { sentencesFor } from './lines.ts';

/** A round as one version of a campaign has it. */
export interface Moment {
  readonly campaign: Campaign;
  readonly round: RoundHistory;
}

/** What something was, and what it is. */
export type Row = readonly [what: string, before: string, after: string];

const differs = ([, before, after]: Row): boolean => before !== after;

export function changedPlaces(before: Moment, after: Moment): Row[] {
  function holder({ campaign, round }: Moment, place: string): string {
    const owner = round.state.places[place]?.owner;
    return owner ? campaign.voice.text(factionRef(owner)) : '–';
  }
  const ownerIn = ({ round }: Moment, place: string) => round.state.places[place]?.owner ?? null;
  return Object.keys({ ...before.round.state.places, ...after.round.state.places })
    .filter((place) => ownerIn(before, place) !== ownerIn(after, place))
    .map((place) => [after.campaign.voice.text(placeRef(place)), holder(before, place), holder(after, place)]);
}

export function changedScores(before: Moment, after: Moment): Row[] {
  const { voice, history } = after.campaign;
  const { columns, ranking } = tableOf(history, after.round.options);
  const keys = new Set([...columns, ...ranking.map(({ key }) => key), ...history.tracks.map(({ id }) => id)]);
  const { sides = {}, factions } = after.round.state;
  return [...Object.keys(sides).map(sideRef), ...Object.keys(factions).map(factionRef)]
    .flatMap((who) =>
      Array.from(keys, (key): Row => {
        const shown = ({ round }: Moment) => {
          const figure = figureOf(round, who, key);
          return figure === undefined ? '–' : voice.number(figure);
        };
        return [`${voice.text(who)}: ${voice.text(figureName(after.campaign, key))}`, shown(before), shown(after)];
      }),
    )
    .filter(differs);
}

export function changedUnits(before: Moment, after: Moment): Row[] {
  const { voice, history } = after.campaign;
  const [then, now] = [unitsIn(before.round), unitsIn(after.round)];
  return unitsOf(after.campaign)
    .all.flatMap(({ id, shown: { name, faction } }) =>
      history.register.tracks.map((track): Row => {
        const [was = '–', is = '–'] = [then[id], now[id]].map(
          (unit) => unit && voice.number(unitFigure(unit, track.id)),
        );
        return [`${name} (${voice.text(factionRef(faction))}): ${voice.text(trackName(track))}`, was, is];
      }),
    )
    .filter(differs);
}

/** The sentences of one telling of a round that another lacks. */
export function toldOnlyIn(one: Moment, other: Moment | undefined): string[] {
  const sentences = (moment: Moment) =>
    sentencesFor(
      moment.campaign,
      eventsOf(moment.campaign, moment.round).filter(({ type }) => type !== 'posting'),
    );
  return lacking(sentences(one), other ? sentences(other) : []);
}
