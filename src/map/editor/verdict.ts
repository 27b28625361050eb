import type { Diagnostic } from '../../model/diagnostic.ts';
import { html, type Html } from '../../words/html.ts';
import type { MapEditor } from './map-editor.ts';
import { MAP_TEXT } from './map-text.ts';

const MOST_FAULTS = 8;

/** What is wrong with the map, as far as the editor can know. */
export function verdictOn({ campaign, drawing: { voice, start } }: MapEditor, faults: readonly Diagnostic[]): Html {
  const { say } = voice;
  const items = faults.slice(0, MOST_FAULTS).map(({ file, line, message, hint }) => {
    const where = file === MAP_TEXT ? say('editor.line', { line: line - 1 }) : file;
    return html`<li>${where && html`<b>${where}:</b> `}<span lang="en">${message} ${hint}</span></li>`;
  });
  if (faults.length > 0)
    return html`<div class="faults"><b>${say('editor.faulty', { count: faults.length })}</b><ul>${items}</ul></div>`;

  const { placesInUse } = campaign.given;
  const gone = placesInUse?.filter((place) => !start?.places.has(place)) ?? [];
  if (gone.length > 0) return html`<p class="caution">${say('editor.in-use', { places: gone })}</p>`;
  return html`<p class="aside">${say(placesInUse ? 'editor.sound-alone' : 'editor.sound')}</p>`;
}
