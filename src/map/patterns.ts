import { onceEach } from '../model/once.ts';
import type { Holder } from './context.ts';
import { luminance } from './palette.ts';
import { tag, TONE } from './svg.ts';

/** Strokes in a tile of 10 by 10. There are 12, to fall out of step with the palette's 13 colours. */
const MOTIFS = [
  'M-1 6l7-7M4 11l7-7',
  'M2.5 2.5h.4v.4h-.4zM7.5 7.5h.4v.4h-.4z',
  'M0 2.5h10M0 7.5h10',
  'M0 0l10 10M10 0 0 10',
  'M2.5 0v10M7.5 0v10',
  'M0 7l5-4 5 4',
  'M3 5a2 2 0 0 0 4 0 2 2 0 0 0-4 0',
  'M4-1l7 7M-1 4l7 7',
  'M5 2.5v5M2.5 5h5',
  'M0 5q2.5-4 5 0t5 0',
  'M1 2.5h3M6 7.5h3',
  'M5 2.5 7.5 7h-5z',
];

export const motifOf = ({ index }: Pick<Holder, 'index'>): string => MOTIFS[index % MOTIFS.length] ?? '';

/** A holder's colour under its motif: as a wash of that strength, or else solid. */
export function patternOf(holder: Holder, id: string, wash: string | undefined): string {
  const light = luminance(holder.colour);
  // A wash near black or white would vanish into one of the two papers.
  const ink = wash === undefined ? holder.ink : light < 0.04 || light > 0.55 ? TONE.ink : undefined;
  return tag(
    'pattern',
    { id, color: holder.colour, width: 10, height: 10, patternUnits: 'userSpaceOnUse' },
    tag('path', { fill: 'currentColor', 'fill-opacity': wash, d: 'M0 0h10v10H0' }) +
      tag('path', {
        fill: 'none',
        stroke: ink ?? 'currentColor',
        'stroke-opacity': ink && wash ? '.2' : '.4',
        d: motifOf(holder),
      }),
  );
}

/** A holder's colour and motif in a small square, for legends and tables. */
export const swatch = onceEach((holder: Pick<Holder, 'colour' | 'index'>): string => {
  const stroke = luminance(holder.colour) > 0.3 ? '#0008' : '#fffb';
  return tag(
    'svg',
    { class: 'swatch', viewBox: '0 0 10 10', width: 14, height: 14, 'aria-hidden': 'true' },
    tag('path', { d: 'M0 0h10v10H0', fill: holder.colour }) + tag('path', { d: motifOf(holder), fill: 'none', stroke }),
  );
});
