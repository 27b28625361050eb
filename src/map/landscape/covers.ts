// What grows or lies on the ground, on provinces and on hexes alike.
import { groupBy } from '../../model/groups.ts';
import { TONE } from '../svg.ts';
import { copier, line, path, type Copy } from './brushes.ts';
import { SCENERY } from './colours.ts';

type Painter = (copies: readonly Copy[]) => string;

const PEN = { stroke: SCENERY.pen, 'stroke-width': 0.55, 'stroke-opacity': '.75' };

/** A filled shape with an outline, and a shadow on its right. */
function solid(body: string, shadow: string, fill: string, depth = '.28'): Painter {
  const [bodies, shadows] = [copier(body), copier(shadow)];
  return (copies) =>
    path(bodies(copies), { fill, ...PEN }) + path(shadows(copies), { fill: '#000', 'fill-opacity': depth });
}

function strokes(shape: string, colour: string, opacity: string): Painter {
  const shapes = copier(shape);
  return (copies) => line(shapes(copies), colour, 0.65, { 'stroke-opacity': opacity });
}

/** Tall shapes are painted a row at a time, so that the nearer hide the farther. */
const inRows =
  (paint: Painter): Painter =>
  (copies) =>
    Array.from(
      groupBy(
        copies.toSorted((a, b) => a.at.y - b.at.y),
        ({ at }) => Math.floor(at.y / 5),
      ).values(),
      paint,
    ).join('');

const PEAK = ['m-7 3 3.5-5 1 .4 2.5-5.4 3 4.5 1 .3 3 5.2', 'm0-7 3 4.5 1 .3 3 5.2-6.5 .6 1-3.6-2-2z'] as const;

export const COVERS = {
  trees: solid(
    'm0 4v-1.6q-3.4 .2-2.8-2.4-.6-2 1.2-2.5 1.6-2 3.2 0 1.8 .5 1.2 2.5 .6 2.6-2.8 2.4',
    'm0 2.4q3.4 .2 2.8-2.4 .3-1-.2-1.7-.2 3-2.6 4.1',
    SCENERY.wood,
    '.2',
  ),
  pines: solid(
    'm0 4v-1.5h-2.8l1.7-2.8h-.9l2-4.4 2 4.4h-.9l1.7 2.8h-2.8',
    'm0-4.7 2 4.4h-.9l1.7 2.8h-2.8z',
    SCENERY.wood,
  ),
  hills: solid('m-6 2q3-5.5 5.5-5.5t6.5 5.5', 'm.5-3.3q2.5 1 5.5 5.3h-4q1-2.5-1.5-5.3', SCENERY.hill, '.16'),
  peaks: inRows(solid(...PEAK, SCENERY.peak, '.24')),
  ridge: inRows(solid(...PEAK, SCENERY.rock, '.38')),
  reeds: strokes('m-4 2h8m-4 0v-4.5m-1.5 4.5-1.2-3m4.2 3 1.2-3m-5 5h4', TONE.ink, '.55'),
  dunes: strokes('m-5 1q3-3.5 5-2.5t5 2.5m-5-2.5q1 1.5-.5 3', TONE.ink, '.45'),
  furrows: strokes('m-4.5 0 6-3m-5 5 7.5-3.7m-5.5 5.2 6-3', TONE.ink, '.35'),
  grass: strokes('m-1.5 1-.8-2m2.3 2v-2.8m1.5 2.8 .8-2', TONE.ink, '.35'),
  waves: strokes('m-5 0q1.3 1.8 2.5 0 1.3 1.8 2.5 0 1.3 1.8 2.5 0 1.3 1.8 2.5 0', TONE.ink, '.3'),
  snow: strokes('m-2 0h4m-3-1.7 2 3.4m0-3.4-2 3.4', TONE.ink, '.4'),
  rubble: strokes('m-4 2v-3h1.5l1 3zm4.5 0 .5-1.5h2l.5 1.5z', TONE.ink, '.5'),
  roofs: solid('m-2.5 2v-2.6l2.5-2.4 2.5 2.4v2.6z', 'm0-3 2.5 2.4v2.6h-2.5z', SCENERY.roof, '.2'),
} satisfies Record<string, Painter>;

export type Cover = keyof typeof COVERS;

export interface Planting extends Copy {
  readonly cover: Cover;
}

export function paintCovers(plantings: readonly Planting[]): string {
  const byCover = groupBy(plantings, ({ cover }) => cover);
  return Object.entries(COVERS)
    .map(([cover, paint]) => paint(byCover.of(cover as Cover)))
    .join('');
}

/** For the legend. */
export const sampleOf = (cover: Cover): string =>
  COVERS[cover]([-7, 0, 7].map((x) => ({ at: { x, y: x === 0 ? 4 : 0 }, size: 0.5 })));
