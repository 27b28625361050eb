import type { Drawing } from '../../model/scene.ts';
import type { Drawer } from './drawer.ts';
import { explain } from './legend.ts';
import { define } from './sheet.ts';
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

/** The address of one of the rule set's symbols, which joins the legend. */
export function symbolNamed(drawer: Drawer, name: string): string | undefined {
  const drawing = Object.hasOwn(drawer.inks.symbols, name) ? drawer.inks.symbols[name] : undefined;
  if (!drawing) return undefined;
  const href = `#${define(drawer.sheet, `s${Object.keys(drawer.inks.symbols).indexOf(name)}`, (id) => drawn(drawing, id))}`;
  explain(drawer, `symbol.${name}`, () => tag('use', { href, transform: 'scale(.8)' }));
  return href;
}

export const SWORDS: Drawing = {
  fill: 'M3 3l4.2.9L17 14.6 14.6 17 3.9 7.2zM21 3l-.9 4.2-4.6 4.2-2.7-2.9 4-4.6zM8.5 12.8l2.8 2.5L9.4 17 7 14.6z',
  stroke: 'M13.5 19l5.5-5.5M16.5 16.5l4 4M10.5 19 5 13.5M7.5 16.5l-4 4',
};
