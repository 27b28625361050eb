import { hexbin } from 'd3-hexbin';
import { HEX_RADIUS } from '../boards/hex.ts';
import { sum } from '../model/figures.ts';
import { say } from '../model/phrase.ts';
import type { Point, Region, Scene } from '../model/scene.ts';
import { escapeHtml } from '../words/html.ts';
import type { DrawOptions } from './canvas.ts';
import type { MapContext } from './context.ts';
import { drawScene } from './draw.ts';
import { put, type Part, type DrawnMap } from './drawn-map.ts';
import { hexagon } from './places.ts';
import { moved, tag } from './svg.ts';

const HEATS = ['#f7d070', '#f3a248', '#e56f33', '#c73b2b', '#8f1630'];
/** A wider map has wider bins, so that each can be seen on a phone. */
const MOST_BINS_ACROSS = 22;

/** The counts that each colour stands for, as few colours as are needed. */
function bandsUpTo(most: number): { from: number; to: number; fill: string }[] {
  const span = Math.ceil(most / HEATS.length);
  const count = Math.ceil(most / span);
  return Array.from({ length: count }, (_, index) => ({
    from: index * span + 1,
    to: Math.min(most, (index + 1) * span),
    fill: HEATS[count === 1 ? 2 : Math.round((index * (HEATS.length - 1)) / (count - 1))] ?? '',
  }));
}

function bare({ id, place, shape, code, label, ground }: Region, battles: number | undefined): Region {
  const plain = { id, shape, code, label, ground: shape.kind === 'circle' ? ground : undefined, place };
  return battles ? { ...plain, badge: battles, details: [say('map.battles', { battles })] } : plain;
}

/** The board without its holders, glowing where battles were fought. `counts` is by place. */
export function drawHeat(
  scene: Scene,
  counts: ReadonlyMap<string, number>,
  context: MapContext,
  options: DrawOptions,
): DrawnMap {
  const countAt = ({ place }: Region): number => counts.get(place ?? '') ?? 0;
  const regions = scene.regions.map((region) => bare(region, countAt(region)));
  const fought = regions.filter(countAt);
  const told = new Set(fought.map(({ id }) => id));
  const isKept = ({ layer, key }: Part): boolean =>
    layer === 'rows' || layer === 'places' ? told.has(key) : key !== 'map.badge';
  const board = drawScene({ ...scene, regions, arrows: [], markers: [] }, context, options);
  const map = { ...board, parts: board.parts.filter(isKept) };

  // Bins are pointy-topped and start at the origin. Turned and moved, they fall on the board's own hexes.
  const shape = fought[0]?.shape;
  const origin = shape?.centre ?? { x: 0, y: 0 };
  const flat = shape?.kind === 'hex' && !shape.pointy;
  const turned = ({ x, y }: Point): Point => (flat ? { x: y, y: x } : { x, y });
  const inBins = ({ shape: { centre } }: Region): Point => turned({ x: centre.x - origin.x, y: centre.y - origin.y });
  const radius = Math.max(shape?.kind === 'hex' ? HEX_RADIUS : 34, map.frame.width / MOST_BINS_ACROSS / 1.5);
  const bins = hexbin<Region>()
    .x((region) => inBins(region).x)
    .y((region) => inBins(region).y)
    .radius(radius)(fought);
  const totals = bins.map((bin) => sum(bin.map((region) => countAt(region))));
  const bands = bandsUpTo(Math.max(...totals));
  const d = hexagon(radius - 1);
  for (const [index, bin] of bins.entries()) {
    // Where places are not hexes, a bin stands over the middle of those in it.
    const middle = (axis: 'x' | 'y'): number => sum(bin.map((region) => inBins(region)[axis])) / bin.length;
    const { x, y } = shape?.kind === 'hex' ? turned(bin) : { x: middle('x'), y: middle('y') };
    const fill = bands.find(({ to }) => (totals[index] ?? 0) <= to)?.fill;
    const transform = moved({ x: x + origin.x, y: y + origin.y }) + (flat ? 'rotate(30)' : '');
    put(map, 'territories', `bin ${index}`, tag('path', { d, fill, 'fill-opacity': 0.8, transform }));
  }
  for (const { from, to, fill } of bands) {
    const sample = tag(
      'svg',
      { viewBox: '-15 -11 30 22', 'aria-hidden': 'true' },
      tag('path', { d: hexagon(10), fill, 'fill-opacity': 0.8 }),
    );
    const words = context.words(
      from === to ? say('map.battles', { battles: to }) : say('map.battles-range', { from, to }),
    );
    put(map, 'legend', `heat ${from}`, tag('li', { style: 'order:-1' }, sample + escapeHtml(words)));
  }
  return map;
}
