// What pages are put together with. Whatever would be empty is left out, heading and all.
import type { MapView } from '../map/map-view.ts';
import { html, type Content, type Html } from '../words/html.ts';
import type { Frame } from './frame.ts';
import type { Box, ContentsEntry, Page, Part, PartProps } from './page.ts';
import type { BattleRow } from './parts/battles.ts';
import type { Article } from './stories/articles.ts';

/** Parts in any nesting. `false` and `undefined` are left out, so a part can follow a condition. */
export type Parts = Part | false | undefined | readonly Parts[];

function flatten(parts: Parts): Part[] {
  if (!parts) return [];
  return 'length' in parts ? parts.flatMap(flatten) : [parts];
}

export const page = (frame: Frame, ...body: Parts[]): Page => ({ frame, body: flatten(body) });

/** The attribute that keeps a box out of the search index. */
export const UNSEARCHED = { 'data-pagefind-ignore': '' };

export function box(tag: Box['tag'], attributes: Box['attributes'], ...parts: Parts[]): Box {
  return { kind: 'box', tag, attributes, parts: flatten(parts) };
}

export const div = (classes: string, ...parts: Parts[]): Box => box('div', { class: classes }, parts);

export const heading = (level: number, text: Content): Html => html`<h${level}>${text}</h${level}>`;

export function section(title: string, parts: Parts, attributes: Box['attributes'] = {}, level = 2): Parts {
  return flatten(parts).length > 0 && box('section', attributes, heading(level, title), parts);
}

/** Parts that are hidden until the reader opens them. */
export function folded(summary: string, parts: Parts, attributes: Box['attributes'] = {}): Parts {
  return flatten(parts).length > 0 && box('details', attributes, html`<summary>${summary}</summary>`, parts);
}

export const mapPart = (map: MapView | undefined): Parts => map && { kind: 'map', map };

/** A column of text, with a map beside it on a wide screen and above it on a phone. */
export const spread = (map: MapView | undefined, ...parts: Parts[]): Box =>
  div('spread', map && div('plate', mapPart(map)), div('column', parts));

/** A spread that opens with something other than its map: on a phone, the lead stands above it. */
export function spreadUnder(lead: Parts, map: MapView | undefined, ...parts: Parts[]): Box {
  const { parts: halves } = spread(map, parts);
  return div('spread', flatten(lead).length > 0 && div('column headlines', lead), halves);
}

export const paragraph = (text: Content, classes?: string): Html =>
  classes ? html`<p class="${classes}">${text}</p>` : html`<p>${text}</p>`;

export const onward = (href: string, label: string): Html => paragraph(html`<a href="${href}">${label}</a>`, 'onward');

export const nameList = (names: readonly Html[], classes = 'index'): Parts =>
  names.length > 0 && html`<ul class="${classes}">${names.map((name) => html`<li>${name}</li>`)}</ul>`;

export const figureList = (figures: readonly { name: string; figure: string; href: string | undefined }[]): Html =>
  html`<dl class="figures" data-pagefind-ignore>${figures.map(
    ({ name, figure, href }) =>
      html`<div><dt class="kicker">${name}</dt><dd>${href ? html`<a href="${href}">${figure}</a>` : figure}</dd></div>`,
  )}</dl>`;

export const battleList = (rows: readonly BattleRow[]): Parts => rows.length > 0 && { kind: 'battles', rows };

export const articleList = (articles: readonly Article[], opening = false): Parts =>
  articles.length > 0 && { kind: 'articles', articles, opening };

export const timeline = (entries: PartProps['timeline']['entries']): Parts =>
  entries.length > 0 && { kind: 'timeline', entries };

export const contents = (entries: readonly ContentsEntry[]): Parts =>
  entries.length > 0 && { kind: 'contents', entries };
