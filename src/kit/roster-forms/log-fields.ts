import { trackName, type Track } from '../../model/entities.ts';
import { field } from '../../model/field.ts';
import { byId } from '../../model/id.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { placeOptions, textOptions } from '../../model/prompt.ts';
import { becomingFields } from '../board/becomes.ts';
import { loggedTracks } from '../logs/bookkeeping.ts';
import { amountFields } from '../tracks/fields.ts';
import { hasUnits } from '../units/unit.ts';
import {
  changeFields,
  knownTo,
  looksFields,
  noteOn,
  recruitFields,
  servingIn,
  type RosterSight,
} from './unit-fields.ts';

const FOLDED = { folded: true };

/** What a faction pays with: the tracks that can run out, or else all. */
export function pursesOf({ setting }: RosterSight): Track[] {
  const tracks = loggedTracks(setting);
  const limited = tracks.filter(({ min }) => min !== undefined);
  return limited.length > 0 ? limited : tracks;
}

const priceFields = (tracks: readonly Track[], note?: Fact) =>
  amountFields('-', tracks, (track) => ({ label: say('log.price', { track: trackName(track) }), min: 0, note }));

/** The unit's track that imports take for its price, too. */
export const COST = 'cost';

/** What pays a recruit's cost unless the log says otherwise: the only purse, if it has a bottom and no top. */
export function moneyOf(sight: RosterSight): Track | undefined {
  const [purse, another] = pursesOf(sight);
  return !another && purse?.min !== undefined && purse.max === undefined ? purse : undefined;
}

function recruitsPriceFields(sight: RosterSight) {
  const cost = moneyOf(sight) && sight.setting.unitTracks?.find(({ id, formula }) => id === COST && !formula);
  return priceFields(pursesOf(sight), cost && say('log.same-as', { track: trackName(cost) }));
}

const heldBy = ({ state }: RosterSight, faction: string): string[] =>
  Object.keys(state.places).filter((id) => state.places[id]?.owner === faction);

export const hasMarches = ({ options }: RosterSight): boolean => 'marches' in options && Number(options.marches) > 0;

/** Where a unit that is off the map may muster, while units march. */
function musterField(sight: RosterSight, faction: string) {
  const held = heldBy(sight, faction);
  return hasMarches(sight) && held.length > 0 ? field.pick(say('log.at'), placeOptions(held)) : undefined;
}

function unitGroups(sight: RosterSight, faction: string) {
  return servingIn(sight, faction).map(([id, unit]) => {
    const fields = {
      ...changeFields(sight, unit, { isLog: true }),
      ...priceFields(pursesOf(sight)),
      at: unit.at === null && unit.captor === null ? musterField(sight, faction) : undefined,
      ...looksFields(sight),
    };
    return [id, field.group(unit.name, fields, { ...FOLDED, note: noteOn(unit) })] as const;
  });
}

function stashFields(sight: RosterSight, faction: string) {
  const marks = (sight.state.factions[faction]?.['marks'] ?? []) as readonly string[];
  return {
    gains: field.texts(say('log.stash-gains'), { suggestions: knownTo(sight).marks }),
    loses: marks.length > 0 ? field.several(say('log.stash-loses'), textOptions(new Set(marks))) : undefined,
  };
}

function placeFields(sight: RosterSight, held: readonly string[]) {
  return {
    place: field.pick(say('log.which-place'), placeOptions(held), { needed: true }),
    becomes: field.group(say('log.becomes'), becomingFields(loggedTracks(sight.setting))),
    ...priceFields(pursesOf(sight)),
  };
}

/** A whole log on one screen. All but the buttons that add a row is folded away. */
export function logFields(sight: RosterSight, faction: string, isAtStart: boolean) {
  const { setting } = sight;
  const [tracks, units, held] = [loggedTracks(setting), unitGroups(sight, faction), heldBy(sight, faction)];
  const why = field.text(say('log.why'));
  const income = { why, ...amountFields('+', tracks, () => ({ min: 0 })) };
  const recruit = { ...recruitFields(sight), ...recruitsPriceFields(sight), at: musterField(sight, faction) };
  const rows = <Inner extends Parameters<typeof field.rows>[1]>(isOffered: unknown, name: string, fields: Inner) =>
    isOffered ? field.rows(say(`log.${name}`), fields) : undefined;
  return {
    recruits: rows(hasUnits(setting) || units.length > 0, 'recruit', recruit),
    spending: rows(tracks.length > 0, 'spending', { why, ...priceFields(tracks) }),
    income: rows(tracks.length > 0, 'income', income),
    places: rows(setting.isClubDefined && held.length > 0, 'place', placeFields(sight, held)),
    stash: setting.isClubDefined ? field.group(say('roster.stash'), stashFields(sight, faction), FOLDED) : undefined,
    units: units.length > 0 ? field.group(say('log.units'), byId(units)) : undefined,
    start: field.tick(say('log.start'), {
      note: setting.isClubDefined ? say('log.start-note') : undefined,
      start: isAtStart,
    }),
  };
}
