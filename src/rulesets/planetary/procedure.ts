import { findPlace } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Located, Location } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { Order } from '../../schema/orders.ts';
import type { Output, Schema, Shape } from '../../schema/read.ts';
import { secretTo } from './forces.ts';
import type { Survey } from './knowledge.ts';
import type { Theatre } from './types.ts';

/** One faction's part in a stage. Each stage adds what it must keep count of. */
export interface Turn {
  readonly game: Theatre;
  readonly faction: string;
}

export interface Cited {
  readonly typed: string;
  readonly at: Location;
}

export type Effect = () => void;

/** Fails if an order is illegal. Otherwise it changes nothing, and gives what would carry the order out. */
export type Judge<T extends Turn, S extends Schema> = (turn: T, argument: Output<S>, order: Cited) => Effect;
export type Judges<T extends Turn, Verbs extends Shape> = { readonly [Verb in keyof Verbs]: Judge<T, Verbs[Verb]> };

/** Verbs that run together, with no die between them. */
export interface Step<T extends Turn, Verbs extends Shape> {
  readonly id: string;
  /** In the order in which they run. Those of one list run as they are written. */
  readonly verbs: readonly (readonly (keyof Verbs & string)[])[];
  /** What a faction that tries its orders out takes to happen before this step. */
  readonly foresee?: (turn: T) => void;
}

/** How a stage's orders run, for replay and for forms alike. */
export interface Procedure<T extends Turn, Verbs extends Shape> {
  readonly stage: string;
  readonly schema: Schema<Order<Verbs>[]>;
  readonly judges: Judges<T, Verbs>;
  readonly steps: readonly Step<T, Verbs>[];
  /** Its orders turn on nobody else's and change nothing as they run, so a fault need not wait for the last entry. */
  readonly judgedOnArrival?: boolean;
  /** Readies the turns of a stage that starts from `survey`. */
  begin(game: Theatre, survey: Survey): (faction: string) => T;
}

export function judgeOrder<T extends Turn, Verbs extends Shape>(
  { judges }: Procedure<T, Verbs>,
  turn: T,
  order: Order<Verbs>,
): Effect {
  return (judges[order.verb] as Judge<T, Schema>)(turn, order.argument, order);
}

export function refuse({ typed, at }: Cited, cause: string, hint: string): never {
  fail('illegal-order', at, `"${typed}" cannot be carried out: ${cause}.`, hint);
}

export function lapse({ game, faction }: Turn, { typed, at }: Cited, why: string): void {
  game.emit('lapsed', { who: factionRef(faction), order: typed, why: say(`lapse.${why}`) }, secretTo(faction, at));
}

export function ownTile({ game, faction }: Turn, typed: Located<string>, order: Cited): string {
  const tile = findPlace(game.names, typed);
  return game.ownerOf(tile) === faction
    ? tile
    : refuse(order, `${faction} does not hold "${typed.value}"`, 'Name a tile of its own.');
}
