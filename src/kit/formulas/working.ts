import type { Term } from '../../model/phrase.ts';
import type { Working } from '../../model/unit.ts';
import { evaluate, isOperation, type Subject } from './evaluate.ts';
import { asTyped, OPERATORS, type Expression, type Formula } from './formula.ts';

const SIGNS: Readonly<Record<string, string>> = {
  '*': '×',
  '/': '÷',
  '-': '−',
  '<=': '≤',
  '>=': '≥',
  '==': '=',
  '!=': '≠',
};

const bindingOf = (expression: Expression): number => {
  if (expression.kind !== 'call' || (expression.name === '-' && expression.args.length === 1)) return OPERATORS.length;
  const level = OPERATORS.findIndex((signs) => signs.includes(expression.name));
  return level < 0 ? OPERATORS.length : level;
};

/** An expression as a person writes it. `replace` may give other text for any part. */
function written(expression: Expression, replace?: (part: Expression) => string | undefined): string {
  const replaced = replace?.(expression);
  if (replaced !== undefined) return replaced;
  if (expression.kind === 'number') return String(expression.value);
  if (expression.kind === 'name') return asTyped(expression.name);
  if (expression.kind === 'dice') return `${expression.count}D${expression.sides}`;

  const { name, args } = expression;
  if (!OPERATORS.flat().includes(name)) return `${name}(${args.map((each) => written(each, replace)).join(', ')})`;
  const parts = args.map((each, index) =>
    bindingOf(each) < bindingOf(expression) + index ? `(${written(each, replace)})` : written(each, replace),
  );
  const sign = SIGNS[name] ?? name;
  return parts.length > 1 ? parts.join(` ${sign} `) : `${name === 'not' ? 'not ' : sign}${parts.join()}`;
}

/** A term is whatever is read from the campaign: a name, or a call such as `sum(cost)`. */
export function workingOf(formula: Formula, subject: Subject): Working {
  const terms = new Map<string, Term>();
  const filledIn = written(formula.expression, (expression) => {
    if (expression.kind === 'number' || (expression.kind === 'call' && isOperation(expression.name))) return undefined;
    const [label, amount] = [written(expression), evaluate({ ...formula, expression }, subject)];
    terms.set(label, { label, amount });
    return amount < 0 ? `(−${-amount})` : String(amount);
  });
  return { formula: formula.text, filledIn, terms: [...terms.values()] };
}
