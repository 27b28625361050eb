import type { Fact } from './phrase.ts';

export interface Option {
  /** As it is written in a file. */
  readonly value: string;
  /** Where this is a place, a form lets the player tap it on the map. */
  readonly label: Fact;
  /** The place that picks it on the map, where its label says more than that place's name. */
  readonly place?: string;
  /** How likely a bot or `chronicle roll` is to take it: 1 by default, never with 0. */
  readonly weight?: number;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}
