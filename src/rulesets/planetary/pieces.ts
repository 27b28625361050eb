import type { Location } from '../../model/node.ts';
import type { Installation, Mission, RaidKind } from './nouns.ts';

/** An army, a fleet or a character. */
export interface Asset {
  readonly id: string;
  readonly name: string;
  readonly faction: string;
}

export interface Army extends Asset {
  at: string;
  strength: number;
  markers: number;
}

export interface Fleet extends Asset {
  strength: number;
  cargo: number;
}

export type Status = 'reserve' | 'army' | 'fleet' | 'missing' | 'dead';

export interface Character extends Asset {
  readonly covert: boolean;
  status: Status;
  with: string | null;
}

/** What a faction brings when it joins. */
export interface StartingForces {
  readonly reserve: number;
  readonly fleets: readonly Fleet[];
  readonly characters: readonly Character[];
}

export interface Intelligence {
  readonly round: number;
  readonly to: string;
  readonly about: string;
  readonly strength?: number;
  readonly 'five-or-more'?: boolean;
  readonly reserve?: number;
  readonly characters?: readonly string[];
}

/** An army or an installation at which another faction aims a scout, a spy or a saboteur. */
export interface Target {
  readonly faction: string;
  readonly at: string;
  readonly army?: Army | undefined;
  /** What sabotage would disable. */
  readonly part?: Installation | undefined;
}

export interface Raid {
  readonly mission: RaidKind;
  readonly by: string;
  readonly target: Target;
}

export interface Pair {
  readonly by: string;
  readonly against: string;
}

/** An offensive that has been opened. */
export interface Front {
  readonly tile: string;
  readonly army: Army;
  /** The fleet that dropped it. */
  readonly fleet: Fleet | undefined;
  readonly joiners: readonly Army[];
  readonly callsReserves: boolean;
  /** The attacker's faction, then those that defended at the opening. */
  readonly between: readonly string[];
  /** Each with the pairs that may play it. */
  readonly missions: ReadonlyMap<Mission, readonly Pair[]>;
  readonly cause: Location;
}

export interface Offensive {
  readonly faction: string;
  readonly army: string;
  readonly attack: number;
  readonly defence: ReadonlyMap<string, number>;
  readonly captured: boolean;
  /** The factions that had a force in it. */
  readonly witnesses: readonly string[];
}

export interface StrengthChange {
  readonly why: 'demobilised' | 'disbanded' | 'unpaid' | 'mishap' | 'battle' | 'landing' | 'umpire';
  readonly cause?: Location | undefined;
}

/** The parts of a force's effective strength. */
export type StrengthTerms = Partial<
  Record<'strength' | 'distance' | 'drop' | 'share' | 'fleets' | 'floor' | Mission, number>
>;
