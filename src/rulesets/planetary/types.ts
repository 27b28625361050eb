import type { HexBoard } from '../../boards/hex.ts';
import type { Game } from '../../engine/game.ts';
import type { Options, RuleTypes, Sight } from '../../engine/rule-set.ts';
import type { Events } from './events.ts';
import type { keys } from './keys.ts';
import type { Installation, Terrain } from './nouns.ts';
import type { Army, Character, Fleet, Front, Intelligence, Offensive, Outfit, Raid } from './pieces.ts';
import type { Armies, Register } from './register.ts';
import type { Shown } from './shown.ts';

export type * from './pieces.ts';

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
