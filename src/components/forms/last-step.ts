import { isOrders, pathOf, roundFiledIn, scorersOf, textOf } from '../../inbox/forms/filing.ts';
import type { FrontMatters } from '../../inbox/forms/foresee.ts';
import { likenessIn } from '../../inbox/forms/questions.ts';
import type { Filing } from '../../inbox/forms/tasks.ts';
import { writeLetter } from '../../inbox/letter.ts';
import { FIRST_SENT } from '../../inbox/notes.ts';
import { SOURCES_FILE } from '../../model/addresses.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { toTheSecond } from '../../model/moments.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import type { UnsentForm } from './draft.ts';
import { countAlike, type SentLetter } from './outbox.ts';
import type { Session } from './session.ts';

function extrasMarkup({ voice }: Session, filing: Filing, draft: UnsentForm): Html {
  const scores = scorersOf(filing).map(
    (id) => html`<label class="field">${voice.say('form.score', { who: factionRef(id) })}
      <input type="number" step="any" data-score="${id}" value="${Object.hasOwn(draft.score, id) ? draft.score[id] : ''}" />
    </label>`,
  );
  return html`${scores.length > 0 && html`<div class="scores">${scores}</div>`}
    <details class="extras" ${(draft.title || draft.story) && 'open'}>
      <summary>${voice.say('form.tell')}</summary>
      <label class="field">${voice.say('form.title')}<input name="title" autocomplete="off" value="${draft.title}" /></label>
      <label class="field">${voice.say('form.story')}<textarea name="story" rows="4">${draft.story}</textarea></label>
    </details>`;
}

/** The last step: what the letter will change, what may be added to it, and room for the ways to send it. */
export function lastStepMarkup(session: Session, filing: Filing, draft: UnsentForm): Html {
  const { voice } = session;
  const changes = filing.changes?.map((change) => html`<li>${voice.text(change)}</li>`);
  return html`<h3 id="question" tabindex="-1">${voice.say('form.ready')}</h3>
    ${changes && html`<ul class="changes" aria-label="${voice.say('form.changes')}">${changes}</ul>`}
    ${filing.takesStory && extrasMarkup(session, filing, draft)}
    <div class="outcome"></div>`;
}

/** The organiser's private page has them all. For any other there is a file, which may have none. */
async function fetchSources({ data }: Session): Promise<FrontMatters> {
  const own = document.querySelector<HTMLDataElement>('[data-sources]')?.value;
  const text = own ?? (await (await fetch(data.address + SOURCES_FILE, { cache: 'no-cache' })).text());
  return JSON.parse(text) as FrontMatters;
}

/** Adds to a correction's changes all that follows from it, where this page may know that. */
export async function showEffects(session: Session, { keys }: Filing, host: Element): Promise<void> {
  const [{ definition, voice }, list] = [session, host.querySelector('.changes')];
  const { game, battle } = keys as { game?: string; battle?: WrittenKeys };
  if (!list || game === undefined) return;
  const sources = await fetchSources(session).catch(() => []);
  if (sources.length === 0) return;
  const effects = (await import('../../inbox/forms/foresee.ts')).foresee(sources, definition.rules, game, battle);
  list.insertAdjacentHTML(
    'beforeend',
    html`${effects.map((effect) => html`<li data-effect>${voice.text(effect)}</li>`)}`.html,
  );
}

export const faultsMarkup = ({ voice }: Session, faults: readonly Diagnostic[]): Html =>
  html`<div class="faults" role="alert">
    <p><b>${voice.say('form.faulty')}</b></p>
    <ul lang="en">${faults.map(({ message, hint }) => html`<li>${message} ${hint}</li>`)}</ul>
  </div>`;

/** The letter that a finished form comes to now, sealed on a private page; or what is wrong with it. */
export async function letterFrom(
  session: Session,
  filing: Filing,
  draft: UnsentForm,
): Promise<SentLetter | Diagnostic[]> {
  const { data, definition, link, voice } = session;
  const sent = toTheSecond(new Date().toISOString());
  const keys = { ...filing.keys, [FIRST_SENT]: filing.task.isRepeatable ? draft.firstSent : undefined };
  const { text: plain, faults } = textOf(definition, { ...filing, keys }, draft, sent);
  if (faults.length > 0) return [...faults];

  const { task } = filing;
  const { id, stem, round, isRepeatable } = task;
  const [text, isSealed] = [link ? await link.seal(plain, roundFiledIn(filing)) : plain, link !== undefined];
  const [title, likeness] = [voice.text(task.title), task.kind === 'question' && likenessIn(filing.keys)];
  const isSecret = isOrders(filing) || (task.kind === 'question' && task.asked.isSecret);
  return {
    letter: writeLetter({ address: `campaigns/${data.campaign}/${pathOf(filing, text, isSealed)}`, text }),
    subject: voice.say('send.subject', {
      round: roundFiledIn(filing),
      what: isSealed ? voice.say('send.a-sealed-letter') : title,
    }),
    isSealed,
    isExposed: isSecret && !isSealed,
    title,
    sent,
    task: { id, stem, round, isRepeatable },
    answers: task.kind === 'question' && !isRepeatable ? { by: task.asked.by } : undefined,
    draft: { ...draft, firstSent: draft.firstSent ?? sent },
    game: likeness ? { likeness, count: countAlike(task, likeness) } : undefined,
  };
}
