import { placeRef, say } from '../../../model/phrase.ts';
import { addToReserve, isLost, send } from '../forces.ts';
import { findOwn, newUnit } from '../naming.ts';
import { FULL_STRENGTH } from '../nouns.ts';
import { ownTile, refuse, type Turn } from '../procedure.ts';
import type { PlanetaryGame } from '../types.ts';
import { checkInReserve, checkReserve, type Preparing } from './turn.ts';

export const raise: Preparing<'raise'> = (turn, { army: name, at: tile, strength }, order) => {
  const { game, faction } = turn;
  const army = newUnit(game.state, 'army', faction, name);
  const at = ownTile(turn, tile, order);
  checkReserve(turn, strength, order);
  return () => {
    game.state.armies.add({ ...army, at, strength, markers: 0 });
    addToReserve(game, faction, -strength, say('why.raise', { army: army.name, place: placeRef(at) }), order.at);
  };
};

export const reinforce: Preparing<'reinforce'> = (turn, { army: name, by }, order) => {
  const { game, faction } = turn;
  const army = findOwn(game.state.armies, 'army', faction, name);
  const strength = army.strength + by;
  if (strength > FULL_STRENGTH)
    refuse(order, `it would bring ${army.name} to ${strength}`, `No army is stronger than ${FULL_STRENGTH}.`);
  checkReserve(turn, by, order);
  return () => {
    army.strength = strength;
    addToReserve(game, faction, -by, say('why.reinforce', { army: army.name, strength }), order.at);
  };
};

export const assign: Preparing<'assign'> = ({ game, faction }, names, order) => {
  const character = findOwn(game.state.characters, 'character', faction, names.character);
  const army = findOwn(game.state.armies, 'army', faction, names.army);
  checkInReserve(character, order);
  return () => send(game, character, army, order.at);
};

export function rollReturns(game: PlanetaryGame, factions: readonly string[]): void {
  const lost = factions.flatMap((faction) => game.state.characters.of(faction).filter(isLost));
  const rolls = game.all(lost, (character) => {
    const { id, name, faction, status } = character;
    const needed = status === 'dead' ? 6 : 4;
    const title = say('roll.return', { character: name, needed });
    return {
      character,
      needed,
      die: game.die({ key: ['return', id], sides: 6, title, by: faction, audience: [faction] }),
    };
  });
  for (const { character, needed, die } of rolls) if (die.value >= needed) send(game, character, 'reserve', die.at);
}

/** Orders that are legal if every lost character returns are legal whatever the dice say. */
export function foreseeReturns({ game, faction }: Turn): void {
  for (const character of game.state.characters.of(faction).filter(isLost)) send(game, character, 'reserve');
}
