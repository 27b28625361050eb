import type { StarSystem } from '../../boards/systems.ts';
import type { Game } from '../../engine/game.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { RuleTypes } from '../../engine/rule-types.ts';
import type { Location } from '../../model/node.ts';
import type { Phrase, Ref } from '../../model/phrase.ts';
import type { keys } from './keys.ts';
import type { Surface, World } from './worlds.ts';

/** What never changes of a planet. */
export interface Planet {
  readonly system: string;
  /** The faction whose Home World it is. */
  readonly home: string | undefined;
  /** As the set-up gives it. */
  readonly surface: Surface | undefined;
}

/** In Invasion and System War, the side that holds the map and the side that comes to take it. */
export interface Siege {
  readonly defenders: string;
  readonly invaders: string;
  /** The prize of a System War. */
  readonly forge: string | undefined;
}

export interface Setting {
  readonly systems: ReadonlyMap<string, StarSystem>;
  readonly planets: ReadonlyMap<string, Planet>;
  readonly sides: readonly [string, string];
  /** `armoury` is what the faction starts with, if it has a figure of its own. */
  readonly members: ReadonlyMap<string, { readonly side: string; readonly armoury: number | undefined }>;
  readonly siege: Siege | undefined;
  /** In Domination, the Honour that wins. */
  readonly goal: number | undefined;
}

interface Progress {
  readonly worlds: Map<string, World>;
  attacker: string | null;
  chooser: string | null;
  /** The side that attacked last round, if it lost more battles than it won. */
  beatenAttacker: string | null;
}

/** `surface` is whether it still has one. */
export type ShownPlanet = Omit<World, 'surface'> & { readonly side: string | null; readonly surface: boolean };

interface Shown {
  readonly attacker: string | null;
  readonly chooser: string | null;
  readonly sides: Readonly<Record<string, { readonly planets: number }>>;
  readonly factions: Readonly<Record<string, { readonly planets: number }>>;
  readonly places: Readonly<Record<string, ShownPlanet>>;
}

/** What going to a planet amounts to, whichever verb was typed. */
export type Aim = 'attack' | 'defend' | 'contest' | 'claim';

interface Events {
  initiative: { side: Ref; chooser: Ref | null; fixed: boolean };
  deployed: { who: Ref; place: Ref; aim: Aim };
  stake: { place: Ref; hex: string; ground: Phrase };
  unopposed: { side: Ref; place: Ref };
  stalemate: { place: Ref };
  held: { side: Ref; place: Ref; occupied: boolean };
  occupied: { side: Ref; place: Ref; landing: boolean };
  ground: { side: Ref; place: Ref; ground: Phrase; kept: boolean };
  freed: { side: Ref | null; place: Ref };
  razed: { side: Ref; place: Ref; type: Phrase };
  spared: { side: Ref; place: Ref };
  fortified: { who: Ref; place: Ref; defence: number };
  restored: { who: Ref; place: Ref };
  triumph: { side: Ref; by: 'conquest' | 'forge' | 'endurance' | 'honour' };
}

export interface SubSector extends RuleTypes {
  keys: typeof keys;
  setting: Setting;
  state: Progress;
  shown: Shown;
  events: Events;
}

export type SectorGame = Game<SubSector>;
export type SectorSight = Sight<SubSector>;

/** A planet that somebody chose this round. */
export interface Front {
  readonly planet: string;
  /** The attackers and then the defenders, each in listed order. */
  readonly factions: string[];
  /** The hex at stake, on an Occupied surface. */
  readonly hex: string | undefined;
  /** The first order that named it. */
  readonly at: Location;
}

/** How a front ended. */
export interface FrontResult {
  readonly front: Front;
  /** The side that won or came alone; null after a draw. */
  readonly victor: string | null;
  readonly fought: boolean;
  readonly cause: Location;
}
