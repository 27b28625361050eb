import type { Track } from './entities.ts';
import type { Term } from './phrase.ts';
import type { State } from './state.ts';

export type UnitStatus = 'dead' | 'retired' | 'captive' | 'resting' | 'ready';

/** A unit as the state shows it, with a figure for every unit track. */
export interface ShownUnit extends Readonly<Record<string, unknown>> {
  readonly faction: string;
  readonly name: string;
  readonly type: string | null;
  readonly marks: readonly string[];
  readonly status: UnitStatus;
  readonly misses: number;
  readonly captor: string | null;
  readonly at: string | null;
  readonly levels: Readonly<Record<string, string | null>>;
  /** Its path is relative to `file`. */
  readonly picture?: { readonly path: string; readonly file: string };
}

/** A state's units, by id. Rules that keep no rosters have none. */
export const unitsShown = (state: State | undefined): Readonly<Record<string, ShownUnit>> =>
  (state as { units?: Record<string, ShownUnit> } | undefined)?.units ?? {};

export const hasFallen = ({ status }: ShownUnit): boolean => status === 'dead' || status === 'retired';

export const unitFigure = (unit: ShownUnit, track: string): number => Number(unit[track] ?? 0);

/** Who has served so far, and what is counted for each. */
export interface Register {
  readonly tracks: readonly Track[];
  /** For each faction that has joined, its units' ids by the `exactId` of every name that they have had. */
  readonly names: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

export const NO_UNITS: Register = { tracks: [], names: new Map() };

/** How a formula came to its figure. */
export interface Working {
  /** As typed. */
  readonly formula: string;
  /** With a figure in place of each term. */
  readonly filledIn: string;
  readonly terms: readonly Term[];
}

/** Gives the working of a faction's or a unit's figure, if that has a formula. */
export type Workings = (id: string, track: string) => Working | undefined;
