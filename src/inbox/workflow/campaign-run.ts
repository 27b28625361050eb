import { enforceDeadline } from '../deadlines/enforce.ts';
import { renewDeadline } from '../deadlines/renew.ts';
import { dueAt, waitAt, withPatience, type Wait } from '../deadlines/wait.ts';
import { catchUp } from '../gate/catch-up.ts';
import { Decision } from '../gate/decision.ts';
import type { Head } from '../gate/head.ts';
import type { Occasion } from '../gate/intake.ts';
import { verdictOn } from '../gate/reply.ts';
import type { Stored } from '../gate/store.ts';
import { takeLetters } from '../gate/take.ts';
import type { Delivery, Verdict } from '../gate/verdict.ts';

/** All that one run of the workflow does to one campaign. It writes nothing. */
export class CampaignRun {
  head: Head;
  wait: Wait;
  readonly changes = new Map<string, string | null>();
  readonly verdicts = new Map<Delivery, Verdict>();
  /** The round whose deadline it has enforced. */
  enforcedIn: number | undefined;
  /** Set where time is up for something that has no default. */
  isStuck = false;
  #remembered: Wait | undefined;
  readonly #occasion: Occasion;

  constructor(head: Head, remembered: Wait | undefined, occasion: Occasion) {
    this.head = head;
    this.wait = waitAt(head, remembered, occasion.now);
    this.#remembered = remembered;
    this.#occasion = occasion;
  }

  keep(stored: Stored | undefined): void {
    for (const [path, text] of stored?.changes ?? []) this.changes.set(path, text);
    this.head = stored?.head ?? this.head;
  }

  async #keepTime(): Promise<void> {
    this.keep(await renewDeadline(this.head, this.#remembered, this.#occasion));
    this.#remembered = this.wait = waitAt(this.head, this.#remembered, this.#occasion.now);
  }

  /** What is asked for only now has `patience`, though the stage is the same. */
  #bePatient(): void {
    this.#remembered = withPatience(this.head, this.wait, this.#occasion.now);
  }

  /** Gives whether the gate got through them. */
  async #tryToTake(deliveries: readonly Delivery[]): Promise<boolean> {
    // What it throws may quote a secret, so it goes no further.
    const taken = await takeLetters(this.head, deliveries, this.#occasion).catch(() => undefined);
    taken?.verdicts.forEach((verdict, index) => this.verdicts.set(deliveries[index] as Delivery, verdict));
    this.keep(taken);
    if (taken?.verdicts.some(({ asksAgain }) => asksAgain)) this.#bePatient();
    return taken !== undefined;
  }

  /** A letter that breaks the gate, or a club's own rules, is refused, and holds up no other. */
  async #take(deliveries: readonly Delivery[]): Promise<void> {
    const oneByOne = (await this.#tryToTake(deliveries)) ? [] : deliveries;
    for (const delivery of oneByOne)
      if (!(await this.#tryToTake([delivery])))
        this.verdicts.set(delivery, await verdictOn(this.head, '', new Decision('refused', 'clashes')));
    this.keep(await catchUp(this.head, this.#occasion));
    await this.#keepTime();
  }

  /** When time ran out, if it has. */
  get #lapsedAt(): string | undefined {
    const due = dueAt(this.wait);
    return due !== undefined && due <= this.#occasion.now ? due : undefined;
  }

  async #enforce(): Promise<void> {
    const { head, wait } = this;
    const enforced = await enforceDeadline(head, this.#occasion);
    this.isStuck = enforced.changes.size === 0;
    if (this.isStuck) return;
    this.keep(enforced);
    this.enforcedIn = wait.round;
    this.#bePatient();
    await this.#keepTime();
  }

  /** `deliveries` are oldest first. With `isBehind`, there are more to come, so no deadline is enforced yet. */
  async play(deliveries: readonly Delivery[], isBehind: boolean): Promise<void> {
    await this.#keepTime();
    const lapsedAt = this.#lapsedAt;
    if (lapsedAt === undefined) return this.#take(deliveries);

    const timely = deliveries.filter(({ arrived }) => arrived <= lapsedAt);
    await this.#take(timely);
    const isStillToCount = [...this.verdicts.values()].some(({ until }) => until !== undefined);
    if (this.#lapsedAt !== undefined && !isStillToCount && !isBehind) await this.#enforce();
    const { stage } = this.wait;
    await this.#take(deliveries.filter((each) => (this.verdicts.get(each)?.outcome ?? 'held') === 'held'));
    this.isStuck &&= this.wait.stage === stage;
  }
}
