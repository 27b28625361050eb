import type { HexBoard } from '../../boards/hex.ts';
import type { Game } from '../../engine/game.ts';
import type { Options, RuleTypes, Sight } from '../../engine/rule-set.ts';
import type { Location } from '../../model/node.ts';
import type { Events } from './events.ts';
import type { keys } from './keys.ts';
import type { Installation, Mission, RaidKind, Terrain } from './nouns.ts';
import type { Armies, Register } from './register.ts';
import type { Shown } from './shown.ts';

export interface Planetary extends RuleTypes {
  keys: typeof keys;
  setting: Setting;
  state: World;
  shown: Shown;
  events: Events;
}

export type PlanetaryGame = Game<Planetary>;
export type HouseRules = Options<Planetary>;
export type PlanetarySight = Sight<Planetary>;

/** What orders act on: the campaign itself, or a copy of one faction's view of it. */
export type Theatre = Pick<
  PlanetaryGame,
  'setting' | 'state' | 'options' | 'names' | 'ownerOf' | 'placesOf' | 'setOwner' | 'figure' | 'post' | 'emit'
>;

export interface Setting {
  readonly board: HexBoard;
  readonly tiles: ReadonlyMap<string, Tile>;
}

export interface Tile {
  readonly terrain: Terrain;
  readonly name: string | undefined;
  readonly label: string | undefined;
}

export interface Unit {
  readonly id: string;
  readonly name: string;
  readonly faction: string;
}

export interface Army extends Unit {
  at: string;
  strength: number;
  markers: number;
}

export interface Fleet extends Unit {
  strength: number;
  cargo: number;
}

export type Status = 'reserve' | 'army' | 'fleet' | 'missing' | 'dead';

export interface Character extends Unit {
  readonly covert: boolean;
  status: Status;
  with: string | null;
}

/** What a faction brings when it joins. */
export interface Outfit {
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

/** An army or an installation that another faction has designs on. */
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

export interface World {
  readonly armies: Armies;
  readonly fleets: Register<Fleet>;
  readonly characters: Register<Character>;
  readonly installations: Map<string, Installation>;
  /** What each id that no army, fleet or character may take is the name of. */
  readonly reservedNames: Map<string, string>;
  /** Of the factions that have yet to join. */
  readonly outfits: Map<string, Outfit>;
  readonly intelligence: Intelligence[];
  thisRound: ThisRound;
}

export interface ThisRound {
  readonly disabled: Map<string, readonly Installation[]>;
  readonly offensives: Map<string, Offensive>;
  /** Armies that were demobilised away. */
  readonly stoodDown: Map<string, Army>;
  /** Armies that a mutiny destroyed. */
  readonly mobbed: Map<string, Army>;
  /** Characters that made an attempt. */
  readonly agents: Set<Character>;
  readonly scrapped: Set<string>;
  /** Those whose games are awaited. */
  raids: readonly Raid[];
  fronts: readonly Front[];
}
