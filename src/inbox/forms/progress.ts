import { isRef, say, type Fact } from '../../model/phrase.ts';
import type { Prompt, Steps } from '../../model/prompt.ts';
import { enteredIn, readScreen } from '../../model/screen.ts';

/** A reply, with enough of its question to know it again. It is plain data. */
export interface Answer {
  readonly topic: string;
  readonly reply: string;
  /** It fills its step's fields in, but is not given for the sender. */
  readonly isUnfinished?: boolean;
}

export interface Answered extends Answer {
  readonly prompt: Prompt;
  readonly shown: Fact;
}

/** A reply in words, if it is legal. */
function shownReply(prompt: Prompt, reply: string): Fact | undefined {
  if (prompt.kind === 'pick') return prompt.among.find(({ value }) => value === reply)?.label;
  if (prompt.kind === 'text') return reply.trim() || (prompt.mayBeBlank ? say('field.blank') : undefined);
  if (prompt.kind === 'screen') {
    const { shown = say('field.blank'), faults } = readScreen(prompt, enteredIn(reply));
    return faults?.length ? undefined : shown;
  }
  const amount = Number(reply);
  return reply !== '' && Number.isInteger(amount) && amount >= prompt.min && amount <= prompt.max ? amount : undefined;
}

/** The same question about the same factions and places, though the typed names and figures in it may differ. */
function topicOf({ kind, label }: Prompt): string {
  const isPhrase = typeof label === 'object' && label !== null && 'say' in label;
  return JSON.stringify([kind, isPhrase ? [label.say, Object.values(label.facts ?? {}).filter(isRef)] : label]);
}

/** A form part filled in. */
export class Progress<Result> {
  readonly answered: Answered[] = [];
  next: IteratorResult<Prompt, Result>;
  /** Earlier answers to the steps ahead. Each is given again when its question comes, if it still fits. */
  ahead: readonly Answer[];
  readonly #steps: Steps<Result>;
  /** Where a form goes round, as for each unit of a list, this topic starts the next time round. */
  #changed: string | undefined;

  /** Takes `replies` as far as they are legal. The step after them waits for a reply, whatever is `ahead`. */
  constructor(steps: Steps<Result>, replies: readonly string[] = [], ahead: readonly Answer[] = []) {
    this.#steps = steps;
    this.next = steps.next('');
    this.ahead = ahead;
    this.#changed = ahead[0]?.topic;
    replies.every((reply) => this.#take(reply));
  }

  /** Takes up a draft, which may be older than the campaign's state. Nothing in it is dropped until it is replaced. */
  static resume<Result>(steps: Steps<Result>, given: readonly Answer[], ahead: readonly Answer[]): Progress<Result> {
    const progress = new Progress(steps);
    given.every(({ topic, reply }) => progress.#topic === topic && progress.#take(reply));
    progress.ahead = [...given.slice(progress.answered.length), ...ahead];
    progress.#changed = progress.ahead[0]?.topic;
    return progress;
  }

  get replies(): string[] {
    return this.answered.map(({ reply }) => reply);
  }

  get answers(): Answer[] {
    return this.answered.map(({ topic, reply }) => ({ topic, reply }));
  }

  /** What the waiting step was answered before, to fill its fields with. */
  get earlier(): string | undefined {
    return this.ahead[this.#indexAhead()]?.reply;
  }

  /** The answers ahead, with an unfinished reply to the waiting step in place of its earlier one. */
  aheadWith(reply: string | undefined): readonly Answer[] {
    const topic = this.#topic;
    if (reply === undefined || topic === undefined) return this.ahead;
    return [{ topic, reply, isUnfinished: true }, ...this.ahead.slice(this.#indexAhead() + 1)];
  }

  /** Gives whether the reply was legal, and so taken. */
  reply(reply: string): boolean {
    const index = this.#indexAhead();
    if (!this.#take(reply)) return false;
    this.ahead = this.next.done ? [] : this.ahead.slice(index + 1);
    const earlier = this.ahead[this.#indexAhead()];
    if (earlier && !earlier.isUnfinished) this.reply(earlier.reply);
    return true;
  }

  get #topic(): string | undefined {
    return this.next.done ? undefined : topicOf(this.next.value);
  }

  #indexAhead(): number {
    const wanted = this.#topic;
    const index = this.ahead.findIndex(({ topic }) => topic === wanted || topic === this.#changed);
    return this.ahead[index]?.topic === wanted ? index : -1;
  }

  #take(reply: string): boolean {
    if (this.next.done) return false;
    const prompt = this.next.value;
    const shown = shownReply(prompt, reply);
    if (shown === undefined) return false;
    this.answered.push({ prompt, topic: topicOf(prompt), reply, shown });
    this.next = this.#steps.next(reply);
    return true;
  }
}
