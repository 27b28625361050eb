import { say } from '../model/phrase.ts';
import { escapeHtml } from '../words/html.ts';
import type { Drawer } from './drawer.ts';
import type { Holder } from './inks.ts';
import { swatch } from './patterns.ts';
import { put, stamp } from './sheet.ts';
import { tag } from './svg.ts';

/** Adds a line to the legend. `sample` is drawn in 30 by 22 round the origin. */
export function explain({ sheet, inks }: Drawer, message: string, sample: () => string): void {
  stamp(sheet, sheet.stock, message, () => {
    const drawing = tag('svg', { viewBox: '-15 -11 30 22', 'aria-hidden': 'true' }, sample());
    put(sheet, 'legend', message, tag('li', {}, drawing + escapeHtml(inks.words(say(message)))));
  });
}

export function explainHolder({ sheet }: Drawer, holder: Holder): void {
  const key = `@${holder.id}`;
  stamp(sheet, sheet.stock, key, () => {
    const button = { type: 'button', 'data-holder': holder.id, 'aria-pressed': 'false' };
    const line = tag('button', button, swatch(holder) + escapeHtml(holder.name));
    // The style sheet sets holders first, in listed order, however the slider adds them.
    put(sheet, 'legend', key, tag('li', { style: `order:${holder.index - 9999}` }, line));
  });
}
