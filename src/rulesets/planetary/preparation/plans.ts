import { findPlace } from '../../../engine/names.ts';
import { toId } from '../../../model/id.ts';
import { lookUp } from '../../../model/name-match.ts';
import type { Located } from '../../../model/node.ts';
import type { Output } from '../../../schema/read.ts';
import { fleetStrength, isLost } from '../forces.ts';
import { findOwn, findUnit } from '../naming.ts';
import { PARTS, type RaidKind } from '../nouns.ts';
import { refuse, type Cited, type Effect, type Turn } from '../procedure.ts';
import { countWorking } from '../tiles.ts';
import type { Character, Target } from '../types.ts';
import { checkInReserve, type Attempt, type Plan, type Planner, type Preparing, type Verbs } from './turn.ts';

export const scoutAllowance = ({ game, faction }: Turn): number =>
  countWorking(game, faction, 'spaceport') +
  countWorking(game, faction, 'hive-city') +
  Math.floor(fleetStrength(game, faction) / 3);

export const spyAllowance = ({ game, faction }: Turn): number =>
  countWorking(game, faction, 'hive-city') + Math.floor(game.figure(faction, 'reserve') / 3);

function enemyArmy({ game: { state }, faction }: Turn, typed: Located<string>, order: Cited): Target {
  const army = state.thisRound.stoodDown.get(toId(typed.value)) ?? findUnit(state.armies, 'army', typed);
  if (army.faction === faction) refuse(order, `${army.name} is its own army`, "Name another faction's army.");
  return { faction: army.faction, at: army.at, army };
}

function enemyTile({ game, faction }: Turn, typed: Located<string>, order: Cited): Target {
  const at = findPlace(game.names, typed);
  const owner = game.ownerOf(at);
  const hint = 'Name a tile that another faction holds and that has an installation.';
  if (owner === null || owner === faction) refuse(order, `"${typed.value}" is not another faction's`, hint);
  if (!game.state.installations.has(at)) refuse(order, `"${typed.value}" has no installation`, hint);
  return { faction: owner, at };
}

function spyTarget(turn: Turn, typed: Output<Verbs['espionage-mission']>, order: Cited): Target {
  if ('value' in typed) return (lookUp(turn.game.names.place, typed.value) ? enemyTile : enemyArmy)(turn, typed, order);
  if (typed.army && !typed.at) return enemyArmy(turn, typed.army, order);
  if (typed.at && !typed.army) return enemyTile(turn, typed.at, order);
  refuse(order, 'it must have exactly one target', 'Give either "army:" or "at:".');
}

function sabotageTarget(turn: Turn, { at, part }: Output<Verbs['sabotage-mission']>, order: Cited): Target {
  const target = enemyTile(turn, at, order);
  const standing = turn.game.state.installations.get(target.at);
  if (standing === 'hive-city' && !part)
    refuse(order, `"${at.value}" is a hive city`, `Add "part:" with one of ${PARTS.join(', ')}.`);
  if (standing !== 'hive-city' && part) refuse(order, `"${at.value}" is not a hive city`, 'Remove "part".');
  return { ...target, part: part ?? standing };
}

function agentOf({ game, faction, spying }: Planner, typed: Located<string>, order: Cited): Character {
  const character = findOwn(game.state.characters, 'character', faction, typed);
  if (!character.covert)
    refuse(order, `${character.name} is not covert`, 'Only a character with "covert: true" can go on an attempt.');
  if (!isLost(character)) checkInReserve(character, order);
  if (spying.attempts.some((attempt) => attempt.character === character))
    refuse(order, `${character.name} is already on another attempt`, 'A character makes one attempt a round.');
  return character;
}

function planAttempt(
  turn: Planner,
  verb: Attempt['verb'],
  target: Target,
  order: Cited,
  agent?: Located<string>,
): Effect {
  const [{ attempts }, allowance, earnedBy] =
    verb === 'scout'
      ? [turn.scouting, scoutAllowance(turn), 'spaceport, each hive city and each full 3 of fleet strength']
      : [turn.spying, spyAllowance(turn), 'hive city and each full 3 in reserve, between spies and saboteurs'];
  if (attempts.length >= allowance)
    refuse(order, `it is over the allowance of ${allowance}`, `A faction has one attempt for each ${earnedBy}.`);
  const character = agent && agentOf(turn, agent, order);
  const number = attempts.filter((attempt) => attempt.verb === verb).length + 1;
  return () => void attempts.push({ verb, by: turn.faction, number, target, character, order });
}

function planRaid({ faction }: Turn, plan: Plan, mission: RaidKind, target: Target, order: Cited): Effect {
  if (plan.raid)
    refuse(
      order,
      `"${plan.raid.order.typed}" is ordered already`,
      'Each round a faction may play one recon mission, and one of espionage or sabotage.',
    );
  return () => void (plan.raid = { mission, by: faction, target, order });
}

export const scout: Preparing<'scout'> = (turn, { army }, order) =>
  planAttempt(turn, 'scout', enemyArmy(turn, army, order), order);

export const reconMission: Preparing<'recon-mission'> = (turn, { army }, order) =>
  planRaid(turn, turn.scouting, 'recon', enemyArmy(turn, army, order), order);

export const spy: Preparing<'spy'> = (turn, typed, order) =>
  planAttempt(turn, 'spy', spyTarget(turn, typed, order), order, 'value' in typed ? undefined : typed.character);

export const sabotage: Preparing<'sabotage'> = (turn, typed, order) =>
  planAttempt(turn, 'sabotage', sabotageTarget(turn, typed, order), order, typed.character);

export const espionageMission: Preparing<'espionage-mission'> = (turn, typed, order) =>
  planRaid(turn, turn.spying, 'espionage', spyTarget(turn, typed, order), order);

export const sabotageMission: Preparing<'sabotage-mission'> = (turn, typed, order) =>
  planRaid(turn, turn.spying, 'sabotage', sabotageTarget(turn, typed, order), order);
