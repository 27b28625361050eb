import type { Mapping } from '../model/node.ts';
import type { Output, Schema, Shape } from '../schema/read.ts';

/** What a rule set adds to the files. Keys are ids. */
export interface Keys {
  readonly setUp?: Shape;
  readonly faction?: Shape;
  /** Each with its default. */
  readonly options?: Shape;
  /** Of a round's files. `game.files` gives what each says. */
  readonly round?: Shape;
  readonly battle?: Shape;
  /** With `side: name.optional()` among them, `add` may go to a side. */
  readonly ruling?: Shape;
  /** A round's stages, such as `orders`, each with the shape of one faction's entry. */
  readonly stages?: Readonly<Record<string, Schema>>;
  /** The same for stages of the set-up, such as `armies`. */
  readonly setUpStages?: Readonly<Record<string, Schema>>;
}

/** A rule set names its types once, in an interface that extends this. */
export interface RuleTypes {
  keys: Keys;
  /** What never changes and everyone may know, such as the board. */
  setting: unknown;
  /** What its rounds change, besides owners and tracks. Only `show` lets any of it out. */
  state: unknown;
  /** What `show` adds to the state. */
  shown: object;
  /** The facts of each of its events, by type. */
  events: object;
}

export type Own<T extends RuleTypes, Part extends keyof Keys> = T['keys'][Part] extends Shape
  ? Output<T['keys'][Part]>
  : object;
export type Options<T extends RuleTypes> = Own<T, 'options'>;

export interface Ruling<T extends RuleTypes = RuleTypes> {
  readonly node: Mapping;
  readonly why: string;
  /** Set where it names just one. */
  readonly faction: string | undefined;
  readonly factions: readonly string[];
  readonly side: string | undefined;
  readonly places: readonly string[];
  /** Null hands its places to nobody; undefined leaves them be. */
  readonly owner: string | null | undefined;
  readonly own: Own<T, 'ruling'>;
}
