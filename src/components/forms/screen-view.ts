import type { Field, Fields, NumberField } from '../../model/field.ts';
import {
  heldBy,
  namedFields,
  numberIn,
  readFields,
  readScreen,
  type Entered,
  type Screen,
} from '../../model/screen.ts';
import { html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';
import { becomes, fieldMarkup, fieldsMarkup, gistOf, lineMarkup, type Placed } from './field-markup.ts';

function fieldNamed(fields: Fields, wanted: string, within = ''): Field | undefined {
  for (const { field, name } of namedFields(fields, within)) {
    if (name === wanted) return field;
    if (!('fields' in field) || !wanted.startsWith(`${name}.`)) continue;
    const [row] = wanted.slice(name.length + 1).split('.');
    const found = fieldNamed(field.fields, wanted, field.kind === 'rows' ? `${name}.${row}` : name);
    if (found) return found;
  }
  return undefined;
}

function stepped(
  { min = -Infinity, max = Infinity, step = 1, addsTo }: NumberField,
  typed: string,
  does: string,
): string {
  const value = numberIn(typed) ?? 0;
  if (does === 'negate') return typed.startsWith('-') ? typed.slice(1) : `-${typed}`;
  const next = Math.min(max, Math.max(min, Math.round((value + (does === 'more' ? step : -step)) * 100) / 100));
  return next === 0 && addsTo !== undefined ? '' : String(next);
}

const boxAround = (element: Element | null): HTMLElement | null => element?.closest('[data-field]') ?? null;

/** A screen of fields on the page. A tap redraws only the field that it is in. */
export class ScreenView {
  readonly #voice: Voice;
  readonly #screen: Screen;
  readonly #root: HTMLElement;
  readonly #onChange: (entered: Entered) => void;
  #entered: Entered;

  constructor(voice: Voice, screen: Screen, root: HTMLElement, entered: Entered, onChange: (entered: Entered) => void) {
    [this.#voice, this.#screen, this.#root, this.#entered, this.#onChange] = [voice, screen, root, entered, onChange];
    root.innerHTML = html`${fieldsMarkup({ voice, entered }, screen.fields)}
      <div class="screen-foot">
        <p role="status" data-tally></p>
        <button class="primary">${voice.say('form.next')}</button>
      </div>`.html;
    root.oninput = ({ target }) => this.#input(boxAround(target as Element));
    root.onclick = ({ target }) => this.#click(target as Element);
    this.#tally();
  }

  get reply(): string {
    return JSON.stringify(this.#entered);
  }

  /** Says what is wrong beside each field, and leads to the first. */
  showFaults(): void {
    const { faults = [] } = readScreen(this.#screen, this.#entered);
    for (const old of this.#root.querySelectorAll('.fault')) old.remove();
    const boxes = faults.map(([name, why]) => {
      const box = this.#reveal(name) ?? this.#root.querySelector('.screen-foot');
      box?.insertAdjacentHTML('beforeend', html`<p class="fault" role="alert">${this.#voice.text(why)}</p>`.html);
      return box;
    });
    boxes[0]?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }

  #placed(box: HTMLElement): Placed {
    const name = box.dataset['field'] ?? '';
    return { voice: this.#voice, entered: this.#entered, name, field: fieldNamed(this.#screen.fields, name) as Field };
  }

  #unfold(box: HTMLElement): void {
    const [placed, inside] = [this.#placed(box), box.querySelector(':scope > details > [data-unfolds]:empty')];
    if (inside && 'fields' in placed.field)
      inside.innerHTML = fieldsMarkup(placed, placed.field.fields, placed.name).html;
  }

  /** Opens the folds that a field lies in, and gives its box. */
  #reveal(name: string, within: HTMLElement = this.#root): HTMLElement | undefined {
    const box = [...within.querySelectorAll<HTMLElement>('[data-field]')].find(({ dataset }) =>
      `${name}.`.startsWith(`${dataset['field']}.`),
    );
    if (!box || box.dataset['field'] === name) return box;
    this.#unfold(box);
    box.querySelector(':scope > details')?.setAttribute('open', '');
    return this.#reveal(name, box);
  }

  #click(target: Element): void {
    const [box, button] = [boxAround(target), target.closest<HTMLButtonElement>('[data-does]')];
    if (box && target.closest('summary')) this.#unfold(box);
    if (!box || !button) return;
    const [{ field, name }, does = '', input] = [this.#placed(box), button.dataset['does'], box.querySelector('input')];
    if (field.kind === 'rows') return this.#changeRows(box, heldBy(field, name, this.#entered), button.value);
    if (field.kind !== 'number' || !input) return;
    input.value = stepped(field, input.value.trim(), does);
    if (input.value === '-') input.focus();
    this.#input(box);
  }

  /** Removes a row, or with no `removed` adds one. No id is used twice, so a new row is always blank. */
  #changeRows(box: HTMLElement, ids: readonly string[], removed: string): void {
    const { name } = this.#placed(box);
    const fresh = String(Math.max(Object.keys(this.#entered).length, ...ids.map(Number)) + 1);
    this.#enter(box, removed ? ids.filter((id) => id !== removed) : [...ids, fresh]);
    box.outerHTML = fieldMarkup(this.#placed(box)).html;
    const next = removed ? ':scope > button' : ':scope > fieldset:last-of-type :is(input, select)';
    this.#reveal(name)?.querySelector<HTMLElement>(next)?.focus();
  }

  #input(box: HTMLElement | null): void {
    if (!box) return;
    const controls = [...box.querySelectorAll<HTMLInputElement>('[name]')];
    const counted = controls.filter(({ type, checked }) => checked || !['radio', 'checkbox'].includes(type));
    const placed = this.#placed(box);
    const [before, now] = [heldBy(placed.field, placed.name, this.#entered), counted.map(({ value }) => value)];
    // Several are kept in the order in which they were picked.
    const kept = placed.field.kind === 'several' ? before.filter((value) => now.includes(value)) : [];
    this.#enter(box, [...kept, ...now.filter((value) => !kept.includes(value))]);
    const last = controls.at(-1);
    if (placed.field.kind === 'texts' && last?.value) last.insertAdjacentHTML('afterend', lineMarkup(placed).html);
  }

  #enter(box: HTMLElement, held: readonly string[]): void {
    this.#entered = { ...this.#entered, [box.dataset['field'] ?? '']: held };
    this.#onChange(this.#entered);
    for (const fault of [box, this.#root.lastElementChild]) fault?.querySelector(':scope > .fault')?.remove();
    for (let each: HTMLElement | null = box; each; each = boxAround(each.parentElement)) this.#retell(each);
    this.#tally();
  }

  #retell(box: HTMLElement): void {
    const placed = this.#placed(box);
    const { field } = placed;
    const tell = (part: string, text: string) => box.querySelector(part)?.replaceChildren(text);
    if (field.kind === 'number') tell('[data-becomes]', becomes({ ...placed, field }));
    if (field.kind === 'group' && field.folded) tell('[data-gist]', gistOf({ ...placed, field }));
  }

  #tally(): void {
    const { tally, fields } = this.#screen;
    const line = tally?.(readFields(fields, this.#entered).value as never);
    this.#root.querySelector('[data-tally]')?.replaceChildren(this.#voice.text(line ?? null));
  }
}
