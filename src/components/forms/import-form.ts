import { toTheSecond } from '../../model/moments.ts';
import { MARKDOWN } from '../../source/paths.ts';
import { parse } from 'devalue';
import { IMPORT_LIMITS } from '../../import/files/limits.ts';
import { readUpload, type Upload } from '../../import/files/upload.ts';
import { importSteps } from '../../import/import.ts';
import type { UnnamedFile, Imported } from '../../import/request.ts';
import type { ImportTarget } from '../../import/target.ts';
import { digestOf } from '../../inbox/forms/filing.ts';
import { Progress } from '../../inbox/forms/progress.ts';
import type { ImportTask } from '../../inbox/forms/task.ts';
import { writeLetter } from '../../inbox/letter.ts';
import { Fault } from '../../model/diagnostic.ts';
import { pathIn } from '../../model/file-names.ts';
import { writeSource } from '../../source/write.ts';
import { html, type Html } from '../../words/html.ts';
import { faultsMarkup } from './last-step.ts';
import { handOver, routesMarkup, saveNow, type Outgoing } from './routes.ts';
import type { Session } from './session.ts';
import { stepMarkup } from './step-markup.ts';

const MOST_FAULTS = 10;
const ACCEPTED = '.csv,.tsv,.txt,.xlsx,.ros,.rosz,.json,.md,.mdx,.markdown';

/** A letter for each file, all in one text. */
async function lettersFor({ data, link, voice }: Session, unnamed: readonly UnnamedFile[]): Promise<Outgoing> {
  const sent = toTheSecond(new Date().toISOString());
  const letters = unnamed.map(async ({ round, stem, keys, body }) => {
    const plain = writeSource({ ...keys, ...(body === undefined && { sent }) }, body);
    const text = link ? await link.seal(plain, round) : plain;
    const path = pathIn(round, `${link ? 'sealed' : stem}-${digestOf(text)}`);
    return writeLetter({ address: `campaigns/${data.campaign}/${path}`, text });
  });
  const what = voice.say(link ? 'send.a-sealed-letter' : 'form.import');
  const subject = voice.say('send.subject', { round: unnamed[0]?.round, what });
  return { letter: (await Promise.all(letters)).join('\n'), subject, isSealed: link !== undefined, isExposed: false };
}

/** Takes a file, asks what it leaves open, and offers the letters that it comes to. The file never leaves the browser. */
class ImportForm {
  readonly #session: Session;
  readonly #task: ImportTask;
  readonly #step: HTMLElement;
  #read: { upload: Upload; target: ImportTarget } | undefined;
  #replies: string[] = [];
  #outgoing: Outgoing | undefined;
  /** Counts the changes, so that a slow one cannot overwrite a later one. */
  #changes = 0;

  constructor(session: Session, task: ImportTask, host: HTMLElement) {
    [this.#session, this.#task] = [session, task];
    host.innerHTML =
      html`<label class="field">${session.voice.say('import.file')}<input type="file" accept="${ACCEPTED}" /></label>
      <div class="step" aria-live="polite"></div>`.html;
    this.#step = host.querySelector('.step') as HTMLElement;
    host.oninput = ({ target }) => {
      const [file] = (target as HTMLInputElement).files ?? [];
      if (file) void this.#show(() => this.#open(file));
    };
    host.onclick = ({ target }) =>
      void this.#click((target as Element).closest<HTMLElement>('button, a')?.dataset ?? {});
  }

  async #open(file: File): Promise<void> {
    // The reader of posts was written for Node, and expects its Buffer.
    if (MARKDOWN.test(file.name)) Object.assign(globalThis, { Buffer: (await import('buffer/')).Buffer });
    const bytes = new Uint8Array(await file.slice(0, IMPORT_LIMITS.bytes + 1).arrayBuffer());
    const known = fetch(this.#task.target, { cache: 'no-cache' }).then((response) => response.text());
    const [upload, target] = await Promise.all([readUpload(file.name, bytes), known]);
    [this.#read, this.#replies] = [{ upload, target: parse(target) as ImportTarget }, []];
  }

  async #click({ reply, undo, send: route }: DOMStringMap): Promise<void> {
    if (route && this.#outgoing) {
      if (route === 'save') await saveNow(this.#session, this.#outgoing, this.#step);
      else await handOver(this.#session, this.#outgoing, route, this.#step);
    }
    if (reply === undefined && undo === undefined) return;
    this.#replies = reply === undefined ? this.#replies.slice(0, Number(undo)) : [...this.#replies, reply];
    await this.#show();
  }

  async #ending({ unnamed, notes }: Imported): Promise<Html> {
    const { voice } = this.#session;
    this.#outgoing = unnamed.length > 0 ? await lettersFor(this.#session, unnamed) : undefined;
    return html`<h3 id="question" tabindex="-1">${voice.say(this.#outgoing ? 'form.ready' : 'import.nothing')}</h3>
      ${notes.length > 0 && html`<ul class="changes">${notes.map((note) => html`<li>${voice.text(note)}</li>`)}</ul>`}
      ${this.#outgoing && html`<div class="outcome">${routesMarkup(this.#session, this.#outgoing)}</div>`}`;
  }

  #currentStep(): Html | Promise<Html> {
    if (!this.#read) return html``;
    const { voice, data } = this.#session;
    const { viewer } = data.sight;
    const request = { canAsk: true, faction: data.definition.factions.has(viewer) ? viewer : undefined };
    const { next } = new Progress(importSteps(this.#read.upload, this.#read.target, request), this.#replies);
    return next.done
      ? this.#ending(next.value)
      : stepMarkup(voice, next.value, { hasMap: false, earlier: undefined, title: '' });
  }

  #failure(thrown: unknown): Html {
    const { voice } = this.#session;
    if (!(thrown instanceof Fault)) return html`<p class="caution" role="alert">${voice.say('form.broken')}</p>`;
    const located = thrown.diagnostics.map((each) => ({
      ...each,
      message: `${each.file}:${each.line}: ${each.message}`,
    }));
    return faultsMarkup(this.#session, located.slice(0, MOST_FAULTS));
  }

  async #show(prepare?: () => Promise<void>): Promise<void> {
    const change = ++this.#changes;
    if (prepare) [this.#read, this.#replies] = [undefined, []];
    this.#step.ariaBusy = 'true';
    const step = await Promise.resolve(prepare?.())
      .then(() => this.#currentStep())
      .catch((thrown: unknown) => this.#failure(thrown));
    if (change !== this.#changes) return;
    const back =
      this.#replies.length > 0 &&
      html`<div class="retrace"><button type="button" data-undo="${this.#replies.length - 1}">${this.#session.voice.say('form.back')}</button></div>`;
    this.#step.innerHTML = html`${step}${back}`.html;
    this.#step.ariaBusy = null;
    this.#step.querySelector<HTMLElement>('#question')?.focus();
  }
}

export const openImport = (session: Session, task: ImportTask, host: HTMLElement): void =>
  void new ImportForm(session, task, host);
