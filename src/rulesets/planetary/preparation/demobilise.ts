import { say } from '../../../model/phrase.ts';
import { addToReserve, alter, send } from '../forces.ts';
import { findOwn } from '../naming.ts';
import { refuse } from '../procedure.ts';
import type { Preparing } from './turn.ts';

export const recall: Preparing<'recall'> = ({ game, faction }, typed, order) => {
  const character = findOwn(game.state.characters, 'character', faction, typed.character);
  if (character.status !== 'army')
    refuse(order, `${character.name} is not with an army`, 'A character on board a fleet comes back by "disembark".');
  return () => send(game, character, 'reserve', order.at);
};

export const demobilise: Preparing<'demobilise'> = ({ game, faction }, { army: name, by }, order) => {
  const army = findOwn(game.state.armies, 'army', faction, name);
  if (by > army.strength) refuse(order, `${army.name} has a strength of only ${army.strength}`, 'Ask for less.');
  return () => {
    alter(game, army, -by, { why: 'demobilised', cause: order.at });
    addToReserve(game, faction, by, say('why.demobilise', { army: army.name }), order.at);
    if (army.strength === 0) game.state.thisRound.stoodDown.set(army.id, army);
  };
};
