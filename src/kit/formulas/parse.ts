import jsep from 'jsep';
import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Location } from '../../model/node.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { decimal, textOf } from '../../schema/scalars.ts';
import { OPERATORS, refuseFormula, type Expression, type Formula } from './formula.ts';

/** `not` binds more loosely than jsep lets a prefix, so it is read as an operator with `NOTHING` before it. */
const NOTHING: jsep.Identifier = { type: 'Identifier', name: '' };

const WORD = /[\p{L}\p{M}\p{N}_.]+/uy;
const NUMBER = /^(\d+\.?\d*|\.\d+)$/;
const DICE = /^(\d*)d(\d+)$/;

jsep.removeAllBinaryOps();
jsep.removeAllLiterals();
OPERATORS.forEach((level, index) =>
  level.forEach((operator) => jsep.addBinaryOp(operator, index + 1, operator === 'not')),
);

// Numbers, dice and names are all taken as words, since `2D6` starts like one and ends like another.
jsep.hooks.add('gobble-token', function (token) {
  WORD.lastIndex = this.index;
  const [name] = WORD.exec(this.expr) ?? [];
  // Only where jsep is sure to take the `not` next, since it would otherwise never move on.
  if (name === 'not' && /^[ (-]/.test(this.expr.slice(WORD.lastIndex))) token.node = NOTHING;
  else if (name) {
    this.index += name.length;
    token.node = this.gobbleTokenProperty({ type: 'Identifier', name });
  }
});

/** Thrown for whatever jsep reads that a formula has no use for. */
const UNREADABLE = new Error('It is no formula');

function wordFrom(word: string): Expression {
  const [, count, sides] = DICE.exec(word) ?? [];
  if (sides) return { kind: 'dice', count: Number(count || 1), sides: Number(sides) };
  if (NUMBER.test(word)) return { kind: 'number', value: Number(word) };
  if (word === '' || word.includes('.')) throw UNREADABLE;
  return { kind: 'name', name: toId(word) };
}

const call = (name: string, args: readonly jsep.Expression[]): Expression => ({
  kind: 'call',
  name,
  args: args.map(expressionFrom),
});

const wordIn = (node: jsep.Expression): string => (node.type === 'Identifier' ? (node as jsep.Identifier).name : '');

function expressionFrom(parsed: jsep.Expression): Expression {
  const node = parsed as jsep.CoreExpression;
  if (node.type === 'Identifier') return wordFrom(node.name);
  if (node.type === 'UnaryExpression' && node.operator === '+') return expressionFrom(node.argument);
  if (node.type === 'UnaryExpression' && node.operator === '-') return call('-', [node.argument]);
  if (node.type === 'BinaryExpression' && node.operator !== 'not') return call(node.operator, [node.left, node.right]);
  if (node.type === 'BinaryExpression' && node.left === NOTHING) return call('not', [node.right]);
  if (node.type !== 'CallExpression' || !wordIn(node.callee)) throw UNREADABLE;
  const words = node.arguments.map(wordIn);
  // A mark is any text, even one that reads as a number.
  if (wordIn(node.callee) === 'is' && words.length === 1 && words[0])
    return { kind: 'call', name: 'is', args: [{ kind: 'name', name: toId(words[0]) }] };
  return call(wordIn(node.callee), node.arguments);
}

/** The signs that a phone or a rule book has for ours. `D6x10` is `D6 * 10`. */
const inPlainSigns = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/×|(?<=\b\d*d\d+) ?x(?= ?\d)/g, '*')
    .replaceAll('÷', '/')
    .replaceAll('≤', '<=')
    .replaceAll('≥', '>=')
    .replace(/\s/g, ' ');

function hintFor(text: string): string {
  if (text.split('(').length > text.split(')').length)
    return 'Close every bracket. Inside { }, a formula with a comma needs quotes round it: "min(wins, 3)".';
  if (/(?<![<>=!])=(?!=)/.test(text)) return 'To compare, write ==, !=, <= or >=.';
  return 'Use numbers, names, brackets, + - * /, comparisons, and, or, not. Write _ for a space or hyphen in a name.';
}

function parse(text: string, at: Location): Formula {
  if (text.length > LIMITS.formulaLength)
    fail(
      'too-large',
      at,
      `This formula is longer than the limit of ${LIMITS.formulaLength} characters.`,
      'Give a part of it a track of its own.',
    );
  try {
    return { text, at, expression: expressionFrom(jsep(inPlainSigns(text))) };
  } catch {
    refuseFormula({ text, at }, 'cannot be read', hintFor(text));
  }
}

/** A formula as typed. Its names are checked once the tracks are known. */
export const formula: Schema<Formula> = converter((node) => parse(textOf(node, 'a formula'), node.at), {
  json: { type: ['string', 'number'] },
});

const number = decimal();

/** Such as `12`, `1,5` or `2 points`: a number, or a slip for one. */
const MEANT_AS_NUMBER = /^[+−–-]?[\d.,]+(?: [\p{L} ]+)?$/u;

export const numberOrFormula: Schema<number | Formula> = converter(
  (node) => (node.kind !== 'text' || MEANT_AS_NUMBER.test(node.text) ? read(node, number) : read(node, formula)),
  { anyOf: [formula] },
);
