import { SHIFTS } from '../../boards/hex.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { html, trusted, type Content, type Html } from '../../words/html.ts';
import type { Palette } from '../palette.ts';
import { swatch } from '../patterns.ts';
import type { Board } from './board.ts';
import { namesAt, textAt, valueAt, type DraftKeys } from './draft.ts';
import type { BoardKind, Field } from './fields.ts';

const MOST_FAULTS = 8;
/** Each of these belongs to one place, so there is no sense in painting it. */
const UNPAINTED = new Set(['name', 'label', 'links', 'x', 'y']);
const SHIFT_LABELS = {
  down: 'Flat tops, B lower',
  up: 'Flat tops, B higher',
  right: 'Pointed tops, row 2 to the right',
  left: 'Pointed tops, row 2 to the left',
};
const START_LABELS = { hexes: 'New hex board', places: 'New list of places' };

const titled = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');
const worded = (choice: string): string => (choice === 'true' ? 'Yes' : choice === 'false' ? 'No' : titled(choice));

type Option = readonly [value: string, label: string];

/** A value that is none of the options is offered too, so that opening the list changes nothing. */
function choose(label: string, does: string, key: string, options: readonly Option[], value: string): Html {
  const chosen = options.find(([each]) => toId(each) === toId(value)) ?? ([value, value] as const);
  const items = [...new Set([...options, chosen])].map(
    (option) => html`<option value="${option[0]}" ${option === chosen && 'selected'}>${option[1]}</option>`,
  );
  return html`<label>${label} <select id="${does}-${key}" data-do="${does}" name="${key}">${items}</select></label>`;
}

const typed = (label: string, does: string, key: string, value: string, hint = ''): Html =>
  html`<label>${label} <input id="${does}-${key}" data-do="${does}" name="${key}" value="${value}" placeholder="${hint}" autocomplete="off" /></label>`;

export function boardPane(
  map: DraftKeys,
  kind: BoardKind | undefined,
  kinds: readonly BoardKind[],
  pictures: readonly string[],
): Html {
  const settings: Record<BoardKind, () => Content> = {
    hexes: () => [
      typed('Size', 'whole', 'size', textAt(map, 'size'), 'columns x rows'),
      choose(
        'Layout',
        'whole',
        'shift',
        SHIFTS.map((shift) => [shift, SHIFT_LABELS[shift]]),
        textAt(map, 'shift') || 'down',
      ),
    ],
    places: () => [
      choose(
        'Picture',
        'whole',
        'image',
        [['', 'None'], ...pictures.map((path): Option => [path, path])],
        textAt(map, 'image'),
      ),
      pictures.length === 0 && html`<p>To use a picture, put it in the campaign’s folder.</p>`,
    ],
  };
  const starts = kinds.map(
    (each) => html`<button type="button" data-do="start" value="${each}">${START_LABELS[each]}</button>`,
  );
  const note = html`<p>This board has nothing to paint. Change its text, and the drawing follows.</p>`;
  return html`${kind ? settings[kind]() : note}<p class="buttons">${starts}</p>`;
}

const brush = (name: string, value: string, label: Content): Html =>
  html`<label class="brush"><input type="radio" name="brush" id="brush-${name}-${value}" value="${name}" data-value="${value}" ${name === 'select' && 'checked'} />${label}</label>`;

export function brushesPane(
  board: Board,
  fields: readonly Field[],
  palette: Palette,
  nameOf: (id: string) => string,
): Html {
  const paints = fields
    .filter(({ key }) => !UNPAINTED.has(key))
    .map(({ key, kind, choices }) => {
      const name = `field:${key}`;
      if (kind !== 'choice')
        return html`<div class="paint">${brush(name, '', titled(key))}<input id="paint-${key}" aria-label="${titled(key)} to paint" placeholder="Nothing" /></div>`;
      const label = (choice: string): Content => {
        const livery = key === 'owner' && palette.get(toId(choice));
        return livery ? [trusted(swatch(livery)), nameOf(toId(choice))] : worded(choice);
      };
      return html`<fieldset><legend>${titled(key)}</legend>${choices.map((choice) => brush(name, choice, label(choice)))}${brush(name, '', 'Rub out')}</fieldset>`;
    });
  const own = board.brushes.map(([name, label]) => brush(name, '', label));
  return html`<fieldset><legend>Tools</legend>${brush('select', '', 'Select')}${own}</fieldset>${paints}`;
}

export function placePane(board: Board, fields: readonly Field[], selected: string | undefined): Html {
  const places = board.places();
  const picker = choose('Place', 'select', 'place', [['', 'Choose one, or click it'], ...places], selected ?? '');
  if (selected === undefined) return picker;
  const keys = board.keysOf(selected);
  const controls = fields.map(({ key, kind, choices }) => {
    if (kind !== 'choice')
      return typed(titled(key), 'field', key, kind === 'list' ? namesAt(keys, key).join(', ') : textAt(keys, key));
    return choose(
      titled(key),
      'field',
      key,
      [['', 'Not given'], ...choices.map((choice): Option => [choice, worded(choice)])],
      textAt(keys, key),
    );
  });
  const named = !fields.some(({ key }) => key === 'name') && typed('Name', 'field', 'name', places.get(selected) ?? '');
  const outlined =
    valueAt(keys, 'outline') !== undefined &&
    html`<button type="button" data-do="field" name="outline">Clear its outline</button>`;
  return html`${picker}${named}${controls}<p class="buttons">${outlined}<button type="button" data-do="remove">Remove it</button></p>`;
}

export function verdictPane(diagnostics: readonly Diagnostic[], file: string, isWritten: boolean): Html {
  const errors = diagnostics.filter(isError);
  if (errors.length === 0)
    return html`<p class="sound">The campaign has no fault with this map. Paste it into ${file}, ${isWritten ? 'in place of the old one' : 'between the two "---" lines'}.</p>`;
  const items = errors
    .slice(0, MOST_FAULTS)
    .map((each) => html`<li>${each.file && `${each.file}, line ${each.line}: `}${each.message} ${each.hint}</li>`);
  return html`<p class="faulty">With this map the campaign has ${errors.length === 1 ? 'a fault' : `${errors.length} faults`}:</p><ul>${items}</ul>`;
}
