import { findPlace } from '../../../engine/names.ts';
import { mapAll } from '../../../model/diagnostic.ts';
import { sum } from '../../../model/figures.ts';
import type { Located } from '../../../model/node.ts';
import { keys, type offenceVerbs } from '../keys.ts';
import { findOwn, newUnit } from '../naming.ts';
import type { Mission } from '../nouns.ts';
import { refuse, type Cited, type Judge, type Procedure, type Turn } from '../procedure.ts';
import type { Army, Character, Fleet } from '../types.ts';
import { DROP_COST, marchCost } from './strength.ts';

export type Verbs = typeof offenceVerbs;

export interface Landing {
  readonly fleet: Fleet;
  readonly name: Located<string>;
  readonly characters: readonly Character[];
}

/** An order that has been judged and is yet to be opened. A dropped army is not on the board until then. */
export interface Assault {
  readonly army: Army;
  readonly tile: string;
  readonly landing: Landing | undefined;
  readonly missions: readonly Mission[] | undefined;
  readonly order: Cited;
}

export interface Attacker extends Turn {
  readonly assaults: Assault[];
}

function targetOf({ game, faction }: Turn, typed: Located<string>, order: Cited): string {
  const tile = findPlace(game.names, typed);
  if (game.ownerOf(tile) === faction)
    refuse(order, `"${typed.value}" is its own tile`, 'Name a tile that is neutral or held by another faction.');
  return tile;
}

const attack: Judge<Attacker, Verbs['attack']> = (turn, { army: name, at, missions }, order) => {
  const { game, faction, assaults } = turn;
  const army = findOwn(game.state.armies, 'army', faction, name);
  const tile = targetOf(turn, at, order);
  if (army.markers > 0)
    refuse(
      order,
      `${army.name} has a battle marker`,
      'An army loses one marker a round, and attacks once it has none.',
    );
  if (assaults.some((assault) => assault.army === army))
    refuse(order, `${army.name} has an order already`, 'Give each army one order at most.');
  if (army.strength <= marchCost(game, army, tile))
    refuse(
      order,
      `"${at.value}" is too far for ${army.name}, which would arrive with no strength`,
      'Each tile beyond the first costs 2, or 1 with a working spaceport within 3 tiles of the target.',
    );
  return () => void assaults.push({ army, tile, landing: undefined, missions, order });
};

function passengersOf(turn: Attacker, fleet: Fleet, typed: readonly Located<string>[], order: Cited): Character[] {
  const characters = mapAll(typed, (name) => {
    const character = findOwn(turn.game.state.characters, 'character', turn.faction, name);
    if (character.with !== fleet.id)
      refuse(order, `${character.name} is not on board ${fleet.name}`, 'Embark it in the preparation stage.');
    if (turn.assaults.some(({ landing }) => landing?.characters.includes(character)))
      refuse(order, `${character.name} is in another drop`, 'A character goes with one drop at most.');
    return character;
  });
  return [...new Set(characters)];
}

const drop: Judge<Attacker, Verbs['drop']> = (turn, typed, order) => {
  const { game, faction, assaults } = turn;
  const { strength, missions } = typed;
  const fleet = findOwn(game.state.fleets, 'fleet', faction, typed.fleet);
  const unit = newUnit(game.state, 'army', faction, typed.army);
  const tile = targetOf(turn, typed.at, order);
  if (assaults.some(({ army }) => army.id === unit.id))
    refuse(order, `another drop is called "${unit.name}"`, 'Give each new army a name of its own.');
  const left = fleet.cargo - sum(assaults.map(({ army, landing }) => (landing?.fleet === fleet ? army.strength : 0)));
  if (strength > left) refuse(order, `${fleet.name} has only ${left} left to drop`, 'Drop no more than is on board.');
  if (strength <= DROP_COST)
    refuse(order, 'it would land with no strength', `A drop costs ${DROP_COST}, so drop ${DROP_COST + 1} or more.`);
  const landing = { fleet, name: typed.army, characters: passengersOf(turn, fleet, typed.characters, order) };
  return () =>
    void assaults.push({ army: { ...unit, at: tile, strength, markers: 0 }, tile, landing, missions, order });
};

export const offence: Procedure<Attacker, Verbs> = {
  stage: 'offence',
  schema: keys.stages.offence,
  steps: [{ id: 'attack', verbs: [['attack', 'drop']] }],
  judges: { attack, drop },
  judgedOnArrival: true,
  begin: (game) => (faction) => ({ game, faction, assaults: [] }),
};
