import { factionRef, say, type Fact } from '../../../model/phrase.ts';
import { askSeveral, stopOption, wordOptions, type Option, type Steps } from '../../../model/prompt.ts';
import type { Mission } from '../nouns.ts';
import type { Unit } from '../types.ts';

export const unitOptions = (units: readonly Unit[]): Option[] =>
  units.map(({ id, name }) => ({ value: id, label: name }));

export const armyOptions = (armies: readonly Unit[]): Option[] =>
  armies.map(({ id, name, faction }) => ({
    value: id,
    label: say('force.army', { army: name, who: factionRef(faction) }),
  }));

/** Any number of options, one at a time. Gives nothing if none is taken. */
export function* askAny(
  label: Fact,
  among: readonly Option[],
  first: Fact = say('pick.none'),
): Steps<string[] | undefined> {
  const taken = yield* askSeveral(label, among, (count, left) =>
    stopOption(count > 0 ? say('pick.no-more') : first, left),
  );
  return taken.length > 0 ? taken : undefined;
}

export function* askMissions(among: readonly Mission[]): Steps<string[] | 'none'> {
  return (yield* askAny(say('ask.missions'), wordOptions('mission', among), say('mission.none'))) ?? 'none';
}
