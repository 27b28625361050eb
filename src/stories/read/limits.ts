import type { Nodes } from 'hast';
import { fail } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Location } from '../../model/node.ts';
import { placeIn, placeOf, type Body } from './body.ts';

const DEEP_LINE = new RegExp(
  String.raw`^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]]*\]:)[ \t])){${LIMITS.nesting + 1}}`,
);
const RULE = /^[-* \t]+$/;
const UNDER_TABLE_HEAD = /^(?=.*-)[-:|> \t]+$/;
const LONG_MARGIN = new RegExp(String.raw`^[-+*>\d.) \t]{${LIMITS.nesting / 2}}`, 'm');

/** These stand within a list, table or quotation without making it deeper. */
const NO_LEVEL = new Set(['p', 'li', 'dt', 'dd', 'thead', 'tbody', 'tfoot', 'tr', 'th', 'td']);

function tooDeep(at: Location): never {
  const message = `The story nests quotations, lists or tags too deeply; the limit is ${LIMITS.nesting} levels.`;
  fail('too-large', at, message, 'Remove some of the levels, and close every tag that is opened.');
}

const count = (text: string, marks: RegExp): number => text.match(marks)?.length ?? 0;

/** False if a body with no tags or links is sure to be within the limits, which spares reading it. */
export const mayPassLimits = (body: string): boolean =>
  LONG_MARGIN.test(body) ||
  count(body, /[*_~]|www\.|:\/\//gi) > LIMITS.nesting ||
  count(body, /\|/g) * count(body, /\n/g) > LIMITS.tableCells / 2;

/** Refuses what would take the parser minutes, or a gigabyte. */
export function checkLines(body: Body): void {
  let [columns, cells, marks] = [0, 0, 0];
  for (const [index, line] of body.body.split('\n').entries()) {
    if (DEEP_LINE.test(line) && !(RULE.test(line) && line.length < 1000)) tooDeep(placeIn(body, index + 1));
    if (line.trim() === '') columns = 0;
    else if (UNDER_TABLE_HEAD.test(line)) columns = Math.max(columns, count(line, /-+/g));
    cells += columns;
    if (cells > LIMITS.tableCells) {
      const message = `The story's tables pass the limit of ${LIMITS.tableCells} cells.`;
      fail('too-large', placeIn(body, index + 1), message, 'Shorten them, and leave a blank line after each.');
    }
    if (line.length > 1000 && line.split(/\s/).some((word) => count(word, /www\.|:\/\//gi) > LIMITS.nesting)) {
      const message = `One word here passes the limit of ${LIMITS.nesting} web addresses.`;
      fail('too-large', placeIn(body, index + 1), message, 'Put spaces between them.');
    }
    marks += count(line, /\[\^/g);
    if (marks > LIMITS.footnoteMarks) {
      const message = `The story's footnotes pass the limit of ${LIMITS.footnoteMarks} marks.`;
      fail('too-large', placeIn(body, index + 1), message, 'Remove some, or split the story into several files.');
    }
  }
}

export function checkDepth(body: Body, node: Nodes, depth = 0, placed: Nodes = node): void {
  const nearest = node.position ? node : placed;
  if (depth > LIMITS.nesting) tooDeep(placeOf(body, nearest));
  if (!('children' in node)) return;
  for (const child of node.children) {
    const isLevel = 'children' in child && !(child.type === 'element' && NO_LEVEL.has(child.tagName));
    checkDepth(body, child, depth + Number(isLevel), nearest);
  }
}

/** Counts the HTML tags that stand open, which the parser takes quadratic time over. */
export function openTags(): (name: string, isClosing: boolean, at: Location) => void {
  const open = new Map<string, number>();
  return (name, isClosing, at) => {
    if (NO_LEVEL.has(name)) return;
    const now = Math.max(0, (open.get(name) ?? 0) + (isClosing ? -1 : 1));
    if (now > LIMITS.nesting) tooDeep(at);
    open.set(name, now);
  };
}
