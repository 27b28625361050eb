import type { Game } from '../../engine/game.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Own, RuleTypes } from '../../engine/rule-types.ts';
import type { BattleEntry } from '../../model/battle.ts';
import type { Fact, Ref, Term } from '../../model/phrase.ts';
import type { keys } from './keys.ts';

export const SECTIONS = ['vanguard', 'main', 'rearguard'] as const;
export type Section = (typeof SECTIONS)[number];
export type Entrance = 'start' | 'own-edge' | 'flank' | 'enemy-edge';
type Margin = 'decisive' | 'close' | 'draw';

/** Battle N is round N. Each is also a phase and a section of the rules page. */
export const BATTLES = ['vanguards', 'stray', 'main', 'retreat'] as const;
export type BattleId = (typeof BATTLES)[number];
export type Stop = BattleId | 'count';

export interface Item {
  readonly id: string;
  readonly name: string;
}

/** What it takes to name and value some of a unit's models. */
interface PricedUnit {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  /** Its models at set-up. */
  readonly strength: number;
  readonly speed: number;
}

export interface UnitPart {
  readonly unit: PricedUnit;
  readonly models: number;
}

/** A unit as its army lists it. */
export interface ListedUnit extends PricedUnit {
  readonly section: Section;
  readonly individual: boolean;
  readonly fortification: boolean;
  readonly commander: string | undefined;
  readonly items: readonly Item[];
}

export interface ArmyUnit extends ListedUnit {
  /** Its living models: those that pursued after battle 1, those that did after battle 3, and the rest. */
  readonly alive: Record<'chasing' | 'pursuing' | 'standing', number>;
  wounds: number;
  readonly spent: Set<string>;
  /** The last finished battle in which its standing models fought. Until there is one, the unit is secret. */
  stood: BattleId | undefined;
}

/** A body of troops in a battle. That it is there tells nothing of its units. */
export interface Force {
  readonly faction: string;
  readonly force: Section | 'pursuers';
  readonly enters: Entrance;
}

export interface Engagement {
  readonly status: 'pending' | 'fought' | 'unfought';
  readonly winner: string | null;
  readonly forces: readonly Force[];
}

/** How the campaign has gone, which everyone may know. */
export interface Course {
  /** The battles so far, and the next stop if that is already known. */
  readonly way: Stop[];
  readonly battles: Partial<Record<BattleId, Engagement>>;
  /** The faction that pursued after battle 1. */
  chaser: string | null;
}

interface VanguardState {
  readonly armies: Map<string, ArmyUnit[]>;
  readonly course: Course;
  /** The units that have a part in the battle now pending. */
  readonly awaited: Map<ArmyUnit, Entrance>;
  readonly counts: Map<string, Term[]>;
  verdict: Margin | null;
}

export interface ShownUnit extends Omit<ListedUnit, 'id' | 'items' | 'commander'> {
  readonly commander: string | null;
  readonly models: number;
  readonly pursuers: number;
  readonly wounds: number;
  /** The ids of those not yet used. */
  readonly items: readonly string[];
  readonly itemNames: readonly string[];
  readonly enters: Entrance | null;
  /** The models that it has for the battle now pending. */
  readonly fields: number;
}

export interface ShownArmy {
  readonly units: Readonly<Record<string, ShownUnit>>;
  readonly count?: number;
  readonly counted?: readonly Term[];
}

export interface Shown {
  readonly fought: readonly number[];
  readonly verdict: Margin | null;
  readonly course: Course;
  readonly factions: Readonly<Record<string, ShownArmy>>;
}

type Units = { who: Ref; units: Fact[] };

interface Events {
  mustered: { who: Ref[]; size: number };
  listed: Units & { section: Section; worth: number };
  deployed: Units & { force: Force['force']; worth: number };
  arrived: { who: Ref; unit: Fact; edge: Fact; rolls: Fact[] | null };
  'never-came': { who: Ref; unit: Fact; rolls: Fact[] };
  lost: Units & { worth: number };
  wounded: Units;
  used: { who: Ref; items: Fact[] };
  'too-weak': { who: Ref; foe: Ref; worth: number; needed: number };
  'let-go': { who: Ref; foe: Ref };
  chased: Units & { foe: Ref; worth: number; destroyed: Fact[] };
  'stray-roll': { who: Ref; foe: Ref; die: number; strays: boolean };
  'quiet-night': Record<string, never>;
  scattered: { who: Ref; force: Section };
  stalemate: Record<string, never>;
  routed: { who: Ref };
  unpursued: { who: Ref; foe: Ref };
  pursued: Units & { foe: Ref; worth: number };
  counted: { who: Ref; count: number };
  verdict: { who: Ref | null; verdict: Margin; most: number; least: number };
}

export interface Vanguard extends RuleTypes {
  keys: typeof keys;
  /** The two factions, in listed order. */
  setting: readonly [string, string];
  state: VanguardState;
  shown: Shown;
  events: Events;
}

export type VanguardGame = Game<Vanguard>;
export type VanguardSight = Sight<Vanguard>;
export type VanguardEntry = BattleEntry<Own<Vanguard, 'battle'>>;
