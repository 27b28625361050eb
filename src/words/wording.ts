import { onceEach } from '../model/once.ts';
import { escapeHtml, html } from './html.ts';

/** What a faction, side or place is called, and where its page is. */
export interface Name {
  readonly name: string;
  readonly href?: string | undefined;
  /** `#rrggbb`, with which its link is underlined. */
  readonly colour?: string | undefined;
}

/** Text in which the names can still be told from the other words. No two strings stand together. */
export type Wording = readonly (string | Name)[];

export const textOf = (wording: Wording): string =>
  wording.reduce<string>((text, piece) => text + (typeof piece === 'string' ? piece : piece.name), '');

const linkTo = onceEach(({ name, href, colour }: Name): string => {
  const underline = colour !== undefined && html` class="coloured" style="--colour:${colour}"`;
  return href ? html`<a${underline} href="${href}">${name}</a>`.html : escapeHtml(name);
});

/** With each name as a link. */
export const markupOf = (wording: Wording): string =>
  wording.map((piece) => (typeof piece === 'string' ? escapeHtml(piece) : linkTo(piece))).join('');
