import type { Point, Region } from '../model/scene.ts';
import type { Canvas } from './canvas.ts';
import { define, nameIn, put, reused } from './drawn-map.ts';
import { inkOn } from './palette.ts';
import { moved, tag, TONE, trace } from './svg.ts';
import { symbolNamed } from './symbols.ts';

export const isGlobe = ({ shape, ground }: Region): boolean => shape.kind === 'circle' && ground !== undefined;

/** Stars in a square tile, strewn by two irrational steps so that they fall in no rows and are the same every time. */
function starTile(id: string, side: number, count: number, width: number): string {
  const stars = Array.from({ length: count }, (_, index): Point[] => {
    const at = (stride: number): number => Math.round(2 + (((index + 1) ** 2 * stride) % 1) * (side - 4));
    const star = { x: at(Math.SQRT2), y: at(Math.PI) };
    return [star, star];
  });
  const dots = {
    d: trace(stars),
    stroke: '#dfe6ff',
    'stroke-width': width,
    'stroke-linecap': 'round',
    'stroke-opacity': width / 2.2,
  };
  return tag('pattern', { id, width: side, height: side, patternUnits: 'userSpaceOnUse' }, tag('path', dots));
}

export function glow(id: string, colour: string, opacity: string): string {
  const stop = (offset: number, strength: string): string =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': strength });
  return tag('radialGradient', { id }, stop(0, opacity) + stop(1, '0'));
}

export function drawBackdrop({ map, options: { picture } }: Canvas): void {
  if (picture) {
    const { src, ...frame } = picture;
    put(map, 'backdrop', 'picture', tag('image', { href: src, ...frame, preserveAspectRatio: 'none' }));
  }
  if (map.backdrop !== 'stars') return;
  const { x, y, width, height } = map.frame;
  const cloud = (name: string, colour: string, across: number, down: number): string => {
    const fill = `url(#${define(map, name, (id) => glow(id, colour, '.3'))})`;
    return tag('ellipse', { cx: x + width * across, cy: y + height * down, rx: width * 0.6, ry: height * 0.5, fill });
  };
  // The sky runs on past the frame, to fill a figure that is wider than the map.
  const sky = { x: x - width * 2, y: y - height, width: width * 5, height: height * 3 };
  const field = (name: string, side: number, count: number, size: number): string =>
    tag('rect', { ...sky, fill: `url(#${define(map, name, (id) => starTile(id, side, count, size))})` });
  const parts = [
    cloud('n1', '#4b3fa8', 0.25, 0.3),
    cloud('n2', '#14708a', 0.8, 0.75),
    field('f1', 139, 20, 1),
    field('f2', 241, 9, 1.8),
  ];
  put(map, 'backdrop', 'stars', tag('g', { opacity: TONE.night }, parts.join('')));
}

const shading = (id: string): string =>
  `<radialGradient id="${id}" cx=".35" cy=".3" r=".8"><stop stop-color="#fff" stop-opacity=".45"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset=".55" stop-opacity=".08"/><stop offset="1" stop-opacity=".75"/></radialGradient>`;

/** A world, lit from the upper left. A globe that is no place is a sun, and gives light instead. */
export function drawGlobe(canvas: Canvas, { id, shape, ground: fill, place, terrain, faint }: Region): void {
  if (shape.kind !== 'circle' || fill === undefined) return;
  const { map } = canvas;
  const r = shape.radius;
  const href = terrain && symbolNamed(canvas, terrain);
  const halo = (): string => `url(#${define(map, `g${fill.slice(1)}`, (name) => glow(name, fill, '.75'))})`;
  const parts = () =>
    place === undefined
      ? [
          tag('circle', { r: r * 2.6, fill: halo() }),
          tag('circle', { r, fill }),
          tag('circle', { r: r * 0.72, fill: '#fff', 'fill-opacity': 0.6 }),
        ]
      : [
          tag('circle', { r, fill }),
          tag('circle', { r, fill: `url(#${define(map, 'lit', shading)})` }),
          href ? tag('use', { href, color: inkOn(fill), opacity: 0.8, transform: moved({ x: 0, y: 0 }, r / 22) }) : '',
        ];
  const look = [place === undefined ? 'sun' : 'w', r, fill.slice(1), href && nameIn(href)].join('-');
  put(
    map,
    'globes',
    id,
    reused(map, look, shape.centre, () => parts().join(''), { opacity: faint && 0.4 }),
  );
}
