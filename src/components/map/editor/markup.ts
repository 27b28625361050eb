import type { Stop } from '../../../map/editor/board.ts';
import type { MapEditor } from '../../../map/editor/map-editor.ts';
import { button } from '../../../map/editor/panes.ts';
import { outlineOf } from '../../../map/editor/places-board.ts';
import { svgOf } from '../../../map/map-view.ts';
import { viewBoxOf } from '../../../map/markup.ts';
import { html, trusted, type Html } from '../../../words/html.ts';
import type { Voice } from '../../../words/voice.ts';

const ZOOMS = [
  ['out', 'map.zoom-out', 'M5 10h10'],
  ['in', 'map.zoom-in', 'M5 10h10M10 5v10'],
  ['whole', 'map.whole', 'M4 8V4h4m4 0h4v4m0 4v4h-4m-4 0H4v-4'],
] as const;

/** The editor with its panes empty. */
export const frameMarkup = ({ say }: Voice): Html =>
  html`<div class="forms map-editor">
    <div class="editor-stage">
      <div data-pane="tools"></div>
      <div class="editor-view" role="application" tabindex="0" aria-label="${say('editor.drawing')}" aria-describedby="editor-keys">
        <div data-pane="drawing"></div>
      </div>
      <p id="editor-keys" hidden>${say('editor.keys')}</p>
      <div class="editor-buttons" data-pane="bar"></div>
    </div>
    <div class="editor-side">
      <div role="status" data-pane="notice"></div>
      <div data-pane="place"></div>
      <div role="status" data-pane="verdict"></div>
      <div data-pane="saving"></div>
      <details><summary>${say('editor.board')}</summary><div data-pane="board"></div></details>
      <details>
        <summary>${say('editor.text')}</summary>
        <textarea data-does="type" aria-label="${say('editor.text')}" rows="14" wrap="off" spellcheck="false" autocapitalize="off"></textarea>
        <p class="editor-buttons">${button('copy', say('editor.copy'))}<span role="status" data-pane="copied"></span></p>
      </details>
    </div>
  </div>`;

export function barMarkup(editor: MapEditor, cursor: Stop | undefined): Html {
  const { say } = editor.drawing.voice;
  const zooms = ZOOMS.map(([how, label, path]) =>
    button('zoom', html`<svg viewBox="0 0 20 20" role="img" aria-label="${say(label)}"><path d="${path}"/></svg>`, how),
  );
  return html`${button('travel', say('editor.undo'), -1, !editor.steps.canTravel(-1))}
    ${button('travel', say('editor.redo'), 1, !editor.steps.canTravel(1))}
    <span role="status">${cursor?.label}</span>${zooms}`;
}

/** The map, and over it the cursor and the corners of the selected place's outline. */
export function drawingMarkup(editor: MapEditor, cursor: Stop | undefined): Html {
  const { drawing, selected = '' } = editor;
  const [map, { picture, frame }] = [drawing.draw(selected), drawing];
  const corners = (picture ? outlineOf(editor.boardOf()?.keysOf(selected)) : []).map(({ x, y }) => ({
    x: (x * (picture?.width ?? 0)) / 100,
    y: (y * (picture?.height ?? 0)) / 100,
  }));
  const marks = [...corners, ...(cursor ? [cursor.at] : [])].map(
    ({ x, y }, index) => html`<circle cx="${x}" cy="${y}" r="${index < corners.length ? 3 : 10}"/>`,
  );
  return html`<div class="map map-view ${map.backdrop}">
    ${trusted(svgOf(map, undefined))}
    <svg class="editor-marks" viewBox="${viewBoxOf(frame)}" aria-hidden="true">${marks}</svg>
  </div>`;
}
