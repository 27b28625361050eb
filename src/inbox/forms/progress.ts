import type { Fact } from '../../model/phrase.ts';
import type { Prompt, Steps } from '../../model/prompt.ts';

export interface Answered {
  readonly prompt: Prompt;
  readonly reply: string;
  readonly shown: Fact;
}

function shownReply(prompt: Prompt, reply: string): Fact | undefined {
  if (prompt.kind === 'pick') return prompt.among.find(({ value }) => value === reply)?.label;
  if (prompt.kind === 'text') return reply;
  const amount = Number(reply);
  return reply !== '' && Number.isInteger(amount) && amount >= prompt.min && amount <= prompt.max ? amount : undefined;
}

/** The same question, though the names and figures in it may differ. */
const topicOf = ({ label }: Prompt): string =>
  JSON.stringify(typeof label === 'object' && label !== null && 'say' in label ? label.say : label);

/** A form part filled in. */
export class Progress<Result> {
  readonly answered: Answered[] = [];
  readonly #steps: Steps<Result>;
  next: IteratorResult<Prompt, Result>;

  /** Takes `replies` as far as they are legal, since a draft may be older than the campaign's state. */
  constructor(steps: Steps<Result>, replies: readonly string[] = []) {
    this.#steps = steps;
    this.next = steps.next('');
    replies.every((reply) => this.reply(reply));
  }

  get replies(): string[] {
    return this.answered.map(({ reply }) => reply);
  }

  /** Gives whether the reply was legal, and so taken. */
  reply(reply: string): boolean {
    if (this.next.done) return false;
    const prompt = this.next.value;
    const shown = shownReply(prompt, reply);
    if (shown === undefined) return false;
    this.answered.push({ prompt, reply, shown });
    this.next = this.#steps.next(reply);
    return true;
  }

  /**
   * Once the first of `undone` has been answered afresh, gives the rest again, as far as they still fit. So a slip in a
   * name or a figure does not cost a whole army list. Picking something else leads elsewhere, and keeps none.
   */
  resume([changed, ...later]: readonly Answered[]): void {
    if (changed?.prompt.kind === 'pick' && changed.reply !== this.answered.at(-1)?.reply) return;
    later.every(
      ({ prompt, reply }) => !this.next.done && topicOf(this.next.value) === topicOf(prompt) && this.reply(reply),
    );
  }
}
