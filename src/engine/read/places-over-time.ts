import { attempt, fail, type Diagnostic } from '../../model/diagnostic.ts';
import type { Place } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { exactId, lookUp } from '../../model/name-match.ts';
import { onceEach } from '../../model/once.ts';
import { idOf } from '../../schema/structures.ts';
import { namesAsOf, namesOf, spellingsOf } from '../name-index.ts';
import type { Renaming } from '../rule-set.ts';
import { roundFileOf, type KeyedFile } from './file-keys.ts';
import type { Definition } from './set-up.ts';

/** Gives the campaign with the places that exist in a round, and every name that they may go by in it. */
export type DefinitionIn = (round: number) => Definition;

/** The campaign's places, each with the names that it has been given up to a round. */
interface Period {
  readonly from: number;
  readonly places: ReadonlyMap<string, Place>;
}

/** A round's renamings may stand in any order, so one that names a place by its new name waits for that. */
function withNewNames(before: Period['places'], renamings: readonly Renaming[], diagnostics: Diagnostic[]) {
  const places = new Map(before);
  const index = new Map(namesOf([], [], [...places.values()]).place);
  const taken = new Map([...places.values()].flatMap((each) => spellingsOf(each).map((s) => [exactId(s), each.id])));

  function rename(id: string, { value, at }: Renaming['name']): void {
    const alias = idOf(value, at, exactId(value));
    const place = known(places, id);
    if ((taken.get(alias) ?? id) !== id)
      fail('given-twice', at, `Another place is or was called "${value}".`, 'Give this one a name of its own.');
    for (const names of [taken, index]) names.set(alias, id);
    places.set(id, { ...place, aliases: [...(place.aliases ?? []), value] });
  }

  const waiting = new Set(renamings);
  for (let count = 0; waiting.size !== count;) {
    count = waiting.size;
    for (const renaming of waiting) {
      const id = lookUp(index, renaming.place);
      if (id !== undefined && waiting.delete(renaming)) attempt(diagnostics, () => rename(id, renaming.name));
    }
  }
  return places;
}

/** Names are looked up as files are read, ahead of replay. So the new ones are gathered first, from each round's files. */
export function placesOverTime(
  definition: Definition,
  written: ReadonlyMap<number, { readonly files: readonly KeyedFile[] }>,
  diagnostics: Diagnostic[],
): DefinitionIn {
  const { rules, factions, sides } = definition;
  const renamingsIn = (round: number) =>
    written.get(round)?.files.flatMap((file) => rules.renamings?.(roundFileOf(file).node) ?? []) ?? [];
  const arrivals = [...definition.places.values()].flatMap(({ from }) => from ?? []);
  const turns = new Set([...arrivals, ...[...written.keys()].filter((round) => renamingsIn(round).length > 0)]);
  if (turns.size === 0) return () => definition;

  let period: Period = { from: 0, places: definition.places };
  const periods = [period];
  for (const from of [...turns].sort((a, b) => a - b))
    periods.push((period = { from, places: withNewNames(period.places, renamingsIn(from), diagnostics) }));

  const definitionIn = onceEach(({ from: round, places }: Period): Definition => ({
    ...definition,
    places: new Map([...definition.places].filter(([, { from = 0 }]) => from <= round)),
    names: namesAsOf(round, [...factions.values()], [...sides.values()], [...places.values()]),
  }));
  return (round) => definitionIn(periods.findLast(({ from }) => from <= round) ?? period);
}
