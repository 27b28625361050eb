import { factionRef, say } from '../../../model/phrase.ts';
import type { Output } from '../../../schema/read.ts';
import { addToReserve, isLost, secretTo, send } from '../forces.ts';
import { findOwn } from '../naming.ts';
import { refuse, type Cited, type Turn } from '../procedure.ts';
import { countWorking } from '../tiles.ts';
import type { Character } from '../types.ts';
import { checkInReserve, checkReserve, type Preparing, type Verbs } from './turn.ts';

function loadOf({ game, faction }: Turn, typed: Output<Verbs['embark']>, order: Cited) {
  const fleet = findOwn(game.state.fleets, 'fleet', faction, typed.fleet);
  if (countWorking(game, faction, 'spaceport') === 0)
    refuse(order, `${faction} has no spaceport`, 'Take or build a spaceport first.');
  if (!typed.strength && !typed.character)
    refuse(order, 'it does not say what to move', 'Add "strength:", "character:" or both.');
  const character = typed.character && findOwn(game.state.characters, 'character', faction, typed.character);
  return { fleet, strength: typed.strength ?? 0, character };
}

export function goWithout({ game, faction }: Turn, character: Character, order: Cited): void {
  const facts = { who: factionRef(faction), character: character.name, order: order.typed };
  game.emit('unaided', facts, secretTo(faction, order.at));
}

export const disembark: Preparing<'disembark'> = (turn, typed, order) => {
  const { game, faction } = turn;
  const { fleet, strength, character } = loadOf(turn, typed, order);
  if (strength > fleet.cargo) refuse(order, `${fleet.name} carries only ${fleet.cargo}`, 'Ask for less.');
  if (character && character.with !== fleet.id)
    refuse(order, `${character.name} is not on board ${fleet.name}`, 'Name a character that this fleet carries.');
  return () => {
    fleet.cargo -= strength;
    addToReserve(game, faction, strength, say('why.disembark', { fleet: fleet.name }), order.at);
    if (character) send(game, character, 'reserve', order.at);
  };
};

export const embark: Preparing<'embark'> = (turn, typed, order) => {
  const { game, faction } = turn;
  const { fleet, strength, character } = loadOf(turn, typed, order);
  const room = fleet.strength - fleet.cargo;
  if (strength > room)
    refuse(order, `${fleet.name} has room for only ${room}`, 'A fleet carries at most its own strength.');
  checkReserve(turn, strength, order);
  if (character && !isLost(character)) checkInReserve(character, order);
  return () => {
    fleet.cargo += strength;
    addToReserve(game, faction, -strength, say('why.embark', { fleet: fleet.name }), order.at);
    if (character && isLost(character)) goWithout(turn, character, order);
    else if (character) send(game, character, fleet, order.at);
  };
};
