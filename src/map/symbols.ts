import { toId } from '../model/id.ts';
import type { Drawing } from '../model/scene.ts';
import type { Canvas } from './canvas.ts';
import type { MapContext } from './context.ts';
import { define } from './drawn-map.ts';
import { explain } from './legend.ts';
import { typeLookOf } from './place-types.ts';
import { tag } from './svg.ts';

/** A drawing in the current colour, centred on the origin. */
export function drawn({ fill, stroke }: Drawing, id?: string): string {
  const pen = {
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': 1.9,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const filled = fill ? tag('path', { d: fill, fill: 'currentColor', 'fill-rule': 'evenodd', stroke: 'none' }) : '';
  return tag('g', { id, transform: 'translate(-12-12)' }, filled + (stroke ? tag('path', { d: stroke, ...pen }) : ''));
}

/** One of the rule set's symbols, or that of a type of place. */
export const drawingNamed = ({ symbols }: MapContext, name: string): Drawing | undefined =>
  Object.hasOwn(symbols, name) ? symbols[name] : typeLookOf(name);

/** The address of a symbol, which joins the legend. */
export function symbolNamed(canvas: Canvas, name: string): string | undefined {
  const drawing = drawingNamed(canvas.context, name);
  if (!drawing) return undefined;
  const own = Object.keys(canvas.context.symbols).indexOf(name);
  const href = `#${define(canvas.map, own < 0 ? toId(name) : `s${own}`, (id) => drawn(drawing, id))}`;
  explain(canvas, own < 0 ? name : `symbol.${name}`, () => tag('use', { href, transform: 'scale(.8)' }));
  return href;
}

export const SWORDS: Drawing = {
  fill: 'M2 2l4 1 12 13-2 2L3 6zM22 2l-1 4-6.5 6-2.5-2.5L18 3zM9.5 12l2.5 2.5L8 18l-2-2z',
  stroke: 'M14 20l6-6m-3 3 4 4M10 20l-6-6m3 3-4 4',
};
