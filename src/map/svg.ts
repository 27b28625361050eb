import type { Point } from '../model/scene.ts';
import { escapeHtml } from '../words/html.ts';

/** A tenth of a unit is finer than any screen shows. */
export const short = (value: number): number => Math.round(value * 10) / 10;

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

export function attributes(given: Attributes): string {
  let written = '';
  for (const name in given) {
    const value = given[name];
    if (typeof value === 'number') written += ` ${name}="${short(value)}"`;
    else if (typeof value === 'string') written += ` ${name}="${escapeHtml(value)}"`;
  }
  return written;
}

/**
 * An element. Attributes are escaped, and `inner` is markup. Prefer `fill-opacity` and `stroke-opacity` to `opacity`,
 * which has the element drawn on a layer of its own.
 */
export function tag(name: string, given: Attributes, inner?: string): string {
  return inner === undefined ? `<${name}${attributes(given)}/>` : `<${name}${attributes(given)}>${inner}</${name}>`;
}

export const text = (words: string, given: Attributes): string => tag('text', given, escapeHtml(words));

/** Positions are in whole units, which is fine enough for all but the smallest shapes. */
export const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

export const xy = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;

/** The step between two points. Steps repeat across a board, and so compress far better than positions. */
export const step = (from: Point, to: Point): string =>
  `${Math.round(to.x) - Math.round(from.x)} ${Math.round(to.y) - Math.round(from.y)}`.replace(' -', '-');

/** Path data for several runs of points. */
export function trace(runs: Iterable<readonly Point[]>, closed = false): string {
  let data = '';
  let pen: Point = { x: 0, y: 0 };
  for (const run of runs) {
    let gap = 'm';
    for (const point of run) {
      const across = Math.round(point.x) - Math.round(pen.x);
      const down = Math.round(point.y) - Math.round(pen.y);
      // A minus sign parts two numbers as well as a space does.
      data += `${across < 0 && gap === ' ' ? '' : gap}${across}${down < 0 ? '' : ' '}${down}`;
      pen = point;
      gap = ' ';
    }
    if (!closed) continue;
    data += 'z';
    pen = run[0] ?? pen;
  }
  return data;
}

export const moved = (at: Point, scale = 1): string =>
  `translate(${xy(at)})${scale === 1 ? '' : `scale(${Math.round(scale * 100) / 100})`}`;

/** Colours that follow the theme. A picture, which has no style sheet, has them filled in. */
export const TONE = {
  back: 'var(--map-back)',
  land: 'var(--map-land)',
  ink: 'var(--map-ink)',
  soft: 'var(--map-soft)',
  alarm: 'var(--map-alarm)',
  sea: 'var(--map-sea)',
  /** How strongly the night sky shows: on paper, not at all. */
  night: 'var(--map-night)',
  /** How strongly a ground's own colour shows. */
  tint: 'var(--map-tint)',
} as const;
