import { mapContextOf } from '../../map/context.ts';
import { drawScene } from '../../map/draw.ts';
import { svgOf } from '../../map/map-view.ts';
import type { Block } from '../../model/block.ts';
import { blocksHtml } from '../../pages/parts/blocks.ts';
import { html, trusted, type Html } from '../../words/html.ts';
import type { Session } from './session.ts';

/** What a table-side tool came to. */
export function toolMarkup({ voice, data: { palette }, definition }: Session, blocks: readonly Block[]): Html {
  const context = mapContextOf(voice, palette, definition.rules.symbols, definition.sides);
  const scene = (block: Extract<Block, { kind: 'scene' }>) =>
    html`<div class="map map-view bare">${trusted(svgOf(drawScene(block.scene, context), voice.text(block.title)))}</div>`;
  return html`<div class="blocks" id="question" tabindex="-1">${blocksHtml({ voice, palette, level: 3, scene }, blocks)}</div>`;
}
