import { say } from '../model/phrase.ts';
import { escapeHtml } from '../words/html.ts';
import type { Canvas } from './canvas.ts';
import type { Holder } from './context.ts';
import { drawOnce, put } from './drawn-map.ts';
import { swatch } from './patterns.ts';
import { tag } from './svg.ts';

/** Adds a line to the legend. `sample` is drawn in 30 by 22 round the origin, from `inputs` if it can vary. */
export function explain({ map, context }: Canvas, message: string, sample: () => string, inputs?: unknown): void {
  drawOnce(map, message, inputs, () => {
    const drawing = tag('svg', { viewBox: '-15 -11 30 22', 'aria-hidden': 'true' }, sample());
    put(map, 'legend', message, tag('li', {}, drawing + escapeHtml(context.words(say(message)))));
  });
}

export function explainHolder({ map }: Canvas, holder: Holder): void {
  const key = `@${holder.id}`;
  drawOnce(map, key, undefined, () => {
    const button = { type: 'button', 'data-holder': holder.id, 'aria-pressed': 'false' };
    const line = tag('button', button, swatch(holder) + escapeHtml(holder.name));
    // The style sheet sets holders first, in listed order, however the slider adds them.
    put(map, 'legend', key, tag('li', { style: `order:${holder.index - 9999}` }, line));
  });
}
