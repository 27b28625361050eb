import { attributes, TONE } from './svg.ts';

const ROUND = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
const LETTERED = { 'text-anchor': 'middle', 'font-weight': 600 };
const HALO = { stroke: TONE.land, 'stroke-width': 2, 'paint-order': 'stroke', 'stroke-linejoin': 'round' };

/** From the bottom up, each with what its parts inherit. */
const DRAWN = {
  backdrop: {},
  orbits: { fill: 'none', stroke: TONE.soft, 'stroke-opacity': 0.4, 'stroke-width': 0.8 },
  links: { fill: 'none', ...ROUND },
  ground: ROUND,
  terrain: { color: TONE.soft },
  territories: { fill: 'none', 'stroke-width': 2.6, ...ROUND },
  relief: ROUND,
  globes: {},
  captures: { fill: 'none', ...ROUND },
  walls: { fill: 'none', stroke: TONE.ink },
  codes: { ...LETTERED, fill: TONE.ink, 'fill-opacity': 0.7, 'font-size': 7.5 },
  arrows: { fill: 'none', ...ROUND },
  labels: { ...LETTERED, ...HALO, fill: TONE.ink },
  pieces: { ...LETTERED, color: TONE.ink },
  places: { fill: 'transparent' },
} as const;

export type Layer = keyof typeof DRAWN | 'defs' | 'legend' | 'rows';

export const DRAWN_LAYERS = Object.keys(DRAWN) as (keyof typeof DRAWN)[];
export const LAYERS: readonly Layer[] = ['defs', ...DRAWN_LAYERS, 'legend', 'rows'];
export const INHERITED = new Map<Layer, string>(DRAWN_LAYERS.map((layer) => [layer, attributes(DRAWN[layer])]));
