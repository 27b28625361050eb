import { hexesWithin } from '../../../boards/distance.ts';
import { boardOrder } from '../../../boards/hex.ts';
import * as takes from '../../../kit/orders/takes.ts';
import { refuse, verbsFor, type Cited, type FieldReply } from '../../../kit/orders/verb.ts';
import { mapAll } from '../../../model/diagnostic.ts';
import { sum } from '../../../model/figures.ts';
import type { Located, WrittenKeys } from '../../../model/node.ts';
import { say } from '../../../model/phrase.ts';
import { askYesNo, placeOptions, type Steps } from '../../../model/prompt.ts';
import { newName, ownArmy, ownCharacter, ownFleet, points, tile } from '../fields.ts';
import { missionList } from '../keys.ts';
import { newAsset } from '../naming.ts';
import { MISSIONS, type Mission } from '../nouns.ts';
import { askMissions } from '../picks.ts';
import type { Army, Character, Fleet } from '../pieces.ts';
import { planetaryStage } from '../stage.ts';
import type { PlanetaryTurn } from '../turn.ts';
import { DROP_COST, marchCost } from './strength.ts';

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

export interface Attacker extends PlanetaryTurn {
  readonly assaults: Assault[];
}

const verb = verbsFor<Attacker>();

/** A tile to attack, from those that are worth trying. Bots like a fight. */
const target = (tiles: (turn: PlanetaryTurn, keys: WrittenKeys) => Iterable<string>) =>
  tile(
    'target',
    (turn: PlanetaryTurn, keys) =>
      placeOptions(tiles(turn, keys)).map((option) => ({
        ...option,
        weight: turn.game.ownerOf(option.value) === null ? 1 : 5,
      })),
    ({ game, faction }, at) =>
      game.ownerOf(at) === faction
        ? refuse(`"${at}" is its own tile`, 'Name a tile that is neutral or held by another faction.')
        : at,
  );

/** Even beside a spaceport, no army goes further than its strength. */
const inReach = target(({ game: { setting, state }, faction }, keys) => {
  const army = state.armies.of(faction).find(({ id }) => id === keys['army']);
  return army?.markers === 0 ? hexesWithin(setting.board, army.at, army.strength).sort(boardOrder(setting.board)) : [];
});

const anywhere = target(({ game: { setting, state }, faction }, keys) => {
  const fleet = state.fleets.of(faction).find(({ id }) => id === keys['fleet']);
  return fleet && fleet.cargo >= Number(keys['strength']) ? setting.board.hexes.keys() : [];
});

function* askProposal(): Steps<FieldReply> {
  return (yield* askYesNo(say('ask.propose'))) ? yield* askMissions(MISSIONS) : undefined;
}

const missions = {
  schema: missionList.optional(),
  find: (typed: Mission[] | undefined) => typed,
  trials: () => [undefined],
  ask: askProposal,
  askBlind: askProposal,
};

const attack = verb({
  weight: 15,
  fields: { army: ownArmy, at: inReach, missions },
  check({ game, assaults }, { army, at }) {
    if (army.markers > 0)
      refuse(`${army.name} has a battle marker`, 'An army loses one marker a round, and attacks once it has none.');
    if (assaults.some((assault) => assault.army === army))
      refuse(`${army.name} has an order already`, 'Give each army one order at most.');
    if (army.strength <= marchCost(game, army, at))
      refuse(
        `"${at}" is too far for ${army.name}, which would arrive with no strength`,
        'Each tile beyond the first costs 2, or 1 with a working spaceport within 3 tiles of the target.',
      );
  },
  effect: ({ assaults }, { army, at, missions }, order) =>
    assaults.push({ army, tile: at, landing: undefined, missions, order }),
});

const isDropping = ({ assaults }: Attacker, id: string): boolean => assaults.some(({ army }) => army.id === id);

function checkPassenger({ assaults }: Attacker, fleet: Fleet, character: Character): void {
  if (character.with !== fleet.id)
    refuse(`${character.name} is not on board ${fleet.name}`, 'Embark it in the preparation stage.');
  if (assaults.some(({ landing }) => landing?.characters.includes(character)))
    refuse(`${character.name} is in another drop`, 'A character goes with one drop at most.');
}

const drop = verb({
  weight: 9,
  fields: {
    fleet: ownFleet,
    strength: points({ question: 'strength', leaning: 'high' }),
    army: newName('army-name', isDropping),
    at: anywhere,
    characters: takes.several(ownCharacter('passengers')),
    missions,
  },
  check(turn, { fleet, strength, army, characters }) {
    const dropped = newAsset(turn.game.state, 'army', turn.faction, army);
    if (isDropping(turn, dropped.id))
      refuse(`another drop is called "${dropped.name}"`, 'Give each new army a name of its own.');
    const left =
      fleet.cargo - sum(turn.assaults.map((each) => (each.landing?.fleet === fleet ? each.army.strength : 0)));
    if (strength > left) refuse(`${fleet.name} has only ${left} left to drop`, 'Drop no more than is on board.');
    if (strength <= DROP_COST)
      refuse('it would land with no strength', `A drop costs ${DROP_COST}, so drop ${DROP_COST + 1} or more.`);
    mapAll(characters, (character) => checkPassenger(turn, fleet, character));
    return { dropped };
  },
  effect({ assaults }, { dropped, fleet, strength, army: name, at, characters, missions }, order) {
    const army = { ...dropped, at, strength, markers: 0 };
    assaults.push({ army, tile: at, landing: { fleet, name, characters }, missions, order });
  },
});

export const offence = planetaryStage<Attacker>(
  { id: 'offence', verbs: { attack, drop }, steps: [{ id: 'attack', verbs: [['attack', 'drop']] }] },
  () => ({ assaults: [] }),
);
