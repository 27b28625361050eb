import { hexesWithin } from '../../../boards/distance.ts';
import type { Mission } from '../nouns.ts';
import type { Pair } from '../pieces.ts';
import { neighboursHeld, workingNear, works } from '../tiles.ts';
import type { GameView } from '../types.ts';
import { distanceOf, helpingSpaceports, type LineUp, type MissionEffect } from './strength.ts';

export const SUPPLIERS = ['manufactorum', 'spaceport', 'hive-city'] as const;

/** Whether every faction in the battle plays it, and so any can win. */
export const isFreeForAll = (mission: Mission): boolean => mission === 'major-battle' || mission === 'custom';

function canBlockade(game: GameView, tile: string, battle: LineUp, { by, against }: Pair): boolean {
  const comesFar = battle.defenders.some(({ army }) => army?.faction === against && distanceOf(game, army, tile) >= 2);
  const isBase = (each: string) =>
    game.state.armies.at(each).some(({ faction }) => faction === by) ||
    (game.ownerOf(each) === by && works(game, each, 'spaceport'));
  const isExposed = (spaceport: string) => hexesWithin(game.setting.board, spaceport, 4).some(isBase);
  return comesFar && helpingSpaceports(game, against, tile).some(isExposed);
}

/** Who may play a mission against whom, in order. `between` starts with the attacker's faction. */
export function pairsFor(
  game: GameView,
  mission: Mission,
  tile: string,
  battle: LineUp,
  between: readonly string[],
): Pair[] {
  const attacker = battle.attacker.faction;
  const forward = between.slice(1).map((against) => ({ by: attacker, against }));
  const bothWays = [...forward, ...forward.map(({ by, against }) => ({ by: against, against: by }))];
  switch (mission) {
    case 'spaceport-blockade':
      return forward.filter((pair) => canBlockade(game, tile, battle, pair));
    case 'kill-the-hq':
      return bothWays;
    case 'cut-supply-lines':
      return bothWays.filter(({ against }) => workingNear(game, against, tile, 2, ...SUPPLIERS).length === 0);
    case 'secure-retreat':
      return neighboursHeld(game, attacker, tile).length === 0 ? forward : [];
    default:
      return forward;
  }
}

/** How a game ended, unless it was void. */
export interface MissionResult extends Pair {
  readonly mission: Mission;
  /** Absent for a draw. */
  readonly winner: string | undefined;
  /** Per cent, by faction. */
  readonly casualties: ReadonlyMap<string, number>;
  readonly strength: ReadonlyMap<string, number>;
}

type Effect = Omit<MissionEffect, 'mission'>;
type Die = (sides: number) => number;

function majorBattle(winner: string, casualties: MissionResult['casualties'], die: Die): Effect[] {
  const routed = [...casualties].filter(([faction, lost]) => faction !== winner && lost > 75);
  return [
    { faction: winner, strength: 2, losses: (casualties.get(winner) ?? 100) < 25 ? -die(2) : 0 },
    ...routed.map(([faction]) => ({ faction, losses: 1 })),
  ];
}

function effectsIn({ mission, by, against, winner, casualties, strength }: MissionResult, die: Die): Effect[] {
  if (mission === 'custom') return Array.from(strength, ([faction, change]) => ({ faction, strength: change }));
  if (mission === 'kill-the-hq') return [{ faction: against, strength: winner === by ? -die(3) : die(3) }];
  if (winner === undefined) return [];
  if (mission === 'major-battle') return majorBattle(winner, casualties, die);
  if (winner !== by) return [{ faction: by, strength: -1 }];
  if (mission === 'secure-retreat') return [{ faction: by, losses: -die(2) }];
  return [
    mission === 'spaceport-blockade' ? { faction: against, blockaded: true } : { faction: against, strength: -1 },
  ];
}

/** What a game does to its offensive. `die` is called if the outcome needs one. */
export const effectsOf = (result: MissionResult, die: Die): MissionEffect[] =>
  effectsIn(result, die).map((effect) => ({ ...effect, mission: result.mission }));
