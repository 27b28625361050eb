import type { HexBoard } from '../../boards/hex.ts';
import type { Game } from '../../engine/game.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Options, RuleTypes } from '../../engine/rule-types.ts';
import type { Armies, Assets } from './assets.ts';
import type { Events } from './events.ts';
import type { keys } from './keys.ts';
import type { Installation, Terrain } from './nouns.ts';
import type { Army, Character, Fleet, Front, Intelligence, Offensive, StartingForces, Raid } from './pieces.ts';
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
export type GameView = Pick<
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

export interface World {
  readonly armies: Armies;
  readonly fleets: Assets<Fleet>;
  readonly characters: Assets<Character>;
  readonly installations: Map<string, Installation>;
  /** Ids that no new army, fleet or character may take, each with what it names, such as "a tile". */
  readonly reservedNames: Map<string, string>;
  /** Of the factions that have yet to join. */
  readonly startingForces: Map<string, StartingForces>;
  readonly intelligence: Intelligence[];
  thisRound: ThisRound;
}

export interface ThisRound {
  readonly disabled: Map<string, readonly Installation[]>;
  readonly offensives: Map<string, Offensive>;
  /** Armies that were demobilised away. */
  readonly stoodDown: Map<string, Army>;
  /** Armies that a mutiny destroyed. */
  readonly lostToMutiny: Map<string, Army>;
  /** Characters that made an attempt. */
  readonly agents: Set<Character>;
  readonly scrapped: Set<string>;
  /** Those whose games are awaited. */
  raids: readonly Raid[];
  fronts: readonly Front[];
}
