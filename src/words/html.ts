import { onceEach } from '../model/once.ts';

/** Markup that is safe to show. Components place it with `set:html={piece.html}`. */
export interface Html {
  readonly html: string;
}

/** What a template may hold. Text is escaped, lists are joined, and `false`, `null` and `undefined` are left out. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

const HAS_SPECIAL = /[&<>"']/;
const SPECIAL = new RegExp(HAS_SPECIAL, 'g');
const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export const escapeHtml = (text: string): string =>
  HAS_SPECIAL.test(text) ? text.replace(SPECIAL, (special) => ENTITIES[special] ?? special) : text;

/** Vouches for markup that is already escaped or sanitised. */
export const trusted = (markup: string): Html => ({ html: markup });

function markupOf(content: Content): string {
  if (typeof content === 'string') return escapeHtml(content);
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  return 'html' in content ? content.html : content.map(markupOf).join('');
}

/** A template's own line breaks are only layout: beside a tag they go, and elsewhere they are one space. */
const tidy = onceEach((template: TemplateStringsArray) =>
  template.map((part) => part.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '').replace(/\s*\n\s*/g, ' ')),
);

/** Markup whose values are escaped, between tags and in quoted attributes alike. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Html {
  return trusted(tidy(template).reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));
}

export const joinHtml = (pieces: readonly Content[], separator = ''): Html =>
  trusted(pieces.map(markupOf).join(escapeHtml(separator)));

/** Those of some pieces that are given, with a dot between each and the next. */
export const dotted = (pieces: readonly Content[]): Html => joinHtml(pieces.filter(Boolean), ' · ');
