import { stepsOf, type Filing } from '../../inbox/forms/filing.ts';
import { Progress } from '../../inbox/forms/progress.ts';
import type { Task } from '../../inbox/forms/tasks.ts';
import type { Block } from '../../model/block.ts';
import { toId } from '../../model/id.ts';
import { isRef } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import { enteredIn } from '../../model/screen.ts';
import { seeded } from '../../model/seeded.ts';
import { html, type Html } from '../../words/html.ts';
import { blankDraft, loadDraft, saveDraft, type Draft } from './draft.ts';
import type { MapPicker } from './map-picker.ts';
import { ScreenView } from './screen-view.ts';
import { lastStepMarkup, outcomeMarkup, send } from './sending.ts';
import type { Session } from './session.ts';
import { stepMarkup, trailMarkup } from './step-markup.ts';
import { toolMarkup } from './tool-markup.ts';

type Ending = Filing | readonly Block[];

const FEW_ANSWERS = 5;

/** One form on the page: its steps so far, its draft, and what the sender does to it. */
export class Form {
  readonly #session: Session;
  readonly #task: Task;
  readonly #host: HTMLElement;
  readonly #picker: MapPicker;
  readonly #key: string;
  #draft: Draft;
  #progress: Progress<Ending>;
  #screen: ScreenView | undefined;

  constructor(session: Session, task: Task, host: HTMLElement, picker: MapPicker) {
    [this.#session, this.#task, this.#host, this.#picker] = [session, task, host, picker];
    this.#key = `chronicle ${session.data.address} ${session.data.sight.viewer} ${task.id}`;
    this.#draft = loadDraft(this.#key, session.seal !== undefined);
    this.#progress = Progress.resume(this.#steps(), this.#draft.given, this.#draft.ahead);
    picker.onPick = (reply) => this.#reply(reply);
    host.onclick = (event) => this.#click(event.target as Element);
    host.oninput = (event) => this.#input(event.target as HTMLInputElement);
    host.onsubmit = (event) => {
      event.preventDefault();
      this.#reply(this.#screen?.reply ?? host.querySelector<HTMLInputElement>('[name=reply]')?.value.trim() ?? '');
    };
    this.#render();
  }

  #steps(): Steps<Ending> {
    const { definition, data } = this.#session;
    if (this.#task.kind !== 'tool') return stepsOf(definition, data.sight, this.#task);
    const { tool, context } = this.#task.block;
    return definition.rules.tools?.[tool]?.(context as never, seeded(this.#draft.seed)) as Steps<Ending>;
  }

  #change(changes: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...changes };
    saveDraft(this.#key, this.#session.seal !== undefined, this.#draft);
  }

  #reply(reply: string): void {
    if (!this.#progress.reply(reply)) return this.#screen?.showFaults();
    this.#change({ given: this.#progress.answers, ahead: this.#progress.ahead, entered: undefined });
    this.#render(true);
  }

  #restart(changes: Partial<Draft>): void {
    this.#change(changes);
    this.#progress = Progress.resume(this.#steps(), this.#draft.given, this.#draft.ahead);
    this.#render(true);
  }

  #undo(index: number): void {
    const { answers, ahead } = this.#progress;
    this.#restart({ given: answers.slice(0, index), ahead: [...answers.slice(index), ...ahead], entered: undefined });
  }

  #startAgain(): void {
    const isMuch = this.#progress.answered.length > FEW_ANSWERS || this.#draft.story !== '';
    if (!isMuch || confirm(this.#session.voice.say('form.again-sure'))) this.#restart(blankDraft());
  }

  get #filing(): Filing | undefined {
    const { next } = this.#progress;
    return next.done && 'task' in next.value ? next.value : undefined;
  }

  #click(target: Element): void {
    const { reply, undo, again, send: way } = target.closest<HTMLElement>('button, a')?.dataset ?? {};
    const [filing, shown, status] = [
      this.#filing,
      this.#host.querySelector('pre'),
      this.#host.querySelector('.status'),
    ];
    if (reply !== undefined) this.#reply(reply);
    else if (undo !== undefined) this.#undo(Number(undo));
    else if (again !== undefined) this.#startAgain();
    else if (way && filing && shown && status)
      void send(this.#session, filing, shown, way).then((said) => (status.textContent = said));
  }

  #input({ name, value, dataset }: HTMLInputElement): void {
    if (this.#screen) return;
    if (dataset['filter'] !== undefined)
      for (const option of this.#host.querySelectorAll<HTMLElement>('[data-reply]'))
        option.hidden = !toId(option.textContent).includes(toId(value));
    else if (dataset['score'] !== undefined)
      this.#change({ score: { ...this.#draft.score, [dataset['score']]: value } });
    else if (name === 'title' || name === 'story') this.#change({ [name]: value });
    void this.#renderOutcome();
  }

  async #renderOutcome(): Promise<void> {
    const [filing, draft, slot] = [this.#filing, this.#draft, this.#host.querySelector('.outcome')];
    if (!filing || !slot) return;
    const markup = await outcomeMarkup(this.#session, filing, draft);
    if (draft === this.#draft) slot.innerHTML = markup.html;
  }

  #currentStep(): Html {
    const { next, answered } = this.#progress;
    const chosen = answered.flatMap(({ shown }) => (isRef(shown) && shown.ref === 'place' ? [shown.id] : []));
    const hasMap = this.#picker.offer(!next.done && next.value.kind === 'pick' ? next.value.among : [], chosen);
    const isOrders = this.#task.kind === 'question' && this.#task.asked.slot.kind === 'orders';
    this.#picker.show(hasMap || (isOrders && !next.done));
    const { voice } = this.#session;
    if (!next.done) return stepMarkup(voice, next.value, hasMap, voice.text(this.#task.title));
    return 'task' in next.value
      ? lastStepMarkup(this.#session, next.value, this.#draft)
      : toolMarkup(this.#session, next.value);
  }

  #openScreen(): ScreenView | undefined {
    const [{ next, earlier = '' }, root] = [this.#progress, this.#host.querySelector<HTMLElement>('.screen')];
    if (next.done || next.value.kind !== 'screen' || !root) return undefined;
    const held = this.#draft.entered ?? enteredIn(earlier);
    return new ScreenView(this.#session.voice, next.value, root, held, (entered) => this.#change({ entered }));
  }

  #render(takesFocus = false): void {
    const { voice } = this.#session;
    const { answered, next } = this.#progress;
    const back =
      answered.length > 0 &&
      html`<button type="button" data-undo="${answered.length - 1}">${voice.say('form.back')}</button>`;
    const again =
      (answered.length > 0 || next.done) && html`<button type="button" data-again>${voice.say('form.again')}</button>`;
    this.#host.innerHTML = html`<div class="step">${this.#currentStep()}</div>
      <div class="retrace">${back}${again}</div>
      ${trailMarkup(voice, answered)}`.html;
    this.#screen = this.#openScreen();
    void this.#renderOutcome();
    if (!takesFocus) return;
    this.#host.parentElement?.scrollIntoView();
    (
      this.#host.querySelector<HTMLElement>('[name=reply]') ?? this.#host.querySelector<HTMLElement>('#question')
    )?.focus();
  }
}
