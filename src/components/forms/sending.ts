import { fileOf, scorersOf, takesStory, type Filing, type FormFile } from '../../inbox/forms/filing.ts';
import { editorAddress, pathInRepository } from '../../inbox/forms/github.ts';
import { factionRef } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import type { Draft } from './draft.ts';
import type { Session } from './session.ts';

function extrasMarkup({ voice }: Session, filing: Filing, draft: Draft): Html {
  const scores = scorersOf(filing).map(
    (id) => html`<label class="field">${voice.say('form.score', { who: factionRef(id) })}
      <input type="number" step="any" data-score="${id}" value="${Object.hasOwn(draft.score, id) ? draft.score[id] : ''}" />
    </label>`,
  );
  return html`<fieldset class="extras">
    <legend>${voice.say('form.tell')}</legend>
    ${scores.length > 0 && html`<div class="scores">${scores}</div>`}
    <label class="field">${voice.say('form.title')}<input name="title" autocomplete="off" value="${draft.title}" /></label>
    <label class="field">${voice.say('form.story')}<textarea name="story" rows="4">${draft.story}</textarea></label>
  </fieldset>`;
}

/** The last step: what may be added, and room for the file. */
export function lastStepMarkup(session: Session, filing: Filing, draft: Draft): Html {
  return html`<h3 id="question" tabindex="-1">${session.voice.say('form.ready')}</h3>
    ${takesStory(filing) && extrasMarkup(session, filing, draft)}
    <div class="outcome"></div>
    <p class="status" role="status"></p>`;
}

/** Whether showing the file on GitHub could give something away. */
const isSensitive = ({ asked }: Filing): boolean =>
  asked !== undefined && (asked.slot.kind === 'orders' || asked.isSecret);

function fileMarkup(
  { voice, data, definition }: Session,
  filing: Filing,
  { path, text }: FormFile,
  isSealed: boolean,
): Html {
  const { repository } = data;
  const isExposed = !isSealed && isSensitive(filing);
  const shares = html`<button type="button" data-send="share" class="${(isExposed || !repository) && 'primary'}">${voice.say('share' in navigator ? 'form.share' : 'form.copy')}</button>`;
  const opens =
    repository &&
    html`<a data-send="github" class="${!isExposed && 'primary'}" target="_blank" rel="noopener" href="${editorAddress(repository, path, text, filing.task.exists ?? false)}">${voice.say('form.github')}</a>`;
  const warning = isSealed ? 'form.sealed' : isExposed && (definition.about.seal ? 'form.use-link' : 'form.exposed');
  return html`<figure class="file">
      <figcaption>${repository ? pathInRepository(repository, path) : path}</figcaption>
      <pre tabindex="0" role="group" aria-label="${voice.say('form.file')}" data-path="${path}">${text}</pre>
    </figure>
    ${warning && html`<p class="caution">${voice.say(warning)}</p>`}
    <div class="send">${isExposed ? [shares, opens] : [opens, shares]}</div>`;
}

/** The file as it stands, sealed where that is due, with the ways to send it; or what is wrong with it. */
export async function outcomeMarkup(session: Session, filing: Filing, draft: Draft): Promise<Html> {
  const file = fileOf(session.definition, filing, draft, draft.seed.toString(36));
  if (file.faults.length > 0)
    return html`<div class="faults" role="alert">
      <p><b>${session.voice.say('form.faulty')}</b></p>
      <ul lang="en">${file.faults.map(({ message, hint }) => html`<li>${message} ${hint}</li>`)}</ul>
    </div>`;
  const sealed = await session.seal?.(file, filing, session.definition.rules);
  return fileMarkup(session, filing, { ...file, text: sealed ?? file.text }, sealed !== undefined);
}

/** Copies the file that is shown, shares it if asked, and gives what to tell the sender. */
export async function send({ voice }: Session, filing: Filing, shown: HTMLElement, way: string): Promise<string> {
  const path = shown.previousElementSibling?.textContent ?? '';
  // A chat passes on nothing but the text, so the file's name goes in it, as a comment.
  const text = way === 'share' ? shown.textContent.replace('\n', () => `\n# ${path}\n`) : shown.textContent;
  const copying = Promise.resolve().then(() => navigator.clipboard.writeText(text));
  // Closing the share sheet without sharing is no fault: the text is on the clipboard all the same.
  if (way === 'share' && 'share' in navigator) navigator.share({ title: path, text }).catch(() => undefined);
  try {
    await copying;
  } catch {
    getSelection()?.selectAllChildren(shown);
    return voice.say('form.not-copied');
  }
  return voice.say(
    way === 'share' ? 'form.copied' : filing.task.exists ? 'form.copied-replace' : 'form.copied-github',
    { path },
  );
}
