import * as takes from '../../../kit/orders/takes.ts';
import { refuse, type Cited, type VerbValues } from '../../../kit/orders/verb.ts';
import { toId } from '../../../model/id.ts';
import { lookUp } from '../../../model/name-match.ts';
import type { Located } from '../../../model/node.ts';
import { placeOptions } from '../../../model/prompt.ts';
import { ownCharacter, tile } from '../fields.ts';
import { fleetStrength, isLost } from '../forces.ts';
import { findAsset } from '../naming.ts';
import { PARTS, type Installation, type RaidKind } from '../nouns.ts';
import { armyOptions } from '../picks.ts';
import type { Character, Target } from '../pieces.ts';
import { countWorking } from '../tiles.ts';
import type { PlanetaryTurn } from '../turn.ts';
import { checkInReserve, verb, type Attempt, type CovertPlan, type Planner } from './turn.ts';

export const scoutAllowance = ({ game, faction }: PlanetaryTurn): number =>
  countWorking(game, faction, 'spaceport') +
  countWorking(game, faction, 'hive-city') +
  Math.floor(fleetStrength(game, faction) / 3);

export const spyAllowance = ({ game, faction }: PlanetaryTurn): number =>
  countWorking(game, faction, 'hive-city') + Math.floor(game.figure(faction, 'reserve') / 3);

export const scoutsLeft = (turn: Planner): number => scoutAllowance(turn) - turn.scouting.attempts.length;
export const spiesLeft = (turn: Planner): number => spyAllowance(turn) - turn.spying.attempts.length;

const enemyArmy = takes.thing({
  question: 'enemy',
  among: ({ game, faction }: PlanetaryTurn) =>
    armyOptions(game.state.armies.all().filter((army) => army.faction !== faction)),
  find(typed, { game: { state }, faction }): Target {
    const army = state.thisRound.stoodDown.get(toId(typed.value)) ?? findAsset(state.armies, 'army', typed);
    if (army.faction === faction) refuse(`${army.name} is its own army`, "Name another faction's army.");
    return { faction: army.faction, at: army.at, army };
  },
});

const enemyTile = tile(
  'installation-tile',
  ({ game }: PlanetaryTurn) => placeOptions(game.state.installations.keys()),
  ({ game, faction }, at): Target => {
    const owner = game.ownerOf(at);
    const hint = 'Name a tile that another faction holds and that has an installation.';
    if (owner === null || owner === faction) refuse(`"${at}" is not another faction's`, hint);
    if (!game.state.installations.has(at)) refuse(`"${at}" has no installation`, hint);
    return { faction: owner, at };
  },
);

const agent = takes.optional(ownCharacter('agent'));
const part = takes.optional(takes.word(PARTS, { prefix: 'installation', spellings: { bastion: 'command-bastion' } }));

/** A name that stands alone, as in `spy F1`, is read as `army`, so that takes a tile too. */
const armyOrTile = {
  army: takes.optional({
    ...enemyArmy,
    find: (typed: Located<string>, turn: PlanetaryTurn) =>
      (lookUp(turn.names.place, typed.value) ? enemyTile : enemyArmy).find(typed, turn),
  }),
  at: takes.optional(enemyTile),
};

function spyTarget({ army, at }: VerbValues<typeof armyOrTile>): Target {
  return (
    (army && at ? undefined : (army ?? at)) ??
    refuse('it must have exactly one target', 'Give either "army:" or "at:".')
  );
}

function sabotageTarget({ game }: PlanetaryTurn, target: Target, part: Installation | undefined): Target {
  const standing = game.state.installations.get(target.at);
  if (standing === 'hive-city' && !part)
    refuse(`"${target.at}" is a hive city`, `Add "part:" with one of ${PARTS.join(', ')}.`);
  if (standing !== 'hive-city' && part) refuse(`"${target.at}" is not a hive city`, 'Remove "part".');
  return { ...target, part: part ?? standing };
}

function checkAllowance({ attempts }: CovertPlan, allowance: number, earnedBy: string): void {
  if (attempts.length >= allowance)
    refuse(`it is over the allowance of ${allowance}`, `A faction has one attempt for each ${earnedBy}.`);
}

function checkSpy(turn: Planner, target: Target, character: Character | undefined) {
  checkAllowance(turn.spying, spyAllowance(turn), 'hive city and each full 3 in reserve, between spies and saboteurs');
  if (character && !character.covert)
    refuse(`${character.name} is not covert`, 'Only a character with "covert: true" can go on an attempt.');
  if (character && !isLost(character)) checkInReserve(character);
  if (character && turn.spying.attempts.some((attempt) => attempt.character === character))
    refuse(`${character.name} is already on another attempt`, 'A character makes one attempt a round.');
  return { target };
}

function checkRaid({ raid }: CovertPlan, target: Target) {
  const hint = 'Each round a faction may play one recon mission, and one of espionage or sabotage.';
  return raid ? refuse(`"${raid.order.typed}" is ordered already`, hint) : { target };
}

const attempting = (verb: Attempt['verb'], plan: 'scouting' | 'spying') => ({
  isSpent: (turn: Planner) => (plan === 'scouting' ? scoutsLeft : spiesLeft)(turn) === 0,
  effect(turn: Planner, { target, character }: { target: Target; character?: Character | undefined }, order: Cited) {
    const { attempts } = turn[plan];
    const number = attempts.filter((attempt) => attempt.verb === verb).length + 1;
    attempts.push({ verb, by: turn.faction, number, target, character, order });
  },
});

const raiding = (mission: RaidKind, plan: 'scouting' | 'spying') => ({
  weight: 1,
  isSpent: (turn: Planner) => turn[plan].raid !== undefined,
  effect(turn: Planner, { target }: { target: Target }, order: Cited) {
    turn[plan].raid = { mission, by: turn.faction, target, order };
  },
});

export const covertVerbs = {
  scout: verb({
    weight: 6,
    fields: { army: enemyArmy },
    check(turn, { army }) {
      checkAllowance(
        turn.scouting,
        scoutAllowance(turn),
        'spaceport, each hive city and each full 3 of fleet strength',
      );
      return { target: army };
    },
    ...attempting('scout', 'scouting'),
  }),
  'recon-mission': verb({
    fields: { army: enemyArmy },
    check: (turn, { army }) => checkRaid(turn.scouting, army),
    ...raiding('recon', 'scouting'),
  }),
  spy: verb({
    fields: { ...armyOrTile, character: agent },
    forms: { 'spy-army': { army: enemyArmy, character: agent }, 'spy-tile': { at: enemyTile, character: agent } },
    check: (turn, values) => checkSpy(turn, spyTarget(values), values.character),
    ...attempting('spy', 'spying'),
  }),
  sabotage: verb({
    fields: { at: enemyTile, part, character: agent },
    check: (turn, { at, part, character }) => checkSpy(turn, sabotageTarget(turn, at, part), character),
    ...attempting('sabotage', 'spying'),
  }),
  'espionage-mission': verb({
    fields: armyOrTile,
    forms: { 'espionage-army': { army: enemyArmy }, 'espionage-tile': { at: enemyTile } },
    check: (turn, values) => checkRaid(turn.spying, spyTarget(values)),
    ...raiding('espionage', 'spying'),
  }),
  'sabotage-mission': verb({
    fields: { at: enemyTile, part },
    check: (turn, { at, part }) => checkRaid(turn.spying, sabotageTarget(turn, at, part)),
    ...raiding('sabotage', 'spying'),
  }),
};
