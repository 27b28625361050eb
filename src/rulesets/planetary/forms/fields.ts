import type { Names } from '../../../model/entities.ts';
import { toId } from '../../../model/id.ts';
import type { Written, WrittenKeys } from '../../../model/node.ts';
import { say } from '../../../model/phrase.ts';
import {
  askAmount,
  askOrStop,
  askPick,
  askText,
  askYesNo,
  placeOptions,
  stopOption,
  type Option,
  type Steps,
} from '../../../model/prompt.ts';
import { bearerOf } from '../naming.ts';
import type { Turn } from '../procedure.ts';
import { askAny } from './steps.ts';

export type Value = Written | undefined;

/** An order in the making. */
export interface Draft extends Turn {
  /** The faction's name. */
  readonly name: string;
  readonly keys: WrittenKeys;
  /** Names that earlier orders have given to armies still to be dropped. */
  readonly used: ReadonlySet<string>;
}

/** One key of an order. */
export interface Field {
  readonly key: string;
  /** Values to try, among which is a legal one if there is any. */
  trials(draft: Draft): readonly Value[];
  /** `isLegal` tells whether the order can be completed with a value. */
  ask(draft: Draft, isLegal: (value: Value) => boolean): Steps<Value>;
  /** For someone who cannot be shown what is legal. */
  askBlind(names: Names): Steps<Value>;
}

type Among = (draft: Draft) => readonly Option[];

const labelOf = (message: string) => say(`ask.${message}`);

/** `message` is the question, and `blind` the options for those who may not see the real ones; without it they type. */
export function pick(key: string, message: string, among: Among, blind?: (names: Names) => readonly Option[]): Field {
  const label = labelOf(message);
  return {
    key,
    trials: (draft) => among(draft).map(({ value }) => value),
    ask: (draft, isLegal) =>
      askPick(
        label,
        among(draft).filter(({ value }) => isLegal(value)),
      ),
    askBlind: (names) => (blind ? askPick(label, blind(names)) : askText(label, '…')),
  };
}

export const tile = (message: string, among: Among, key = 'at'): Field =>
  pick(key, message, among, (names) => placeOptions(new Set(names.place.values())));

/** A pick that may be left out, and is not asked if nothing else is legal. */
export function optional(key: string, message: string, among: Among, blind?: () => readonly Option[]): Field {
  const given = pick(key, message, among, blind);
  return {
    key,
    trials: (draft) => [undefined, ...given.trials(draft)],
    *ask(draft, isLegal) {
      const legal = among(draft).filter(({ value }) => isLegal(value));
      if (legal.length === 0) return undefined;
      const none = isLegal(undefined) ? [stopOption(say('pick.none'))] : [];
      return yield* askOrStop(labelOf(message), [...none, ...legal]);
    },
    *askBlind(names) {
      return (yield* askYesNo(labelOf(`${message}-too`))) ? yield* given.askBlind(names) : undefined;
    },
  };
}

export function several(key: string, message: string, among: Among): Field {
  return {
    key,
    trials: () => [undefined],
    ask: (draft, isLegal) =>
      askAny(
        labelOf(message),
        among(draft).filter(({ value }) => isLegal([value])),
      ),
    *askBlind() {
      return (yield* askYesNo(labelOf(`${message}-too`))) ? yield* askText(labelOf(message), '…') : undefined;
    },
  };
}

const LEANINGS = { low: [0, 0.5], middle: [0.2, 0.8], high: [0.5, 1] } as const;

export interface Range {
  readonly min: number;
  readonly max: number;
  /** The part of what is legal that bots keep to. */
  readonly leaning?: keyof typeof LEANINGS;
  /** Whether 0 is written by leaving the key out. */
  readonly omitsZero?: boolean;
}

export function amount(key: string, message: string, { min, max, leaning, omitsZero }: Range): Field {
  const numbers = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const written = (number: number) => (omitsZero && number === 0 ? undefined : number);
  return {
    key,
    trials: () => numbers.map(written),
    *ask(_, isLegal) {
      const legal = numbers.filter((number) => isLegal(written(number)));
      const [least, most] = [Math.min(...legal), Math.max(...legal)];
      const along = (part: number) => least + Math.floor((most - least) * part);
      const usual = leaning && { min: along(LEANINGS[leaning][0]), max: along(LEANINGS[leaning][1]) };
      return written(yield* askAmount(labelOf(message), least, most, usual));
    },
    *askBlind() {
      return written(yield* askAmount(labelOf(message), min, max));
    },
  };
}

/** It starts with the faction's own name, so that it does not clash with what another raises in secret. */
function suggestedName({ game, faction, name, used }: Draft): string {
  for (let number = 1; ; number++) {
    const suggestion = `${toId(name) === faction ? name : faction} ${number}`;
    if (!bearerOf(game.state, toId(suggestion)) && !used.has(toId(suggestion))) return suggestion;
  }
}

export function newName(key: string, message: string): Field {
  return {
    key,
    trials: (draft) => [suggestedName(draft)],
    *ask(draft, isLegal) {
      let name = yield* askText(labelOf(message), suggestedName(draft));
      while (!isLegal(name)) name = yield* askText(labelOf('another-name'), suggestedName(draft));
      return name;
    },
    askBlind: () => askText(labelOf(message), '…'),
  };
}
