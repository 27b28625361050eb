import { refuse } from '../../../kit/orders/verb.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { newName, ownArmy, ownCharacter, ownTile, points } from '../fields.ts';
import { addToReserve, isLost, send } from '../forces.ts';
import { newAsset } from '../naming.ts';
import { FULL_STRENGTH } from '../nouns.ts';
import type { PlanetaryTurn } from '../turn.ts';
import type { PlanetaryGame } from '../types.ts';
import { checkInReserve, checkReserve, reserveOf, verb } from './turn.ts';

export const raise = verb({
  weight: 5,
  fields: { army: newName('army-name'), at: ownTile, strength: points({ question: 'strength', leaning: 'middle' }) },
  makes: 'army',
  isSpent: (turn) => reserveOf(turn) === 0,
  check(turn, { army, strength }) {
    const raised = newAsset(turn.game.state, 'army', turn.faction, army);
    checkReserve(turn, strength);
    return { raised };
  },
  effect({ game, faction }, { raised, at, strength }, order) {
    game.state.armies.add({ ...raised, at, strength, markers: 0 });
    addToReserve(game, faction, -strength, say('why.raise', { army: raised.name, place: placeRef(at) }), order.at);
  },
});

export const reinforce = verb({
  weight: 2,
  fields: { army: ownArmy, by: points() },
  check(turn, { army, by }) {
    if (army.strength + by > FULL_STRENGTH)
      refuse(`it would bring ${army.name} to ${army.strength + by}`, `No army is stronger than ${FULL_STRENGTH}.`);
    checkReserve(turn, by);
  },
  effect({ game, faction }, { army, by }, { at }) {
    army.strength += by;
    addToReserve(game, faction, -by, say('why.reinforce', { army: army.name, strength: army.strength }), at);
  },
});

export const assign = verb({
  weight: 2,
  fields: { character: ownCharacter(), army: ownArmy },
  check: (_, { character }) => checkInReserve(character),
  effect: ({ game }, { character, army }, { at }) => send(game, character, army, at),
});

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

/** A form assumes that every lost character returns. If one does not, its orders go ahead without it. */
export function foreseeReturns({ game, faction }: PlanetaryTurn): void {
  for (const character of game.state.characters.of(faction).filter(isLost)) send(game, character, 'reserve');
}
