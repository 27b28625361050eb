import type { Point } from '../model/scene.ts';
import { escapeHtml } from '../words/html.ts';
import { tag, text, whole } from './svg.ts';

/** About how wide text is in a sans-serif face, in ems. The reader's font is unknown, so it errs on the wide side. */
export function widthOf(words: string): number {
  let width = 0;
  for (const letter of words) {
    if (" .,:;'’!|ijlIíìïftr-".includes(letter)) width += 0.33;
    else if ('mwMW'.includes(letter)) width += 0.86;
    else if (letter >= '\u2e80') width += 1;
    else width += letter === letter.toLowerCase() ? 0.57 : 0.67;
  }
  return width;
}

export function clipped(words: string, ems: number): string {
  if (widthOf(words) <= ems) return words;
  const letters = Array.from(words).slice(0, Math.ceil(ems * 3));
  while (letters.length > 1 && widthOf(letters.join('')) + 0.8 > ems) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

function wrapped(words: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of words.trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Wraps text at `ems` onto so many lines, and cuts short any line that is still wider than `most`. */
export function wrappedTo(words: string, ems: number, count: number, most = ems): string[] {
  const lines = wrapped(words, ems);
  const kept = [...lines.slice(0, count - 1), lines.slice(count - 1).join(' ')];
  return kept.filter(Boolean).map((line) => clipped(line, most));
}

export interface Space {
  readonly width: number;
  readonly lines: number;
  /** The size at which text that fits is set. */
  readonly size: number;
}

export interface Fitted {
  readonly lines: readonly string[];
  readonly size: number;
}

/** Wraps text, then shrinks it by up to a third, and only then cuts it short. */
export function fitted(words: string, space: Space): Fitted {
  for (let size = space.size; ; size -= 0.5) {
    const ems = space.width / size;
    const lines = wrapped(words, ems);
    if (lines.length <= space.lines && lines.every((line) => widthOf(line) <= ems + 1e-6)) return { lines, size };
    if (size <= space.size * 0.7) return { lines: wrappedTo(words, ems, space.lines), size };
  }
}

export const heightOf = ({ lines, size }: Fitted): number => lines.length * size * 1.05;

/** A position as a step from a region's centre, which all else in the region repeats, and so compresses well. */
export function steppedFrom(anchor: Point, to: Point): Record<string, number | false> {
  const [start, end] = [whole(anchor), whole(to)];
  return { x: end.x, y: start.y, dy: end.y !== start.y && end.y - start.y };
}

/** Lines of text, centred on a point. */
export function lettered(
  set: Fitted,
  { x, y }: Point,
  more: Readonly<Record<string, string | number | undefined>> = {},
  anchor?: Point,
): string {
  const top = y - heightOf(set) / 2 + set.size * 0.85;
  const style = { 'font-size': set.size, ...more };
  const at = (line: number) => ({ x: Math.round(x), y: Math.round(top) + line * set.size * 1.05 });
  if (set.lines.length === 1) return text(set.lines.join(''), { ...steppedFrom(anchor ?? at(0), at(0)), ...style });
  return tag('text', style, set.lines.map((line, index) => tag('tspan', at(index), escapeHtml(line))).join(' '));
}
