import { refuse } from '../../../kit/orders/verb.ts';
import { say } from '../../../model/phrase.ts';
import { checkStrength, ownArmy, ownCharacter, points } from '../fields.ts';
import { addToReserve, alter, send } from '../forces.ts';
import { verb } from './turn.ts';

export const recall = verb({
  weight: 1,
  fields: { character: ownCharacter() },
  check(_, { character }) {
    if (character.status !== 'army')
      refuse(`${character.name} is not with an army`, 'A character on board a fleet comes back by "disembark".');
  },
  effect: ({ game }, { character }, { at }) => send(game, character, 'reserve', at),
});

export const demobilise = verb({
  weight: 1,
  fields: { army: ownArmy, by: points({ leaning: 'low' }) },
  check: (_, { army, by }) => checkStrength(army, by),
  effect({ game, faction }, { army, by }, { at }) {
    alter(game, army, -by, { why: 'demobilised', cause: at });
    addToReserve(game, faction, by, say('why.demobilise', { army: army.name }), at);
    if (army.strength === 0) game.state.thisRound.stoodDown.set(army.id, army);
  },
});
