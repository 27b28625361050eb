// The editor's controls. Each says in `data-does` what it is for.
import { SHIFTS } from '../../boards/hex.ts';
import { namesAt, textAt, valueAt } from '../../boards/map-draft.ts';
import { trackName } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { LOOKS } from '../../model/scene.ts';
import { html, type Content, type Html } from '../../words/html.ts';
import { boardsOf, takesMapKey, type Field } from './fields.ts';
import type { Brush, MapEditor } from './map-editor.ts';

/** Each of these belongs to one place, so there is no sense in painting it. */
const UNPAINTED = ['name', 'label', 'links', 'x', 'y'];

type Option = readonly [value: string, label: string];

interface Control {
  readonly label: string;
  readonly does: string;
  readonly key?: string;
  readonly value: string;
  /** Without them, it is typed. */
  readonly options?: readonly Option[] | undefined;
}

/** A value that is none of the options is offered too, so that opening the list changes nothing. */
function control({ label, does, key = '', value, options }: Control): Html {
  const named = html`id="editor-${does}-${key}" data-does="${does}" name="${key}"`;
  if (!options)
    return html`<label class="field">${label}<input ${named} value="${value}" autocomplete="off" /></label>`;
  const chosen = options.find(([each]) => toId(each) === toId(value)) ?? ([value, value] as const);
  const items = [...new Set([...options, chosen])].map(
    (option) => html`<option value="${option[0]}" ${option === chosen && 'selected'}>${option[1]}</option>`,
  );
  return html`<label class="field">${label}<select ${named}>${items}</select></label>`;
}

export const button = (does: string, label: Content, value: string | number = '', isOff = false): Html =>
  html`<button type="button" data-does="${does}" value="${value}" aria-disabled="${String(isOff)}">${label}</button>`;

function labelOf({ drawing: { voice, start } }: MapEditor, key: string): string {
  const track = start?.tracks.find(({ id }) => id === key);
  return track ? voice.text(trackName(track)) : voice.say(`editor.key.${key}`);
}

function optionsOf({ drawing: { voice, start } }: MapEditor, { key, kind, choices }: Field): Option[] | undefined {
  function wordFor(choice: string): string {
    if (key === 'owner') return start?.factions.get(toId(choice))?.name ?? choice;
    return choice === 'true' || choice === 'false' ? voice.text(choice === 'true') : voice.say(`${key}.${choice}`);
  }
  if (kind === 'choice')
    return [['', voice.say('editor.nothing')], ...choices.map((choice): Option => [choice, wordFor(choice)])];
  return undefined;
}

const paintable = ({ fields }: MapEditor): Field[] => fields.filter(({ key }) => !UNPAINTED.includes(key));

const toolsOf = (editor: MapEditor): string[] =>
  editor.kind ? ['select', ...(paintable(editor).length > 0 ? ['paint'] : []), ...(editor.boardOf()?.tools ?? [])] : [];

/** The nearest to `brush` that the present board has. */
export function brushFor(editor: MapEditor, brush: Brush): Brush {
  const fields = paintable(editor);
  const paint = fields.some(({ key }) => key === brush.key) ? brush : paintOf(editor, fields[0]?.key ?? '');
  return { ...paint, tool: toolsOf(editor).includes(brush.tool) ? brush.tool : 'select' };
}

export const paintOf = (editor: MapEditor, key: string): Brush => ({
  tool: 'paint',
  key,
  value: editor.fields.find((field) => field.key === key)?.choices[0] ?? '',
});

function paintPane(editor: MapEditor, { key, value }: Brush): Html {
  const [{ say }, fields] = [editor.drawing.voice, paintable(editor)];
  const keys = fields.map((field): Option => [field.key, labelOf(editor, field.key)]);
  const field = fields.find((each) => each.key === key);
  return html`<div class="editor-fields">
    ${control({ label: say('editor.paint-what'), does: 'paint-key', value: key, options: keys })}
    ${control({ label: say('editor.paint-as'), does: 'paint-value', key, value, options: field && optionsOf(editor, field) })}
  </div>`;
}

export function toolsPane(editor: MapEditor, brush: Brush): Html {
  const { say, has } = editor.drawing.voice;
  const tools = toolsOf(editor).map(
    (tool) =>
      html`<label><input type="radio" name="tool" data-does="tool" value="${tool}" ${tool === brush.tool && 'checked'} />${say(`editor.tool.${tool}`)}</label>`,
  );
  if (tools.length === 0) return html`<p class="aside">${say('editor.text-only')}</p>`;
  const hint = `editor.hint.${brush.tool}`;
  return html`<div class="editor-tools" role="radiogroup" aria-label="${say('editor.tools')}">${tools}</div>
    <p class="aside">${say(has(hint) ? hint : 'editor.hint.edge')}</p>
    ${brush.tool === 'paint' && paintPane(editor, brush)}`;
}

export function placePane(editor: MapEditor): Html {
  const [{ say }, board, { selected = '' }] = [editor.drawing.voice, editor.boardOf(), editor];
  if (!board) return html``;
  const [places, keys] = [board.places(), board.keysOf(selected)];
  const options: Option[] = [['', say('editor.no-place')], ...places];
  const picker = control({
    label: say('map.place'),
    does: 'select',
    value: places.has(selected) ? selected : '',
    options,
  });
  if (!places.has(selected)) return picker;
  const controls = editor.fields.map((field) => {
    const { key, kind } = field;
    const typed = kind === 'list' ? namesAt(keys, key).join(', ') : textAt(keys, key);
    const value = key === 'name' && editor.kind === 'places' ? (places.get(selected) ?? '') : typed;
    return control({ label: labelOf(editor, key), does: 'key', key, value, options: optionsOf(editor, field) });
  });
  return html`${picker}<div class="editor-fields">${controls}</div>
    <p class="editor-buttons">
      ${valueAt(keys, 'outline') !== undefined && button('clear-outline', say('editor.clear-outline'))}
      ${button('remove', say('editor.remove'))}
    </p>`;
}

export function boardPane(editor: MapEditor): Html {
  const [{ say }, { map, kind }, { rules, pictures }] = [editor.drawing.voice, editor, editor.campaign.given];
  const whole = (key: string, options?: Option[], usual = '') =>
    takesMapKey(rules, key) &&
    control({ label: say(`editor.key.${key}`), does: 'reshape', key, value: textAt(map, key) || usual, options });
  const worded = (key: string, words: readonly string[]) =>
    words.map((word): Option => [word, say(`editor.${key}.${word}`)]);
  const none: Option = ['', say('editor.nothing')];
  const paths = Array.from(pictures?.keys() ?? [], (path): Option => [path, path]);
  return html`<div class="editor-fields">
      ${kind === 'hexes' && [whole('size'), whole('shift', worded('shift', SHIFTS), 'down')]}
      ${kind === 'places' && !textAt(map, 'image') && whole('look', worded('look', [...LOOKS, 'plain']), 'land')}
      ${kind === 'places' && (paths.length > 0 || textAt(map, 'image')) && whole('image', [none, ...paths])}
    </div>
    <p class="editor-buttons">${boardsOf(rules).map((each) => button('start', say(`editor.start.${each}`), each))}</p>`;
}
