import { groupBy } from '../model/groups.ts';
import type { Line, Point } from '../model/scene.ts';
import type { Canvas } from './canvas.ts';
import { drawOnce, put } from './drawn-map.ts';
import { between, distance, pairs } from './geometry.ts';
import type { Layer } from './layers.ts';
import { explain } from './legend.ts';
import { tag, TONE, trace, xy } from './svg.ts';

type Runs = readonly (readonly Point[])[];

const stroked = (runs: Runs, stroke: string, width: number, more: Record<string, string> = {}): string =>
  tag('path', { d: trace(runs), fill: 'none', stroke, 'stroke-width': width, ...more });

const dots = (points: readonly Point[], stroke: string, width: number, cap = 'round'): string =>
  stroked(
    points.map((point) => [point, point]),
    stroke,
    width,
    { 'stroke-linecap': cap },
  );

const legs = (runs: Runs): [Point, Point][] => runs.flatMap((run) => [...pairs(run)]);
const stubs = (runs: Runs, part: number): [Point, Point][] =>
  legs(runs).flatMap(([a, b]): [Point, Point][] => [
    [a, between(a, b, part)],
    [b, between(b, a, part)],
  ]);

/** Battlements, with a round tower at each corner. */
const masonry = (runs: Runs, towers: readonly Point[]): string =>
  stroked(runs, TONE.ink, 2.6) +
  stroked(runs, TONE.ink, 5, { 'stroke-dasharray': '2.7 2.7' }) +
  dots(towers, TONE.ink, 7) +
  dots(towers, TONE.land, 2.6);

/** Path data for the orbits of one star. Each returns the pen to the star, so that like systems have like data. */
function ringsRound([star, orbits]: [string, [Point, Point][]]): string {
  const radii = orbits.map(([centre, on]) => Math.round(distance(centre, on)));
  return `M${star}${radii.map((r) => `m${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0m${r} 0`).join('')}`;
}

const STYLES: Record<Line['style'], { readonly layer: Layer; readonly draw: (runs: Runs) => string }> = {
  wall: { layer: 'walls', draw: (runs) => masonry(runs, runs.flat()) },
  breach: {
    layer: 'walls',
    draw: (runs) =>
      masonry(stubs(runs, 0.22), runs.flat()) +
      dots(
        legs(runs).flatMap(([a, b]) => [0.36, 0.5, 0.64].map((part) => between(a, b, part))),
        TONE.alarm,
        2.8,
      ),
  },
  gate: {
    layer: 'walls',
    draw: (runs) =>
      masonry(stubs(runs, 0.28), runs.flat()) +
      dots(
        stubs(runs, 0.28).map(([, post]) => post),
        TONE.ink,
        5,
        'square',
      ),
  },
  link: {
    layer: 'links',
    draw: (runs) => stroked(runs, TONE.soft, 4.4, { 'stroke-opacity': '.55' }) + stroked(runs, TONE.land, 2.4),
  },
  border: { layer: 'walls', draw: (runs) => stroked(runs, TONE.soft, 1.6, { 'stroke-dasharray': '7 3 1.5 3' }) },
  orbit: {
    layer: 'orbits',
    draw: (runs) =>
      tag('path', {
        d: Array.from(
          groupBy(legs(runs), ([centre]) => xy(centre)),
          ringsRound,
        ).join(''),
      }),
  },
};

const SAMPLE: Runs = [
  [
    { x: -11.5, y: 0 },
    { x: 11.5, y: 0 },
  ],
];

export function drawLines(canvas: Canvas, lines: readonly Line[]): void {
  for (const [style, same] of groupBy(lines, (line) => line.style)) {
    const { layer, draw } = STYLES[style];
    const runs = same.map(({ points }) => points);
    drawOnce(canvas.map, style, runs, () => put(canvas.map, layer, style, tag('g', {}, draw(runs))));
    if (style !== 'orbit') explain(canvas, `map.line.${style}`, () => draw(SAMPLE));
  }
}
