import type { Fact } from '../model/phrase.ts';
import type { Prompt, Steps } from '../model/prompt.ts';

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
}
