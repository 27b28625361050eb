import { byId } from '../../model/id.ts';
import { holderOf, planetCount } from './sides.ts';
import type { SectorGame, ShownPlanet, SubSector, SectorSight } from './types.ts';

export function show(game: SectorGame): SubSector['shown'] {
  const { attacker, chooser, worlds } = game.state;
  return {
    attacker,
    chooser,
    sides: byId(game.setting.sides.map((side) => [side, { planets: planetCount(game, side) }])),
    factions: byId(game.joined.map((faction) => [faction, { planets: game.placesOf(faction).size }])),
    places: byId(
      Array.from(worlds, ([planet, { type, occupied, defence, armoury, invaded, surface }]) => [
        planet,
        { side: holderOf(game, planet), type, occupied, defence, armoury, invaded, surface: surface !== undefined },
      ]),
    ),
  };
}

export function planetIn({ state }: SectorSight, id: string): ShownPlanet & { readonly owner: string | null } {
  const planet = state.places[id];
  if (!planet) throw new Error(`The state has no planet "${id}"`);
  return planet;
}
