import type { Audience } from '../../model/audience.ts';
import { Fault, isError, type Diagnostic } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { nodeOf, startOf, type Node, type Written } from '../../model/node.ts';
import type { Question } from '../../model/question.ts';

/** Thrown where an answer is not written yet. It unwinds one branch of the round. */
export class Waiting extends Error {}
const WAITING = new Waiting('Replay is waiting for an answer. A rule set must let this pass.');

interface AskingContext {
  readonly names: Names;
  /** Whether replay stops without an answer. */
  readonly blocks: boolean;
  /** The choices still on offer, which a die or an outcome given now would close. */
  openChoices(): Question[];
}

/** Answers in place of a file, so that dice and bots play on within a single replay. */
export type AutoAnswer = (question: Question, occasion: AskingContext) => Written | undefined;

export interface Offer {
  readonly question: Question;
  /** Who may know each die or outcome written since. A secret one must not be seen to close it. */
  readonly closedBy: Audience[];
  /** Set for a choice once a later stage has closed, since it would now be made knowing those orders. */
  isOvertaken?: true;
}

const isOpen = ({ closedBy }: Offer): boolean => !closedBy.includes('public');
const isChoice = ({ question }: Offer): boolean => question.slot.kind !== 'roll';

/** Keeps what replay waits for, what it offers, and the faults that it meets. */
export class Questions {
  readonly diagnostics: Diagnostic[] = [];
  readonly pending: Question[] = [];
  readonly answered: string[] = [];
  /** Offers that a stage, or a public die or outcome, has closed. */
  readonly closed: Question[] = [];
  /** The orders that are in for the stage now waiting, each with the file that holds them. */
  readonly changeable: { readonly question: Question; readonly file: string | undefined }[] = [];
  /** The rounds in which an answer has been given in place of a file. */
  readonly autoAnsweredRounds = new Set<number>();
  hasErrors = false;
  readonly #autoAnswer: AutoAnswer | undefined;
  /** Those of the round under way. */
  names: Names;
  /** The open offers of each branch under way, outermost first. Side by side, neither branch is later than the other. */
  readonly #offers: Offer[][] = [[]];

  constructor(names: Names, autoAnswer: AutoAnswer | undefined) {
    this.names = names;
    this.#autoAnswer = autoAnswer;
  }

  get offers(): Offer[] {
    return this.#offers.flat().filter(({ isOvertaken }) => !isOvertaken);
  }

  get overtaken(): Offer[] {
    return this.#offers.flat().filter(({ isOvertaken }) => isOvertaken);
  }

  report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
    this.hasErrors ||= isError(diagnostic);
  }

  stop(): never {
    throw WAITING;
  }

  waitFor(question: Question): never {
    this.pending.push(question);
    this.stop();
  }

  offer(question: Question): void {
    this.#offers.at(-1)?.push({ question, closedBy: [] });
  }

  /** A die or an outcome was written. A die for a briefing leaves others of its sort on offer. */
  closeOffers(audience: Audience, choicesOnly = false): void {
    this.#offers.forEach((offers, depth) => {
      if (offers.length === 0) return;
      for (const offer of offers) if (!choicesOnly || isChoice(offer)) offer.closedBy.push(audience);
      for (const offer of offers) if (!isOpen(offer)) this.closed.push(offer.question);
      this.#offers[depth] = offers.filter(isOpen);
    });
  }

  /** A stage of orders has closed. */
  overtakeChoices(): void {
    for (const offer of this.offers.filter(isChoice)) {
      offer.isOvertaken = true;
      this.closed.push(offer.question);
    }
  }

  autoAnswered(
    question: () => Question,
    blocks: boolean,
    shape: (answer: Written) => Written = (answer) => answer,
  ): Node | undefined {
    if (!this.#autoAnswer) return undefined;
    const asked = question();
    const openChoices = () =>
      this.offers.filter((offer) => isChoice(offer) && offer.closedBy.length === 0).map((offer) => offer.question);
    const answer = this.#autoAnswer(asked, { names: this.names, blocks, openChoices });
    if (answer === undefined) return undefined;
    this.autoAnsweredRounds.add(asked.round);
    return nodeOf(shape(answer), startOf(asked.round === 0 ? 'campaign.md' : `rounds/${asked.round}.md`));
  }

  /** Runs `work`, reporting its faults. Gives whether it ran to its end. */
  completes(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (thrown) {
      if (thrown instanceof Fault) for (const diagnostic of thrown.diagnostics) this.report(diagnostic);
      else if (thrown !== WAITING) throw thrown;
      return false;
    }
  }

  all<Item, Result>(items: Iterable<Item>, branch: (item: Item) => Result): Result[] {
    const results: Result[] = [];
    const offered: Offer[] = [];
    let whole = true;
    for (const item of [...items]) {
      this.#offers.push([]);
      whole = this.completes(() => results.push(branch(item))) && whole;
      offered.push(...(this.#offers.pop() ?? []));
    }
    this.#offers.at(-1)?.push(...offered);
    return whole ? results : this.stop();
  }
}
