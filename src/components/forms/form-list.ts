import { parse } from 'devalue';
import type { ImportTask, Task } from '../../inbox/forms/task.ts';
import { confirmationTask } from '../../inbox/forms/tasks.ts';
import type { FormsData } from '../../pages/parts/forms.ts';
import { html } from '../../words/html.ts';
import { dropDoubleTaps } from './double-tap.ts';
import { keepDraft, keptDraft } from './draft.ts';
import { FormView, type FormPlace } from './form.ts';
import { watchFreshness } from './freshness.ts';
import { MapPicker } from './map-picker.ts';
import { Outbox, type SentLetter } from './outbox.ts';
import { handOver, saveNow } from './routes.ts';
import { openSession, storeFor, type LinkAccess, type Session } from './session.ts';
import type { Store } from './store.ts';

const ANSWERS =
  '[data-reply], [data-place], [data-undo], [data-task], [data-send], form > .primary, .screen-foot button';

/** Runs a form out of sight, so that its code is compiled and the language's lists and figures are loaded. */
function warmUp(session: Session): void {
  const [task] = session.data.tasks;
  const place = { host: document.createElement('div'), picker: new MapPicker(null), onReady() {}, onSend() {} };
  if (task && task.kind !== 'import') new FormView(session, task, place);
  session.voice.text([1000, 2000]);
}

/** The markup of `Forms.astro`, brought to life: the list of forms, or the one that the fragment names. */
class FormList {
  readonly #session: Session;
  readonly #root: HTMLElement;
  readonly #outbox: Outbox;
  readonly #place: FormPlace;
  /** What the gate said of a saved letter, which must outlast the reload that follows. */
  readonly #saved: Store<{ said: string }>;

  constructor(session: Session, root: HTMLElement) {
    [this.#session, this.#root, this.#saved] = [session, root, storeFor(session, 'saved')];
    this.#outbox = new Outbox(session, this.#part('outbox'), (id) => this.#open(id));
    this.#place = {
      host: this.#part('steps'),
      picker: new MapPicker(root.querySelector('[data-part=map]')),
      onReady: watchFreshness(session, this.#part('data').textContent, this.#part('stale')),
      onSend: (letter, route, box) => void this.#send(letter, route, box),
    };
    dropDoubleTaps(root, ANSWERS);
    addEventListener('hashchange', () => this.#route(true));
    this.#route(false);
    setTimeout(() => this.#place.picker.layOut());
  }

  #part(name: string): HTMLElement {
    return this.#root.querySelector(`[data-part=${name}]`) as HTMLElement;
  }

  #open(id?: string): void {
    if (id !== undefined) history.pushState(null, '', `#${this.#session.link?.prefix ?? ''}${encodeURIComponent(id)}`);
    this.#route(true);
  }

  async #send(letter: SentLetter, route: string, box: Element): Promise<void> {
    const session = this.#session;
    const { stem } = letter.task;
    keepDraft(session.drafts, stem);
    if (route !== 'save') {
      this.#outbox.add(letter);
      return handOver(session, letter, route, box);
    }
    const said = await saveNow(session, letter, box);
    if (said === undefined) return keepDraft(session.drafts, stem, letter.draft);
    this.#saved.change(() => ({ said }));
    history.pushState(null, '', `#${session.link?.prefix ?? ''}`);
    location.reload();
  }

  #taskNamed(id: string): Task | undefined {
    const { tasks, sight } = this.#session.data;
    const held = /^confirm=([\w-]+)(\/|$)/.exec(id)?.[1];
    return held ? confirmationTask(held, sight.state.round) : tasks.find((each) => encodeURIComponent(each.id) === id);
  }

  /** A link to a form of an earlier round says so, and gives back whatever was written in it. */
  #showGone(id: string, task: Task | undefined): void {
    const stem = task ? undefined : /^\d+-(.+)/.exec(id)?.[1];
    const [{ drafts, data, voice }, notice] = [this.#session, this.#part('gone')];
    notice.hidden = stem === undefined;
    if (stem === undefined) return;
    const next = data.tasks.find((each) => encodeURIComponent(each.stem) === stem);
    const draft = keptDraft(drafts, decodeURIComponent(stem));
    const written = [draft?.title, draft?.story].filter(Boolean).join('\n\n');
    const onward = next && html` <a href="#${encodeURIComponent(next.id)}">${voice.say('form.this-round')}</a>`;
    notice.innerHTML = html`<p>${voice.say('form.gone')}${onward}</p>
      ${!next && written && html`<label class="field">${voice.say('form.kept')}<textarea readonly rows="4">${written}</textarea></label>`}`.html;
  }

  /** On the public page, leads to the same form behind a private link, where that would serve better. */
  #showPrivateWay(id: string, task: Task): void {
    const { link, definition, voice } = this.#session;
    const { seal } = definition.about;
    const isBlind = task.kind === 'question' && task.asked.blind;
    const onward = seal && !link && html` <a href="../briefing/#${id}">${voice.say('form.to-private')}</a>`;
    const message = !isBlind ? 'form.known-by' : seal ? 'form.blind' : 'form.needs-key';
    const aside = this.#part('private-way');
    aside.hidden = task.kind === 'tool' || !(isBlind || onward);
    aside.innerHTML = html`${voice.say(message)}${onward}`.html;
  }

  #showWait(): void {
    const { host, picker } = this.#place;
    picker.show(false);
    host.innerHTML = html`<p id="question">${this.#session.voice.say('form.must-wait')}</p>`.html;
  }

  /** Its code and libraries are fetched only now. */
  async #openImport(task: ImportTask): Promise<void> {
    const { host, picker } = this.#place;
    picker.show(false);
    host.replaceChildren();
    const loaded = await import('./import-form.ts').catch(() => undefined);
    this.#part('broken').hidden = loaded !== undefined;
    if (!host.hasChildNodes()) loaded?.openImport(this.#session, task, host);
  }

  #route(takesFocus: boolean): void {
    const id = location.hash.slice(1 + (this.#session.link?.prefix.length ?? 0));
    const [task, { said = '' }] = [this.#taskNamed(id), this.#saved.read()];
    if (said) this.#saved.change(() => ({ said: '' }));
    Object.assign(this.#part('saved'), { textContent: said, hidden: !said });
    this.#showGone(id, task);
    const mustWait = this.#outbox.show(task);
    this.#part('list').hidden = task !== undefined;
    this.#part('form').hidden = task === undefined;
    if (!task) return;
    this.#part('title').textContent = this.#session.voice.text(task.title);
    this.#showPrivateWay(id, task);
    if (mustWait) this.#showWait();
    else if (task.kind === 'import') void this.#openImport(task);
    else new FormView(this.#session, task, this.#place);
    if (takesFocus) this.#part('title').focus({ preventScroll: true });
    this.#root.scrollIntoView();
  }
}

export async function openForms(root: HTMLElement, link?: LinkAccess): Promise<void> {
  const data = parse(root.querySelector('[data-part=data]')?.textContent ?? '') as FormsData;
  const session = await openSession(data, link).catch((thrown: unknown) => {
    root.querySelector('[data-part=broken]')?.removeAttribute('hidden');
    throw thrown;
  });
  new FormList(session, root);
  root.dataset['ready'] = '';
  // The first form that is opened should be as quick as the next.
  setTimeout(() => warmUp(session));
}
