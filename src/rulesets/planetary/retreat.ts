import type { Audience } from '../../model/audience.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { placeOptions } from '../../model/prompt.ts';
import { remove } from './forces.ts';
import type { Army } from './pieces.ts';
import type { PlanetaryGame } from './types.ts';

/** Moves an army to one of some tiles, the first unless its player chooses. With none to go to, it is gone. */
export function retreat(game: PlanetaryGame, army: Army, havens: readonly string[], audience: Audience): void {
  if (havens.length === 0) return remove(game, army, 'missing');
  const { value } = game.choose({
    key: ['retreat', army.id, placeRef(army.at)],
    title: say('choice.retreat', { army: army.name, place: placeRef(army.at) }),
    by: army.faction,
    audience,
    among: placeOptions(havens),
    fallback: havens[0],
    foregone: havens.length === 1,
  });
  game.state.armies.move(army, value);
}
