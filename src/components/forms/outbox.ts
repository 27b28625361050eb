import { likenessOf } from '../../inbox/forms/games.ts';
import type { Task } from '../../inbox/forms/task.ts';
import { html, type Html } from '../../words/html.ts';
import { keepDraft, stampOf, type UnsentForm } from './draft.ts';
import { handOver, routesMarkup, type Outgoing } from './routes.ts';
import { storeFor, type Session } from './session.ts';
import type { Store } from './store.ts';

/** A letter that has left this browser. */
export interface SentLetter extends Outgoing {
  readonly title: string;
  /** The `sent` in it. */
  readonly sent: string;
  readonly task: { readonly id: string; readonly stem: string; readonly round: number; readonly isRepeatable: boolean };
  /** Set if it answers a question that takes only one answer. */
  readonly answers?: { readonly by: string | undefined } | undefined;
  readonly draft: UnsentForm;
  /** For a result: the `likenessOf` its game, and how many like it the round had. */
  readonly game?: { readonly likeness: string; readonly count: number } | undefined;
}

export const countAlike = (task: Task | undefined, likeness: string): number =>
  task?.kind === 'question' ? task.played.filter((game) => likenessOf(game) === likeness).length : 0;

/** A faction's choice in the last round, such as a retreat, changes what it may do in this one. */
const comesFirst = ({ answers, task: { round } }: SentLetter, task: Task | undefined): boolean =>
  task?.kind === 'question' && round < task.round && answers?.by !== undefined && answers.by === task.asked.by;

/** The letters that have been sent from this page and that the site does not show yet. */
export class Outbox {
  readonly #session: Session;
  readonly #store: Store<{ letters: readonly SentLetter[] }>;
  readonly #host: HTMLElement;

  /** `reopen` is called when a letter has been forgotten, or with its form's id when it has been made a draft again. */
  constructor(session: Session, host: HTMLElement, reopen: (id?: string) => void) {
    [this.#session, this.#host, this.#store] = [session, host, storeFor(session, 'sent')];
    host.onclick = ({ target }) => {
      const box = (target as Element).closest<HTMLElement>('[data-seed]');
      const { send: route, does } = (target as Element).closest<HTMLElement>('button, a')?.dataset ?? {};
      const letter = this.#awaited().find(({ draft }) => String(draft.seed) === box?.dataset['seed']);
      if (!box || !letter) return;
      if (route) void handOver(session, letter, route, box);
      else if (does === 'change') {
        // With its last answer open again, since what has been sent is never ready to send.
        const { given } = letter.draft;
        keepDraft(session.drafts, letter.task.stem, {
          ...letter.draft,
          given: given.slice(0, -1),
          ahead: given.slice(-1),
        });
        reopen(letter.task.id);
      } else if (does === 'forget') {
        this.#keep(this.#awaited().filter(({ draft }) => draft.seed !== letter.draft.seed));
        reopen();
      }
    };
  }

  /** It takes the place of an earlier one that it makes needless. */
  add(letter: SentLetter): void {
    const isReplaced = ({ task, draft }: SentLetter) =>
      draft.seed === letter.draft.seed || (task.id === letter.task.id && letter.answers !== undefined);
    this.#keep([...this.#awaited().filter((each) => !isReplaced(each)), letter]);
  }

  /** Shows those that bear on one form, or else all of them. Gives whether that form must wait for one. */
  show(task: Task | undefined): boolean {
    const shown = this.#awaited().filter((letter) => !task || letter.task.id === task.id || comesFirst(letter, task));
    this.#host.innerHTML = html`${shown.map((letter) => this.#markupOf(letter))}`.html;
    return shown.some((letter) => comesFirst(letter, task));
  }

  #keep(letters: readonly SentLetter[]): void {
    this.#store.change(() => ({ letters }));
  }

  #taskOf({ task }: SentLetter): Task | undefined {
    return this.#session.data.tasks.find(({ id }) => id === task.id);
  }

  /** A letter has arrived once the site has its `sent`. If it leaves none, it counts as in once its form changes or goes. */
  #isAwaited(letter: SentLetter): boolean {
    const { receipts, sight } = this.#session.data;
    const [{ sent, task, draft, game }, now] = [letter, this.#taskOf(letter)];
    if (receipts.includes(sent) || task.round < sight.state.round - 1) return false;
    if (game && countAlike(now, game.likeness) > game.count) return false;
    return task.isRepeatable || (now !== undefined && stampOf(now) === draft.stamp);
  }

  #awaited(): SentLetter[] {
    return (this.#store.read().letters ?? []).filter((letter) => this.#isAwaited(letter));
  }

  #markupOf(letter: SentLetter): Html {
    const { voice } = this.#session;
    const when = new Date(letter.sent).toLocaleString(voice.language, {
      weekday: 'long',
      hour: 'numeric',
      minute: 'numeric',
    });
    const button = (does: string) =>
      html`<button type="button" data-does="${does}">${voice.say(`send.${does}`)}</button>`;
    return html`<details class="caution unarrived" data-seed="${letter.draft.seed}">
      <summary>${voice.say('send.not-arrived', { what: letter.title })}</summary>
      <p>${voice.say('send.on-its-way', { when })}</p>
      ${routesMarkup(this.#session, letter)}
      <div class="retrace">${this.#taskOf(letter) && button('change')}${button('forget')}</div>
    </details>`;
  }
}
