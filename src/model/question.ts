import type { Audience } from './audience.ts';
import type { Names } from './entities.ts';
import type { Node, Written, WrittenKeys } from './node.ts';
import type { Fact } from './phrase.ts';
import type { Steps } from './prompt.ts';

/** Where an answer is written. This is also how `pending` shows its question. */
export type Slot =
  | { readonly kind: 'orders'; readonly stage: string; readonly faction: string }
  | BattleSlot
  | { readonly kind: 'roll' | 'choice'; readonly key: string }
  /** Any game that nobody listed. */
  | { readonly kind: 'unlisted' };

export interface BattleSlot {
  readonly kind: 'battle';
  readonly at?: string | undefined;
  readonly between: readonly string[];
  readonly mission?: string | undefined;
  /** The name that picks its fixture. */
  readonly fixture?: string | undefined;
  /** Who can win it: `one` faction by default, a `side` with all its factions there, or `several` factions. */
  readonly winning?: 'one' | 'side' | 'several' | undefined;
  /** Further keys of the entry that tell this game from others. */
  readonly marks?: Readonly<Record<string, string>> | undefined;
}

/** One definition of a kind of answer, for replay, forms, dice and bots alike. */
export interface Kind<Context = never, Answer = unknown, Input = Node> {
  /** Unique among the rule set's `kinds`. */
  readonly name: string;
  /** Gives what the answer means, or fails with a located fault. */
  judge(input: Input, context: Context, names: Names): Answer;
  /**
   * Builds a legal answer. For a battle, that is the entry's keys other than those of its slot. `sender` is the faction
   * whose private page it is on, if any.
   */
  compose(context: Context, names: Names, sender?: string): Steps<Written>;
}

/** A kind by name, with plain data made from what the answerer may see. */
export interface Form {
  readonly kind: string;
  readonly context: unknown;
}

export interface Question {
  readonly round: number;
  readonly slot: Slot;
  readonly title: Fact;
  /** The faction or side that answers. */
  readonly by?: string | undefined;
  /** Where there is no `by`, those that may answer. With neither, a die or a choice is the organiser's. */
  readonly anyOf?: readonly string[] | undefined;
  /** Set where each of `anyOf` adds its own items to one list: whose each item is, by its id. */
  readonly parts?: ReadonlyMap<string, string> | undefined;
  readonly form: Form;
  /** Orders for which `pass` is no answer. */
  readonly compulsory?: boolean | undefined;
  /** Who may know that it is asked. */
  readonly audience: Audience;
  /** Set where the form's context is secret: who may see it, and the form that all others get. */
  readonly secret?: Secrecy | undefined;
}

export const questionId = ({ round, slot }: Pick<Question, 'round' | 'slot'>): string => JSON.stringify([round, slot]);

interface Secrecy {
  readonly audience: Audience;
  readonly blind: Form;
  /** Contexts for the blind form, for factions that know a part of the secret. */
  readonly byFaction?: ReadonlyMap<string, unknown> | undefined;
}

/** The key of a file under which each kind of keyed answer stands. */
export const ANSWER_KEYS = { roll: 'rolls', choice: 'choices' } as const;

/** The front-matter of a file that gives `answer`, and nothing else. */
export function frontMatterFor(slot: Slot, answer: Written): WrittenKeys {
  switch (slot.kind) {
    case 'orders':
      return { [slot.stage]: { [slot.faction]: answer } };
    case 'roll':
      return { rolls: { [slot.key]: answer } };
    case 'choice':
      return { choices: { [slot.key]: answer } };
    case 'unlisted':
      return { battle: answer };
    case 'battle':
      return { battle: entryFor(slot, answer) };
  }
}

export function entryFor({ at, between, mission, fixture, marks }: BattleSlot, answer: Written): WrittenKeys {
  return { at, between, mission, fixture, ...marks, ...(answer as WrittenKeys) };
}
