import { findFaction } from '../../../engine/names.ts';
import { askOutcome } from '../../../engine/outcome.ts';
import { askAny } from '../../../kit/orders/ask-any.ts';
import type { Outcome } from '../../../model/battle.ts';
import { fail } from '../../../model/diagnostic.ts';
import { factionRef, say } from '../../../model/phrase.ts';
import { factionOptions } from '../../../model/prompt.ts';
import type { Kind } from '../../../model/question.ts';
import { charactersNamed, type PlanetaryEntry } from '../entries.ts';
import { charactersOf } from '../forces.ts';
import type { RaidKind } from '../nouns.ts';
import { assetOptions } from '../picks.ts';
import type { Asset, Pair, Raid, Target } from '../pieces.ts';
import { lapse } from '../turn.ts';
import type { PlanetaryGame } from '../types.ts';
import type { Attempt, CovertPlan, Planner } from './turn.ts';

interface RaidContext extends Pair {
  readonly mission: RaidKind;
  /** Those of both factions, wherever they are. */
  readonly characters: readonly Asset[];
}

/** Gives the characters that fought. */
export const raidKind: Kind<RaidContext, string[], PlanetaryEntry> = {
  name: 'raid',
  judge({ own }, { against, characters }, names) {
    if (own.against && findFaction(names, own.against) !== against)
      fail(
        'illegal-result',
        own.against.at,
        `This mission is not against "${own.against.value}".`,
        'Remove "against".',
      );
    return charactersNamed(own.characters, characters);
  },
  *compose({ mission, by, against, characters }) {
    const outcome = yield* askOutcome(factionOptions([by, against]));
    if (mission !== 'recon' || outcome['result'] === 'void') return outcome;
    return { ...outcome, characters: yield* askAny(say('ask.fought'), assetOptions(characters)) };
  },
};

interface RaidResult {
  readonly end: 'won' | 'lost' | 'void';
  readonly fought: readonly string[];
}

const endOf = ({ result, winners }: Outcome, by: string): RaidResult['end'] =>
  result === 'void' ? 'void' : winners.includes(by) ? 'won' : 'lost';

function play(game: PlanetaryGame, { mission, by, target: { faction: against } }: Raid): RaidResult {
  const between = [by, against];
  const characters = charactersOf(game, between);
  const result = game.battle({
    between,
    mission,
    marks: { by },
    name: say('battle.raid', { mission: say(`mission.${mission}`), by: factionRef(by), against: factionRef(against) }),
    audience: between,
    fits: (entry) => entry.mission !== undefined,
    kind: raidKind,
    context: { mission, by, against, characters },
  });
  return { end: endOf(result, by), fought: result.answer };
}

const isGone = (game: PlanetaryGame, { army }: Target): boolean => army !== undefined && !game.state.armies.holds(army);

/** Plays every faction's mission of one plan, as a batch. */
export function playRaids(game: PlanetaryGame, turns: readonly Planner[], planOf: (turn: Planner) => CovertPlan) {
  const raids = turns.flatMap((turn) => {
    const { raid } = planOf(turn);
    if (!raid || !isGone(game, raid.target)) return raid ?? [];
    lapse(turn, raid.order, 'army-gone');
    return [];
  });
  game.state.thisRound.raids = raids;
  const results = new Map(game.all(raids, (raid) => [raid.by, play(game, raid)] as const));
  game.state.thisRound.raids = [];
  return results;
}

/** The attempts of a plan that go ahead once its mission is played. The others lapse. */
export function goingAhead(
  game: PlanetaryGame,
  turn: Planner,
  plan: CovertPlan,
  allowance: number,
  result?: RaidResult,
) {
  const { attempts, raid } = plan;
  const earnsAttempt = raid !== undefined && raid.mission !== 'sabotage';
  const allowed = allowance - (earnsAttempt && result?.end === 'lost' ? 1 : 0);
  const going: Attempt[] = [];
  attempts.forEach((attempt, index) => {
    if (isGone(game, attempt.target)) lapse(turn, attempt.order, 'army-gone');
    else if (index >= allowed) lapse(turn, attempt.order, 'allowance');
    else going.push(attempt);
  });
  if (earnsAttempt && result?.end === 'won')
    going.push({ ...raid, verb: raid.mission === 'recon' ? 'scout' : 'spy', number: 'bonus', character: undefined });
  return going;
}
