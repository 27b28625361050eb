import type { Game } from '../../engine/game.ts';
import { groupBy } from '../../model/groups.ts';

/** Who holds each place that anyone does, as plain data for a form. */
export function ownersIn(game: Pick<Game, 'joined' | 'placesOf'>): Map<string, string> {
  const owners = new Map<string, string>();
  for (const faction of game.joined) for (const place of game.placesOf(faction)) owners.set(place, faction);
  return owners;
}

/** Answers as `Game` does, from such data. It changes its own copy. */
export function ownersFrom(given: ReadonlyMap<string, string>): Pick<Game, 'ownerOf' | 'placesOf' | 'setOwner'> {
  let owners = given;
  let holdings: Map<string, ReadonlySet<string>> | undefined;
  function holdingsNow(): Map<string, ReadonlySet<string>> {
    const byOwner = groupBy(owners.keys(), (place) => owners.get(place));
    return new Map(Array.from(byOwner, ([faction, places]) => [faction, new Set(places)]));
  }
  return {
    ownerOf: (place) => owners.get(place) ?? null,
    placesOf: (faction) => (holdings ??= holdingsNow()).get(faction) ?? new Set(),
    setOwner(place, to) {
      const changed = new Map(owners);
      if (to === null) changed.delete(place);
      else changed.set(place, to);
      [owners, holdings] = [changed, undefined];
    },
  };
}
