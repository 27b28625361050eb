import colourNames from 'color-name';
import { fail } from '../model/diagnostic.ts';
import { toId } from '../model/id.ts';
import { inline, type Located, type Location, type Node } from '../model/node.ts';
import type { Range } from '../model/option.ts';
import { suggest } from '../model/suggest.ts';
import { converter, type Schema } from './read.ts';

export function textOf(node: Node, wanted = 'text'): string {
  if (node.kind === 'text') return node.text;
  const found = node.kind === 'list' ? 'a list' : 'keys and values';
  const message = `Expected ${wanted} here, but found ${found}: ${inline(node).slice(0, 80)}`;
  fail(
    'wrong-shape',
    node.at,
    message,
    'Write one value, with no dash or brackets, on the line of its key. If brackets or a colon are part of it, put it in "quotes".',
  );
}

/** Text in a form of its own, such as `7x5`. Where `parse` gives nothing, the fault is that it is not what is `wanted`. */
export function parsed<T>(
  wanted: string,
  hint: string,
  parse: (typed: string, at: Location) => T | undefined,
  json: Readonly<Record<string, unknown>> = { type: 'string' },
): Schema<T> {
  function convert(node: Node): T {
    const typed = textOf(node, wanted);
    return parse(typed, node.at) ?? fail('bad-value', node.at, `"${typed}" is not ${wanted}.`, hint);
  }
  return converter(convert, { json });
}

const TEXT = { json: { type: ['string', 'number', 'boolean'] } };

export const text: Schema<string> = converter((node) => textOf(node), TEXT);

/** A name as typed and where, to be looked up once the things that it may name are known. */
export const name: Schema<Located<string>> = converter(
  (node) => ({ value: textOf(node, 'a name'), at: node.at }),
  TEXT,
);

/** Any node, to be read later. */
export const anything: Schema<Node> = converter((node) => node, { json: {} });

const LARGEST = 1e12;

function numeric(form: RegExp, wanted: string, hint: string, type: 'integer' | 'number') {
  return ({ min = -LARGEST, max = LARGEST }: Partial<Range> = {}): Schema<number> =>
    converter(
      (node) => {
        const typed = textOf(node, wanted);
        const plain = typed.replace(/^[−–]/, '-');
        if (!form.test(plain)) {
          const amongWords = /^[\p{L}\s]*([+-]?\d+)\s*\p{L}*(?:\s\p{L}+)*$/u.exec(plain)?.[1];
          const remedy = amongWords ? `Write the number alone, with no words or units, such as ${amongWords}.` : hint;
          fail('bad-value', node.at, `"${typed}" is not ${wanted}.`, remedy);
        }
        const value = Number(plain);
        if (value < min) fail('bad-value', node.at, `"${typed}" is too low.`, `The least it can be is ${min}.`);
        if (value > max)
          fail('too-large', node.at, `"${typed}" is too high: the limit is ${max}.`, `Write ${max} or less.`);
        return value === 0 ? 0 : value;
      },
      { json: { type, minimum: min, maximum: max } },
    );
}

export const whole = numeric(
  /^[+-]?\d+$/,
  'a whole number',
  'Write digits only, with no separators or units, such as 1500.',
  'integer',
);

export const decimal = numeric(
  /^[+-]?(?:\d+(?:\.\d{1,2})?|\.\d{1,2})$/,
  'a number',
  'Write digits with no thousands separator or units, and at most two decimals after a point, such as 1500 or 2.5.',
  'number',
);

/** One of some fixed words, or another spelling of one. */
export function word<const Word extends string>(
  words: readonly Word[],
  spellings: Readonly<Record<string, Word>> = {},
): Schema<Word> {
  const meanings = new Map<string, Word>([...words.map((each) => [each, each] as const), ...Object.entries(spellings)]);
  return converter(
    (node) => {
      const typed = textOf(node, `one of ${words.join(', ')}`);
      return (
        meanings.get(toId(typed)) ??
        fail('bad-value', node.at, `"${typed}" is not one of ${words.join(', ')}.`, suggest(typed, words))
      );
    },
    { json: { enum: [...meanings.keys()] } },
  );
}

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

export const yesNo: Schema<boolean> = converter(
  (node) => {
    const typed = textOf(node, 'yes or no');
    return (
      BOOLEANS.get(toId(typed)) ??
      fail('bad-value', node.at, `"${typed}" is neither yes nor no.`, 'Write true, false, yes or no.')
    );
  },
  { json: { enum: [true, false, 'yes', 'no'] } },
);

/** Hex or a CSS name, always read as `#rrggbb`. */
export const colour = parsed('a colour', 'Write hex such as "#3a7d2c", or a CSS name such as darkgreen.', (typed) => {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(typed)?.[1]?.toLowerCase();
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  const key = typed.toLowerCase().replace(/[\s_-]/g, '');
  if (!Object.hasOwn(colourNames, key)) return undefined;
  return `#${colourNames[key as keyof typeof colourNames].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
});
