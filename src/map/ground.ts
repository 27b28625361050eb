import { groupBy } from '../model/groups.ts';
import type { Point, Region, RegionShape } from '../model/scene.ts';
import type { Canvas } from './canvas.ts';
import { define, nameIn, put } from './drawn-map.ts';
import { cornersOf, shifted } from './geometry.ts';
import { groundPiece, type Ground } from './ground-file.ts';
import { paintHexes } from './landscape/hexes.ts';
import { explain } from './legend.ts';
import { borderOf } from './outlines.ts';
import { isGlobe } from './sky.ts';
import { moved, tag, TONE, trace } from './svg.ts';
import { symbolNamed } from './symbols.ts';

const shapesOf = (regions: readonly Region[]): RegionShape[] => regions.map(({ shape }) => shape);

function land(regions: readonly Region[]): string {
  const d = borderOf(shapesOf(regions))(0);
  const shore = (width: number, opacity: string): string =>
    tag('path', { d, fill: 'none', stroke: TONE.soft, 'stroke-width': width, 'stroke-opacity': opacity });
  const hexes = shapesOf(regions).filter((shape) => shape.kind === 'hex');
  const grounds = Array.from(
    groupBy(regions, ({ ground }) => ground),
    ([fill, same]) =>
      tag('path', {
        d: same.length === regions.length ? d : borderOf(shapesOf(same))(0),
        fill,
        'fill-opacity': TONE.tint,
      }),
  );
  // Each hex draws three of its edges, and its neighbours or the shore draw the rest.
  const grid = trace(hexes.map((hex) => cornersOf(hex).slice(0, 4)));
  return [
    hexes.length > 0 ? shore(15, '.07') + shore(7, '.12') : '',
    tag('path', { d, fill: TONE.land }),
    ...grounds,
    grid && tag('path', { d: grid, fill: 'none', stroke: TONE.soft, 'stroke-width': 0.6, 'stroke-opacity': '.45' }),
    shore(1.1, '.9'),
  ].join('');
}

export function plainGround(regions: readonly Region[]): Ground {
  const lands = Array.from(
    groupBy(regions, ({ faint }) => faint === true),
    ([faint, same]) => (faint ? tag('g', { opacity: 0.45 }, land(same)) : land(same)),
  );
  const { relief, legend } = paintHexes(regions.filter(({ shape, type }) => type && shape.kind === 'hex'));
  return {
    art: new Map([...Object.entries({ ground: lands.join(''), relief }), ...legend]),
    legend: [...legend.keys()],
  };
}

const SCATTER = [
  [-14, 0, 0.56],
  [14, -1, 0.56],
  [0, 13, 0.62],
] as const;

/** Hexes of one terrain take it from one path, as a marker at each, which a browser styles far quicker than a `use`. */
function scatterOver({ map }: Canvas, hexes: readonly Region[], href: string): string {
  const paint = { color: TONE.soft, 'fill-opacity': '.6', 'stroke-opacity': '.6' };
  const symbols = () => SCATTER.map(([x, y, scale]) => tag('use', { href, transform: moved({ x, y }, scale) }));
  const marker = define(map, `t${nameIn(href)}`, (id) =>
    tag('marker', { id, markerUnits: 'userSpaceOnUse', overflow: 'visible', ...paint }, symbols().join('')),
  );
  const centres = hexes.map(({ shape }) => shape.centre);
  // The two ends of a path get no marker.
  const beside = (centre: Point): Point => shifted(centre, 1, 1);
  const run = [...centres.slice(0, 1).map(beside), ...centres, ...centres.slice(-1).map(beside)];
  return tag('path', { d: trace([run]), fill: 'none', 'marker-mid': `url(#${marker})` });
}

function drawTerrain(canvas: Canvas, terrain: string, regions: readonly Region[]): void {
  const href = symbolNamed(canvas, terrain);
  if (!href) return;
  const hexes = regions.filter(({ shape }) => shape.kind === 'hex');
  if (hexes.length > 0) put(canvas.map, 'terrain', `all ${terrain}`, scatterOver(canvas, hexes, href));
  for (const { id, shape } of regions.filter(({ shape }) => shape.kind !== 'hex')) {
    const [scale, opacity] = shape.kind === 'circle' ? [shape.radius / 20, 1] : [1.4, 0.3];
    put(canvas.map, 'terrain', id, tag('use', { href, transform: moved(shape.centre, scale), opacity }));
  }
}

/** On a club's picture an outline must not hide what it goes round. */
function drawOutlines({ map }: Canvas, regions: readonly Region[]): void {
  const d = borderOf(shapesOf(regions))(0);
  const edge = tag('path', { d, fill: TONE.land, 'fill-opacity': '.15', stroke: TONE.land, 'stroke-width': 3 });
  put(map, 'ground', 'outlines', tag('g', {}, edge + tag('path', { d, fill: 'none', stroke: TONE.ink })));
}

export function drawGround(canvas: Canvas, regions: readonly Region[]): void {
  const { map, options } = canvas;
  const flat = regions.filter((region) => !isGlobe(region));
  const isClear = ({ shape }: Region): boolean => options.picture !== undefined && shape.kind === 'polygon';
  const ground = options.ground ?? plainGround(flat.filter((region) => !isClear(region)));
  for (const layer of ['ground', 'relief'] as const) {
    const piece = groundPiece(ground, layer);
    if (piece) put(map, layer, 'land', piece);
  }
  for (const message of ground.legend) {
    const sample = groundPiece(ground, message) ?? '';
    explain(canvas, message, () => sample, sample);
  }
  if (flat.some(isClear)) drawOutlines(canvas, flat.filter(isClear));
  if (options.detail === 'outline') return;
  for (const [terrain, same] of groupBy(flat, (region) => region.terrain)) drawTerrain(canvas, terrain, same);
}
