import { Progress } from '../../inbox/forms/progress.ts';
import type { SteppedTask } from '../../inbox/forms/task.ts';
import { stepsOf, type Filing } from '../../inbox/forms/tasks.ts';
import type { Block } from '../../model/block.ts';
import { toId } from '../../model/id.ts';
import { isRef } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import { enteredIn } from '../../model/screen.ts';
import { seeded } from '../../model/seeded.ts';
import { html, type Html } from '../../words/html.ts';
import { blankDraft, draftFor, keepDraft, stampOf, type UnsentForm } from './draft.ts';
import { faultsMarkup, lastStepMarkup, letterFrom, showEffects } from './last-step.ts';
import type { MapPicker } from './map-picker.ts';
import type { SentLetter } from './outbox.ts';
import { routesMarkup } from './routes.ts';
import { ScreenView } from './screen-view.ts';
import type { Session } from './session.ts';
import { retraceMarkup, stepMarkup, trailMarkup } from './step-markup.ts';
import { toolMarkup } from './tool-markup.ts';

type Ending = Filing | readonly Block[];

const FEW_ANSWERS = 5;

/** What a form has of the page around it. */
export interface FormPlace {
  readonly host: HTMLElement;
  readonly picker: MapPicker;
  /** Called whenever the last step comes up. */
  onReady(): void;
  /** `box` holds the button that was tapped. */
  onSend(letter: SentLetter, route: string, box: Element): void;
}

/** One form on the page: its steps so far, its draft, and what the sender does to it. */
export class FormView {
  readonly #session: Session;
  readonly #task: SteppedTask;
  readonly #place: FormPlace;
  #draft: UnsentForm;
  #progress: Progress<Ending>;
  #screen: ScreenView | undefined;
  #letter: SentLetter | undefined;

