import type { Answered } from '../../inbox/forms/progress.ts';
import type { Range } from '../../model/option.ts';
import { isRef } from '../../model/phrase.ts';
import type { Option, Prompt } from '../../model/prompt.ts';
import { html, type Html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';

const MANY_OPTIONS = 24;
const MOST_BUTTONS = 12;

export const placeOf = ({ label }: Option): string | undefined =>
  isRef(label) && label.ref === 'place' ? label.id : undefined;

export function trailMarkup(voice: Voice, answered: readonly Answered[]): Html {
  if (answered.length === 0) return html``;
  const rows = answered.map(
    ({ prompt, shown }, index) => html`<li>
      <button type="button" data-undo="${index}">
        <span class="asked">${voice.text(prompt.label)}</span> <b>${voice.text(shown)}</b>
        <span class="change">${voice.say('form.change')}</span>
      </button>
    </li>`,
  );
  return html`<ol class="trail" aria-label="${voice.say('form.so-far')}">${rows}</ol>`;
}

export function retraceMarkup(voice: Voice, answered: number, hasMore: boolean): Html {
  const back =
    answered > 0 && html`<button type="button" data-undo="${answered - 1}">${voice.say('form.back')}</button>`;
  const again = (answered > 0 || hasMore) && html`<button type="button" data-again>${voice.say('form.again')}</button>`;
  return html`<div class="retrace">${back}${again}</div>`;
}

/** What a step's markup depends on, besides its prompt. */
interface Setting {
  readonly hasMap: boolean;
  /** What it was answered before. */
  readonly earlier: string | undefined;
  readonly title: string;
}

function optionMarkup(voice: Voice, option: Option, earlier: string | undefined): Html {
  const [name, place] = [voice.text(option.label), placeOf(option)];
  // A hex with a name of its own is also known by its code on the map.
  const code = place !== undefined && place !== name && place !== place.toLowerCase() && html` <small>${place}</small>`;
  return html`<button type="button" data-reply="${option.value}" ${option.value === earlier && html`aria-current="true"`}>${name}${code}</button>`;
}

function pickMarkup(voice: Voice, among: readonly Option[], { hasMap, earlier }: Setting): Html {
  if (among.length === 0) return html`<p>${voice.say('form.dead-end')}</p>`;
  const isLong = among.length > MANY_OPTIONS;
  return html`${hasMap && html`<p class="aside">${voice.say('form.tap')}</p>`}
    ${isLong && html`<label class="field">${voice.say('form.filter')}<input type="search" data-filter autocomplete="off" /></label>`}
    <div class="options${isLong && ' long'}">${among.map((option) => optionMarkup(voice, option, earlier))}</div>`;
}

function typedMarkup(voice: Voice, attributes: Html, { earlier }: Setting): Html {
  return html`<form class="reply">
    <input name="reply" autocomplete="off" aria-labelledby="question" value="${earlier}" ${attributes} />
    <button class="primary">${voice.say('form.next')}</button>
  </form>`;
}

function amountMarkup(voice: Voice, { min, max }: Range, setting: Setting): Html {
  if (max - min < MOST_BUTTONS) {
    const among = Array.from({ length: max - min + 1 }, (_, index) => ({
      value: String(min + index),
      label: min + index,
    }));
    return pickMarkup(voice, among, setting);
  }
  // A phone's keypad for digits has no minus sign.
  const attributes = html`required type="number" ${min >= 0 && html`inputmode="numeric" `}min="${min}" max="${max}" step="1"`;
  return html`${typedMarkup(voice, attributes, setting)}
    ${max < 10_000 && html`<p class="aside">${voice.say('form.range', { min, max })}</p>`}`;
}

function controlMarkup(voice: Voice, prompt: Prompt, setting: Setting): Html {
  if (prompt.kind === 'pick') return pickMarkup(voice, prompt.among, setting);
  if (prompt.kind === 'amount') return amountMarkup(voice, prompt, setting);
  if (prompt.kind === 'screen') return html`<form class="screen" novalidate></form>`;
  const needed = !prompt.mayBeBlank && html`required pattern=".*\\S.*"`;
  return typedMarkup(voice, html`placeholder="${prompt.example}" ${needed}`, setting);
}

/** A question that the form's title has just asked is not shown twice. */
export function stepMarkup(voice: Voice, prompt: Prompt, setting: Setting): Html {
  const question = voice.text(prompt.label);
  return html`<h3 id="question" tabindex="-1" class="${question === setting.title && 'visually-hidden'}">${question}</h3>
    ${controlMarkup(voice, prompt, setting)}`;
}
