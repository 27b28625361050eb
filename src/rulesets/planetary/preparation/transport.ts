import * as takes from '../../../kit/orders/takes.ts';
import { refuse, type Cited } from '../../../kit/orders/verb.ts';
import { factionRef, say } from '../../../model/phrase.ts';
import { ownCharacter, ownFleet, points } from '../fields.ts';
import { addToReserve, isLost, secretTo, send } from '../forces.ts';
import type { Character } from '../pieces.ts';
import { countWorking } from '../tiles.ts';
import type { PlanetaryTurn } from '../turn.ts';
import { checkInReserve, checkReserve, verb } from './turn.ts';

const load = {
  fleet: ownFleet,
  strength: points({ optional: true, leaning: 'high' }),
  character: takes.optional(ownCharacter()),
};

function checkLoad({ game, faction }: PlanetaryTurn, isEmpty: boolean): void {
  if (countWorking(game, faction, 'spaceport') === 0)
    refuse(`${faction} has no spaceport`, 'Take or build a spaceport first.');
  if (isEmpty) refuse('it does not say what to move', 'Add "strength:", "character:" or both.');
}

export function goWithout({ game, faction }: PlanetaryTurn, character: Character, order: Cited): void {
  const facts = { who: factionRef(faction), character: character.name, order: order.typed };
  game.emit('unaided', facts, secretTo(faction, order.at));
}

export const disembark = verb({
  weight: 1,
  fields: load,
  check(turn, { fleet, strength, character }) {
    checkLoad(turn, !strength && !character);
    if (strength > fleet.cargo) refuse(`${fleet.name} carries only ${fleet.cargo}`, 'Ask for less.');
    if (character && character.with !== fleet.id)
      refuse(`${character.name} is not on board ${fleet.name}`, 'Name a character that this fleet carries.');
  },
  effect({ game, faction }, { fleet, strength, character }, { at }) {
    fleet.cargo -= strength;
    addToReserve(game, faction, strength, say('why.disembark', { fleet: fleet.name }), at);
    if (character) send(game, character, 'reserve', at);
  },
});

export const embark = verb({
  weight: 4,
  fields: load,
  check(turn, { fleet, strength, character }) {
    checkLoad(turn, !strength && !character);
    const room = fleet.strength - fleet.cargo;
    if (strength > room) refuse(`${fleet.name} has room for only ${room}`, 'A fleet carries at most its own strength.');
    checkReserve(turn, strength);
    if (character && !isLost(character)) checkInReserve(character);
  },
  effect(turn, { fleet, strength, character }, order) {
    fleet.cargo += strength;
    addToReserve(turn.game, turn.faction, -strength, say('why.embark', { fleet: fleet.name }), order.at);
    if (character && isLost(character)) goWithout(turn, character, order);
    else if (character) send(turn.game, character, fleet, order.at);
  },
});