  constructor(session: Session, task: SteppedTask, place: FormPlace) {
    [this.#session, this.#task, this.#place] = [session, task, place];
    this.#draft = draftFor(session.drafts, task);
    this.#progress = this.#resume();
    // Answers that were given to an earlier question are not sent on without a look.
    if (this.#isOld && this.#progress.next.done) this.#takeBack(this.#progress.answered.length - 1);

    const { host, picker } = place;
    picker.onPick = (reply) => this.#reply(reply);
    host.onclick = (event) => this.#click(event.target as Element);
    host.oninput = (event) => this.#screen ?? this.#input(event.target as HTMLInputElement);
    host.onsubmit = (event) => {
      event.preventDefault();
      this.#reply(this.#screen?.reply ?? host.querySelector<HTMLInputElement>('[name=reply]')?.value.trim() ?? '');
    };
    this.#render();
  }

  get #isOld(): boolean {
    return this.#draft.stamp !== stampOf(this.#task);
  }

  #steps(): Steps<Ending> {
    const { definition, data } = this.#session;
    if (this.#task.kind !== 'tool') return stepsOf({ definition, sight: data.sight }, this.#task);
    const { tool, context } = this.#task.block;
    return definition.rules.tools?.[tool]?.(context as never, seeded(this.#draft.seed)) as Steps<Ending>;
  }

  #resume(): Progress<Ending> {
    return Progress.resume(this.#steps(), this.#draft.given, this.#draft.ahead);
  }

  #change(changes: Partial<UnsentForm>): void {
    this.#draft = { ...this.#draft, ...changes };
    keepDraft(this.#session.drafts, this.#task.stem, this.#draft);
  }

  #reply(reply: string): void {
    if (!this.#progress.reply(reply)) return this.#screen?.showFaults();
    const { answers, ahead } = this.#progress;
    this.#change({ given: answers, ahead, entered: undefined, stamp: stampOf(this.#task) });
    this.#render(true);
  }

  /** Asks an answered step again. What was typed after it is kept, even on a screen that was never finished. */
  #takeBack(index: number): void {
    const { answers } = this.#progress;
    const later = this.#progress.aheadWith(this.#draft.entered && this.#screen?.reply);
    this.#change({ given: answers.slice(0, index), ahead: [...answers.slice(index), ...later], entered: undefined });
    this.#progress = this.#resume();
  }

  #startAgain(): void {
    const { given, story, entered } = this.#draft;
    const isMuch =
      given.length > FEW_ANSWERS || story !== '' || entered || given.some(({ reply }) => reply.startsWith('{"'));
    if (isMuch && !confirm(this.#session.voice.say('form.again-sure'))) return;
    this.#change(blankDraft(this.#task));
    this.#progress = this.#resume();
  }

  #click(target: Element): void {
    const { reply, undo, again, send: route } = target.closest<HTMLElement>('button, a')?.dataset ?? {};
    if (reply !== undefined) return this.#reply(reply);
    if (route && this.#letter) {
      this.#draft = { ...this.#draft, firstSent: this.#letter.draft.firstSent };
      return this.#place.onSend(this.#letter, route, this.#place.host);
    }
    if (undo !== undefined) this.#takeBack(Number(undo));
    if (again !== undefined) this.#startAgain();
    if ((undo ?? again) !== undefined) this.#render(true);
  }

  #input({ name, value, dataset }: HTMLInputElement): void {
    if (dataset['filter'] !== undefined)
      for (const option of this.#place.host.querySelectorAll<HTMLElement>('[data-reply]'))
        option.hidden = !toId(option.textContent).includes(toId(value));
    else if (dataset['score'] !== undefined)
      this.#change({ score: { ...this.#draft.score, [dataset['score']]: value } });
    else if (name === 'title' || name === 'story') this.#change({ [name]: value });
    void this.#renderOutcome();
  }

  async #renderOutcome(): Promise<void> {
    const [{ next }, draft, slot] = [this.#progress, this.#draft, this.#place.host.querySelector('.outcome')];
    if (!next.done || !('task' in next.value) || !slot) return;
    slot.ariaBusy = 'true';
    const made = await letterFrom(this.#session, next.value, draft);
    if (draft !== this.#draft) return;
    this.#letter = Array.isArray(made) ? undefined : made;
    slot.innerHTML = (Array.isArray(made) ? faultsMarkup(this.#session, made) : routesMarkup(this.#session, made)).html;
    slot.ariaBusy = null;
  }

  #currentStep(): Html {
    const [{ next, answered, earlier }, { picker }, { voice }] = [this.#progress, this.#place, this.#session];
    const chosen = answered.flatMap(({ shown }) => (isRef(shown) && shown.ref === 'place' ? [shown.id] : []));
    const hasMap = picker.offer(!next.done && next.value.kind === 'pick' ? next.value.among : [], chosen);
    const isOrders = this.#task.kind === 'question' && this.#task.asked.slot.kind === 'orders';
    picker.show(hasMap || (isOrders && !next.done && next.value.kind !== 'screen'));
    if (!next.done) return stepMarkup(voice, next.value, { hasMap, earlier, title: voice.text(this.#task.title) });
    if (!('task' in next.value)) return toolMarkup(this.#session, next.value);
    this.#place.onReady();
    return lastStepMarkup(this.#session, next.value, this.#draft);
  }

  #openScreen(): ScreenView | undefined {
    const [{ next, earlier = '' }, root] = [this.#progress, this.#place.host.querySelector<HTMLElement>('.screen')];
    if (next.done || next.value.kind !== 'screen' || !root) return undefined;
    const held = this.#draft.entered ?? enteredIn(earlier);
    return new ScreenView(this.#session.voice, next.value, root, held, (entered) => this.#change({ entered }));
  }

  #render(takesFocus = false): void {
    const [{ voice }, { host }, { answered, next }] = [this.#session, this.#place, this.#progress];
    const isOld = this.#isOld && html`<p class="caution" data-old>${voice.say('form.old-draft')}</p>`;
    host.innerHTML = html`${isOld}
      <div class="step">${this.#currentStep()}</div>
      ${retraceMarkup(voice, answered.length, next.done === true || this.#draft.ahead.length > 0)}
      ${trailMarkup(voice, answered)}`.html;
    this.#screen = this.#openScreen();
    void this.#renderOutcome();
    if (next.done && 'task' in next.value) void showEffects(this.#session, next.value, host);
    if (!takesFocus) return;
    (host.querySelector<HTMLElement>('[name=reply]') ?? host.querySelector<HTMLElement>('#question'))?.focus({
      preventScroll: true,
    });
    host.parentElement?.scrollIntoView();
  }
}
