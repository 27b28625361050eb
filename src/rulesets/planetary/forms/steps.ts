import { askPick, say, wordOptions, type Fact, type Option, type Steps } from '../../../index.ts';
import type { Mission } from '../nouns.ts';
import type { Unit } from '../types.ts';

/** No id has a colon, so this cannot be taken for one. */
export const STOP = ':stop';

export const unitOptions = (units: readonly Unit[]): Option[] =>
  units.map(({ id, name }) => ({ value: id, label: name }));

/** Any number of options, one at a time. Gives nothing if none is taken. */
export function* askSeveral(
  label: Fact,
  among: readonly Option[],
  first: Fact = say('pick.none'),
): Steps<string[] | undefined> {
  const taken: string[] = [];
  for (let left = among; left.length > 0; left = among.filter(({ value }) => !taken.includes(value))) {
    const stop = { value: STOP, label: taken.length > 0 ? say('pick.no-more') : first, weight: left.length };
    const reply = yield* askPick(label, [stop, ...left]);
    if (reply === STOP) break;
    taken.push(reply);
  }
  return taken.length > 0 ? taken : undefined;
}

export function* askMissions(among: readonly Mission[]): Steps<string[] | 'none'> {
  return (yield* askSeveral(say('ask.missions'), wordOptions('mission', among), say('mission.none'))) ?? 'none';
}
