import { boardOrder } from '../../boards/hex.ts';
import { byId, known } from '../../model/id.ts';
import type { CityGame, Shown } from './types.ts';

/** The hexes whose benefits a faction enjoys: held or looted, and neither ruined nor sabotaged. */
function benefitsOf(game: CityGame, faction: string): string[] {
  const { setting, state } = game;
  const hexes = new Set([...game.placesOf(faction), ...(state.loot.get(faction)?.benefit ?? [])]);
  const isInForce = (hex: string) =>
    known(setting.districts, hex).benefit !== undefined && !state.ruins.has(hex) && !state.sabotaged.has(hex);
  return [...hexes].filter(isInForce).sort(boardOrder(setting.board));
}

export function show(game: CityGame): Shown {
  const { state } = game;
  function hexState(hex: string): Shown['places'][string] {
    const works = state.fortifications.get(hex);
    const ruined = state.ruins.has(hex);
    return works ? { ruined, fortified: works.items, builder: works.builder } : { ruined, fortified: 0 };
  }
  const teamState = (faction: string) => ({
    at: state.tokens.get(faction) ?? null,
    hexes: game.placesOf(faction).size,
    benefits: benefitsOf(game, faction),
  });
  return {
    initiative: state.initiative,
    walls: [...state.walls].sort(),
    breaches: [...state.breaches].sort(),
    frozen: [...state.frozen.keys()],
    sabotaged: [...state.sabotaged],
    missions: byId(state.missions),
    factions: byId(game.joined.map((faction) => [faction, teamState(faction)])),
    places: byId(Array.from(game.setting.districts.keys(), (hex) => [hex, hexState(hex)])),
  };
}
