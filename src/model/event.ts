import type { Audience } from './audience.ts';
import type { Battle } from './battle.ts';
import type { Location } from './node.ts';
import type { Fact, Facts, Ref, Term } from './phrase.ts';

/** Why a thing happened, and who may know. */
export interface Note {
  /** A section of the rules page. By default, the phase under way. */
  readonly rule?: string | undefined;
  /** The input behind it. */
  readonly cause?: Location | undefined;
  /** By default everyone; in a rule set that has `secrets`, the organiser alone. */
  readonly audience?: Audience | undefined;
}

export interface Posting {
  readonly who: Ref;
  readonly track: string;
  readonly amount: number;
  /** The figure after it. */
  readonly total: number;
  readonly why: Fact;
  /** These add up to `amount`. */
  readonly terms?: readonly Term[] | undefined;
}

/** The facts of each event that the engine itself records. */
export interface EngineEvents {
  joined: { who: Ref };
  left: { who: Ref };
  'house-rule': { option: string };
  owner: { place: Ref; from: Ref | null; to: Ref | null };
  appeared: { place: Ref };
  renamed: { place: Ref; was: string };
  'changed-sides': { who: Ref; from: Ref | null; to: Ref };
  posting: Posting;
  /** A change was cut short at a track's limit. */
  limited: { who: Ref; figure: Fact; limit: number };
  /** A game with an outcome, or one that is pending. */
  battle: Battle;
  passed: { who: Ref[]; stage: Fact };
  /** A correction has made an order illegal that had been revealed. */
  'order-lapsed': { who: Ref };
  rolled: { question: Fact; answer: Fact };
  chose: { question: Fact; answer: Fact; byDefault: boolean };
  ruling: { why: string };
  waiver: { who: Ref; rule: Fact };
  finished: { winners: Ref[] };
}

export type EventOf<Types, Type extends keyof Types = keyof Types> = {
  [T in Type]: {
    readonly type: T;
    readonly facts: Readonly<Types[T]>;
    readonly round: number;
    /** The chronicle heads it with the message `phase.<phase>`. */
    readonly phase: string;
    readonly rule: string;
    /** The line is left out wherever it could tell of a secret above it. */
    readonly cause: { readonly file: string; readonly line?: number } | undefined;
  };
}[Type];

/** An event of the engine's or a rule set's. Its sentence is the message `event.<type>`. */
export type Event = EventOf<EngineEvents> | EventOf<Record<string, Facts>>;

export function isEvent<Type extends keyof EngineEvents>(
  event: Event,
  type: Type,
): event is Event & EventOf<EngineEvents, Type> {
  return event.type === type;
}

/** The games among some events, played or pending. */
export const battlesAmong = (events: readonly Event[]): Battle[] =>
  events.flatMap((event) => (isEvent(event, 'battle') ? [event.facts] : []));
