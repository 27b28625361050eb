import type * as Model from '../../model/field.ts';
import type { Option } from '../../model/option.ts';
import { heldBy, namedFields, numberIn, readFields, type Entered } from '../../model/screen.ts';
import { html, type Content, type Html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';

/** More options than this go in a list that drops down. */
const MOST_CHIPS = 8;

const INPUT_TYPES = { date: 'date', time: 'datetime-local' };

/** A field with its name, and all that its markup depends on. */
export interface Placed<Of extends Model.Field = Model.Field> {
  readonly voice: Voice;
  readonly entered: Entered;
  readonly field: Of;
  readonly name: string;
}

const heldIn = ({ field, name, entered }: Placed): string[] => heldBy(field, name, entered);

const idOf = (name: string, part: string): string => `${part}-${encodeURIComponent(name)}`;

function labelOf({ voice, field: { label, note } }: Placed): Html {
  return html`${voice.text(label)}${note !== undefined && html` <small>${voice.text(note)}</small>`}`;
}

/** What a change makes of its figure: "6 → 9". */
export function becomes(placed: Placed<Model.NumberField>): string {
  const { addsTo } = placed.field;
  const change = numberIn(heldIn(placed)[0] ?? '');
  return addsTo === undefined
    ? ''
    : [addsTo, ...(change ? [addsTo + change] : [])].map(placed.voice.number).join(' → ');
}

function numberMarkup(placed: Placed<Model.NumberField>): Html {
  const { voice, field, name } = placed;
  const button = (does: string, sign: string) =>
    html`<button type="button" data-does="${does}" aria-label="${voice.say(`field.do.${does}`, { label: field.label })}">${sign}</button>`;
  // A phone's keypad for digits has no minus sign.
  const turns = (field.min ?? -1) < 0 && button('negate', '±');
  return html`<label for="${idOf(name, 'field')}">${labelOf(placed)} <small data-becomes>${becomes(placed)}</small></label>
    <span class="stepper">${turns}${button('less', '−')}
      <input id="${idOf(name, 'field')}" name="${name}" inputmode="${field.decimals ? 'decimal' : 'numeric'}" autocomplete="off" value="${heldIn(placed)[0]}" />
      ${button('more', '+')}
    </span>`;
}

function suggestionsOf({ field: { suggestions = [] }, name }: Placed<Model.TextField | Model.TextsField>): Html {
  return html`<datalist id="${idOf(name, 'list')}">${suggestions.map((each) => html`<option value="${each}"></option>`)}</datalist>`;
}

function textMarkup(placed: Placed<Model.TextField>): Html {
  const { field, name } = placed;
  const [held] = heldIn(placed);
  const control =
    field.shape === 'lines'
      ? html`<textarea name="${name}" rows="6">${held}</textarea>`
      : html`<input name="${name}" type="${field.shape ? INPUT_TYPES[field.shape] : 'text'}" list="${idOf(name, 'list')}" autocomplete="off" placeholder="${field.example}" value="${held}" />`;
  return html`<label class="field"><span>${labelOf(placed)}</span>${control}</label>${suggestionsOf(placed)}`;
}

/** One line of a field of several texts. */
export const lineMarkup = ({ voice, field, name }: Placed, held = ''): Html =>
  html`<input name="${name}" list="${idOf(name, 'list')}" aria-label="${voice.text(field.label)}" autocomplete="off" value="${held}" />`;

const setOf = (placed: Placed, content: Content): Html =>
  html`<fieldset><legend>${labelOf(placed)}</legend>${content}</fieldset>`;

function chipsOf(placed: Placed, type: string, among: readonly Option[]): Html {
  const held = heldIn(placed);
  const isHeld = (value: string) => held.includes(value) || (value === '' && held.length === 0);
  const chips = among.map(
    ({ value, label }) =>
      html`<label><input type="${type}" name="${placed.name}" value="${value}" ${isHeld(value) && 'checked'} />${placed.voice.text(label)}</label>`,
  );
  return html`<div class="chips">${chips}</div>`;
}

function pickMarkup(placed: Placed<Model.PickField>): Html {
  const { voice, field, name } = placed;
  const none = { value: '', label: voice.say('field.blank') };
  if (field.among.length <= MOST_CHIPS)
    return setOf(placed, chipsOf(placed, 'radio', field.needed ? field.among : [none, ...field.among]));
  const [held] = heldIn(placed);
  const options = [field.needed ? { ...none, label: '' } : none, ...field.among].map(
    ({ value, label }) => html`<option value="${value}" ${value === held && 'selected'}>${voice.text(label)}</option>`,
  );
  return html`<label class="field"><span>${labelOf(placed)}</span><select name="${name}">${options}</select></label>`;
}

/** What a folded group holds, in a line. */
export const gistOf = ({ voice, field, name, entered }: Placed<Model.GroupField>): string =>
  voice.text(readFields(field.fields, entered, name).shown ?? null);

function groupMarkup(placed: Placed<Model.GroupField>): Html {
  if (!placed.field.folded) return setOf(placed, fieldsMarkup(placed, placed.field.fields, placed.name));
  return html`<details>
    <summary><span>${labelOf(placed)}</span> <b data-gist>${gistOf(placed)}</b></summary>
    <div data-unfolds></div>
  </details>`;
}

function rowsMarkup(placed: Placed<Model.RowsField>): Html {
  const { voice, field, name } = placed;
  const ids = heldIn(placed);
  const button = (does: string, id = '') =>
    html`<button type="button" data-does="${does}" value="${id}">${voice.say(`field.do.${does}`, { label: field.label })}</button>`;
  const rows = ids.map((id) =>
    setOf(placed, [fieldsMarkup(placed, field.fields, `${name}.${id}`), button('remove', id)]),
  );
  return html`${rows}${ids.length < (field.most ?? Infinity) && button('add')}`;
}

function controlOf(placed: Placed): Html {
  const { field } = placed;
  switch (field.kind) {
    case 'number':
      return numberMarkup({ ...placed, field });
    case 'text':
      return textMarkup({ ...placed, field });
    case 'texts':
      return setOf(placed, [
        suggestionsOf({ ...placed, field }),
        [...heldIn(placed), ''].map((held) => lineMarkup(placed, held)),
      ]);
    case 'pick':
      return pickMarkup({ ...placed, field });
    case 'tick':
      return html`<label><input type="checkbox" name="${placed.name}" value="yes" ${heldIn(placed).length > 0 && 'checked'} /><span>${labelOf(placed)}</span></label>`;
    case 'several':
      return setOf(placed, chipsOf(placed, 'checkbox', field.among));
    case 'group':
      return groupMarkup({ ...placed, field });
    case 'rows':
      return rowsMarkup({ ...placed, field });
  }
}

export const fieldMarkup = (placed: Placed): Html =>
  html`<div data-field="${placed.name}" data-kind="${placed.field.kind}">${controlOf(placed)}</div>`;

export function fieldsMarkup(
  { voice, entered }: Pick<Placed, 'voice' | 'entered'>,
  fields: Model.Fields,
  within = '',
): Html {
  return html`${namedFields(fields, within).map(({ field, name }) => fieldMarkup({ voice, entered, field, name }))}`;
}
