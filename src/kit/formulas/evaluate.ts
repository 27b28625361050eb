import { sum } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { refuseFormula, type Call, type Expression, type Formula } from './formula.ts';

/** A faction, side or unit, as a formula sees it. */
export interface Subject {
  figure(name: string): number;
  is(word: string): boolean;
  earned(track: string): number;
  /** Its faction, or itself. */
  readonly holder: () => Holder;
}

/** A faction or a side. */
export interface Holder extends Subject {
  against(track: string): number;
  units(which: 'in-service' | 'ever'): readonly Subject[];
  opponents(): readonly Subject[];
  /** What its units or opponents come to, so that nested sums cost no more than one. */
  readonly sums: Map<Expression, number>;
}

const LARGEST = 1e12;

/** Clears what binary fractions leave over, so that 0.1 + 0.2 == 0.3. */
const tidy = (value: number): number =>
  Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : Number(value.toPrecision(15));

const isTrue = (value: number): boolean => tidy(value) !== 0;

const OPERATIONS: Readonly<Record<string, (...values: number[]) => number | boolean>> = {
  '+': (a, b) => a + b,
  '-': (a, b?: number) => (b === undefined ? -a : a - b),
  '*': (a, b) => a * b,
  '/': (a, b) => (isTrue(b) ? a / b : 0),
  '<': (a, b) => tidy(a) < tidy(b),
  '<=': (a, b) => tidy(a) <= tidy(b),
  '>': (a, b) => tidy(a) > tidy(b),
  '>=': (a, b) => tidy(a) >= tidy(b),
  '==': (a, b) => tidy(a) === tidy(b),
  '!=': (a, b) => tidy(a) !== tidy(b),
  and: (a, b) => isTrue(a) && isTrue(b),
  or: (a, b) => isTrue(a) || isTrue(b),
  not: (a) => !isTrue(a),
  min: Math.min,
  max: Math.max,
  floor: (a) => Math.floor(tidy(a)),
  ceil: (a) => Math.ceil(tidy(a)),
  abs: Math.abs,
  if: (test, a, b) => (isTrue(test) ? a : b),
};

/** Whether a call is plain arithmetic on its arguments. */
export const isOperation = (name: string): boolean => Object.hasOwn(OPERATIONS, name);

function overOthers({ name, args: [each] }: Call, holder: Holder, roll: number): number {
  const others = name === 'opponent' ? holder.opponents() : holder.units(name === 'total' ? 'ever' : 'in-service');
  const values = others.map((other) => (each ? valueOf(each, other, roll) : 1));
  if (name === 'opponent') return values.length > 0 ? Math.max(...values) : 0;
  return name === 'count' ? values.filter(isTrue).length : sum(values);
}

function resultOf(call: Call, subject: Subject, roll: number): number {
  const { name, args } = call;
  const operation = OPERATIONS[name];
  if (operation) return Number(operation(...args.map((each) => valueOf(each, subject, roll))));
  const word = args[0]?.kind === 'name' ? args[0].name : '';
  if (name === 'is') return Number(subject.is(word));
  if (name === 'earned') return subject.earned(word);
  const holder = subject.holder();
  if (name === 'against') return holder.against(word);
  if (!holder.sums.has(call)) holder.sums.set(call, overOthers(call, holder, roll));
  return known(holder.sums, call);
}

function valueOf(expression: Expression, subject: Subject, roll: number): number {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'dice') return roll;
  return expression.kind === 'name' ? subject.figure(expression.name) : resultOf(expression, subject, roll);
}

/** What a checked formula comes to, rounded once, with halves away from zero. `roll` is the total of its dice. */
export function evaluate(formula: Formula, subject: Subject, roll = 0): number {
  const value = valueOf(formula.expression, subject, roll);
  if (!(Math.abs(value) <= LARGEST))
    refuseFormula(formula, `comes to more than the limit of ${LARGEST}`, 'Keep it smaller, with min(…) if need be.');
  return (Math.sign(value) * Math.round(tidy(Math.abs(value) * 100))) / 100 || 0;
}
