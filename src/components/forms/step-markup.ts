import type { Answered } from '../../inbox/forms/progress.ts';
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

function optionMarkup(voice: Voice, option: Option): Html {
  const [name, place] = [voice.text(option.label), placeOf(option)];
  // A hex with a name of its own is also known by its code on the map.
  const code = place !== undefined && place !== name && place !== place.toLowerCase() && html` <small>${place}</small>`;
  return html`<button type="button" data-reply="${option.value}">${name}${code}</button>`;
}

function pickMarkup(voice: Voice, among: readonly Option[], hasMap: boolean): Html {
  if (among.length === 0) return html`<p>${voice.say('form.dead-end')}</p>`;
  const isLong = among.length > MANY_OPTIONS;
  return html`${hasMap && html`<p class="aside">${voice.say('form.tap')}</p>`}
    ${isLong && html`<label class="field">${voice.say('form.filter')}<input type="search" data-filter autocomplete="off" /></label>`}
    <div class="options${isLong && ' long'}">${among.map((option) => optionMarkup(voice, option))}</div>`;
}

function fieldMarkup(voice: Voice, input: Html, note: string | false): Html {
  return html`<form class="reply">${input}<button class="primary">${voice.say('form.next')}</button></form>
    ${note && html`<p class="aside">${note}</p>`}`;
}

function controlMarkup(voice: Voice, prompt: Prompt, hasMap: boolean): Html {
  if (prompt.kind === 'pick') return pickMarkup(voice, prompt.among, hasMap);
  if (prompt.kind === 'screen') return html`<form class="screen" novalidate></form>`;
  if (prompt.kind === 'text')
    return fieldMarkup(
      voice,
      html`<input name="reply" ${!prompt.mayBeBlank && html`required pattern=".*\\S.*"`} autocomplete="off" aria-labelledby="question" placeholder="${prompt.example}" />`,
      false,
    );
  const { min, max } = prompt;
  if (max - min < MOST_BUTTONS) {
    const among = Array.from({ length: max - min + 1 }, (_, index) => ({
      value: String(min + index),
      label: min + index,
    }));
    return pickMarkup(voice, among, false);
  }
  // A phone's keypad for digits has no minus sign.
  const input = html`<input name="reply" required type="number" ${min >= 0 && html`inputmode="numeric" `}min="${min}" max="${max}" step="1" aria-labelledby="question" />`;
  return fieldMarkup(voice, input, max < 10_000 && voice.say('form.range', { min, max }));
}

/** A question that the form's title has just asked is not shown twice. */
export function stepMarkup(voice: Voice, prompt: Prompt, hasMap: boolean, title: string): Html {
  const question = voice.text(prompt.label);
  return html`<h3 id="question" tabindex="-1" class="${question === title && 'visually-hidden'}">${question}</h3>
    ${controlMarkup(voice, prompt, hasMap)}`;
}
