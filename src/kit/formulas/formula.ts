import { fail } from '../../model/diagnostic.ts';
import type { Location } from '../../model/node.ts';

/** An operator or a function, with what it works on. A leading minus is `-` with one argument. */
export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Expression[];
}

export type Expression =
  | Call
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'name'; readonly name: string }
  | ({ readonly kind: 'dice' } & Dice);

export interface Dice {
  readonly count: number;
  readonly sides: number;
}

/** Arithmetic that a club wrote. It is plain data, and is never run as code. */
export interface Formula {
  readonly text: string;
  readonly at: Location;
  readonly expression: Expression;
}

/** From the loosest. */
export const OPERATORS = [['or'], ['and'], ['not'], ['<', '<=', '>', '>=', '==', '!='], ['+', '-'], ['*', '/']];

/** An id as a formula spells it. */
export const asTyped = (id: string): string => id.replaceAll('-', '_');

function* partsOf(expression: Expression): Generator<Expression> {
  yield expression;
  if (expression.kind === 'call') for (const argument of expression.args) yield* partsOf(argument);
}

export const diceIn = ({ expression }: Formula): Dice[] =>
  [...partsOf(expression)].filter((part) => part.kind === 'dice');

export function refuseFormula({ text, at }: Pick<Formula, 'text' | 'at'>, cause: string, hint: string): never {
  fail('bad-formula', at, `The formula "${text}" ${cause}.`, hint);
}
