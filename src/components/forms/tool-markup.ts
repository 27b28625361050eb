import type { Block } from '../../model/block.ts';
import { blocksHtml } from '../../view/blocks.ts';
import { html, trusted, type Html } from '../../view/html.ts';
import { drawScene } from '../../view/map/draw.ts';
import { inksOf } from '../../view/map/inks.ts';
import { svgOf } from '../../view/map/map-view.ts';
import type { Session } from './session.ts';

/** What a table-side tool came to. */
export function toolMarkup({ voice, data: { palette }, court }: Session, blocks: readonly Block[]): Html {
  const inks = inksOf(voice, palette, court.rules.symbols, court.sides);
  const scene = (block: Extract<Block, { kind: 'scene' }>) =>
    html`<div class="map map-view bare">${trusted(svgOf(drawScene(block.scene, inks), voice.text(block.title)))}</div>`;
  return html`<div class="blocks" id="question" tabindex="-1">${blocksHtml({ voice, palette, level: 3, scene }, blocks)}</div>`;
}
