import { isList, type Written, type WrittenKeys } from '../model/node.ts';
import { UNWRITABLE } from './line.ts';

const WIDTH = 72;
// What reading would tidy away, or refuse, if it stood in the file as itself.
const ESCAPED = /[^\S\t-\r ]|[\u200B\u200E\u200F\u2060\u00AD\uFFFD-\uFFFF]/g;
const ALL_UNWRITABLE = new RegExp(UNWRITABLE, 'gu');
const PLAIN = /^(?:[\p{L}\p{N}](?:[\p{L}\p{N}\p{M} ,_.'\u2019/+()!?-]*[\p{L}\p{N}\p{M}.'\u2019)!?])?|[+-]\d[\d.]*)$/u;
const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** Other programs would read these as nothing, or as another number: `0304` as 196. */
const MISREAD = /^(null|0\d+|0[box]\w+|\d[\d.]*(_[\d_.]*|e[+-]?\d+))$/i;

const givenIn = (keys: WrittenKeys) =>
  Object.entries(keys).filter((entry): entry is [string, Written] => entry[1] !== undefined);

function scalar(value: string | number | boolean, inBrackets: boolean): string {
  const text = String(value).replace(ALL_UNWRITABLE, '');
  if (PLAIN.test(text) ? !MISREAD.test(text) && !(inBrackets && text.includes(',')) : MOMENT.test(text) && !inBrackets)
    return text;
  return JSON.stringify(text).replace(ESCAPED, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function flow(value: Written): string {
  if (typeof value !== 'object') return scalar(value, true);
  if (isList(value)) return `[${value.map(flow).join(', ')}]`;
  const entries = givenIn(value).map(([key, each]) => `${scalar(key, true)}: ${flow(each)}`);
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

const partsOf = (value: readonly Written[] | WrittenKeys): readonly Written[] =>
  isList(value) ? value : givenIn(value).map(([, each]) => each);

/** The value on one line, if it is short and simple enough to read so. */
function oneLine(value: Written, depth: number): string | undefined {
  if (typeof value !== 'object') return scalar(value, false);
  const parts = partsOf(value);
  // The keys of a section each get a line, so that people can add to them.
  if (depth === 0 && !isList(value) && parts.length > 0) return undefined;
  const isSimple = (part: Written) =>
    typeof part !== 'object' || (!isList(value) && partsOf(part).every((each) => typeof each !== 'object'));
  const text = parts.every(isSimple) ? flow(value) : undefined;
  return text !== undefined && text.length <= WIDTH ? text : undefined;
}

function block(value: Written, depth: number): string[] {
  if (isList(value))
    return value.flatMap((item) => {
      const line = oneLine(item, depth);
      return (line === undefined ? block(item, depth + 1) : [line]).map(
        (each, index) => (index === 0 ? '- ' : '  ') + each,
      );
    });
  return givenIn(value as WrittenKeys).flatMap(([key, each]) => {
    const [head, line] = [`${scalar(key, false)}:`, oneLine(each, depth)];
    return line === undefined ? [head, ...block(each, depth + 1).map((inner) => `  ${inner}`)] : [`${head} ${line}`];
  });
}

/** The lines that go between the fences. */
export const writeKeys = (keys: WrittenKeys): string[] => block(keys, 0);

/** The lines of keys or items that stand under another key, without their indent. */
export const writeNested = (value: Written): string[] => block(value, 1);

/** The text of a file that reads back to the same values. */
export function writeSource(frontMatter: WrittenKeys, body = ''): string {
  const story = body.trim() === '' ? [] : ['', body.replace(/^\n+/, '').trimEnd()];
  return ['---', ...writeKeys(frontMatter), '---', ...story, ''].join('\n');
}
