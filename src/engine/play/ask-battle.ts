import type { Battle, BattleEntry, Outcome } from '../../model/battle.ts';
import { Groups } from '../../model/groups.ts';
import { startOf, type Written } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { entryFor, type BattleSlot, type Form, type Kind, type Question } from '../../model/question.ts';
import { mappingFrom } from '../../schema/structures.ts';
import type { BattleRequest, BattleResult } from '../game.ts';
import { outcomeKind } from '../kinds.ts';
import { outcomeOf } from '../outcome.ts';
import { checkEntry, entryReader, ownKeysOf } from '../read/entries.ts';
import { agree, identityOf, identityOfSlot } from '../read/games.ts';
import { inputOf, settle, type Input } from '../read/input.ts';
import { refuseSender } from '../read/senders.ts';
import type { RuleTypes } from '../rule-types.ts';
import { secrecyOf, stopIfLocked, type Asking } from './asking.ts';
import { battleNamer } from './battle-ids.ts';
import { entryFiller } from './fixture-entries.ts';

type BattleInput = Input<BattleEntry>;
type Request = BattleRequest<RuleTypes, unknown, unknown>;

const entryReaderOf = onceEach(entryReader);

/** Matches the games that one round's rules call for with the entries that were written. */
export class BattleMatcher {
  /** The form for games that nobody listed. */
  invitation: Question | undefined;
  readonly #asking: Asking;
  readonly #filledIn: ReturnType<typeof entryFiller>;
  readonly #byPlace = new Groups<string | undefined, BattleInput>();
  readonly #byValue = new Map<BattleEntry, BattleInput>();
  readonly #idsOf: ReturnType<typeof battleNamer>;

  constructor(asking: Asking) {
    this.#asking = asking;
    this.#filledIn = entryFiller(asking, () => entryReaderOf(asking.definition));
    this.#idsOf = battleNamer(asking.round);
    for (const entry of asking.round.entries) this.#index(entry);
  }

  #index(entry: BattleInput): void {
    this.#byPlace.add(entry.value.place, entry);
    this.#byValue.set(entry.value, entry);
  }

  #find(request: Request): BattleInput | undefined {
    if (request.entry) return this.#byValue.get(request.entry);
    const { definition } = this.#asking;
    const { at, mission } = request;
    const wanted = identityOfSlot(definition, request);
    const placeless =
      at === undefined
        ? []
        : this.#byPlace.of(undefined).filter(({ value }) => value.between && (!value.mission || mission));
    const fitting = [...this.#byPlace.of(at), ...placeless].filter(
      ({ asked, value }) => !asked && agree(identityOf(definition, value), wanted) && (request.fits?.(value) ?? true),
    );
    return fitting.find(({ value }) => value.between) ?? fitting[0];
  }

  #accept(entry: BattleInput, between: readonly string[]): void {
    entry.asked = true;
    for (const file of entry.value.reports) {
      const sealer = this.#asking.round.sealers.get(file);
      if (sealer && !between.includes(sealer))
        refuseSender(startOf(file), sealer, 'the report of a game between others');
    }
  }

  #autoAnswered(
    question: () => Question,
    blocks: boolean,
    shape?: (answer: Written) => Written,
  ): BattleInput | undefined {
    const { definition, round, questions } = this.#asking;
    const node = questions.autoAnswered(question, blocks, shape);
    if (!node) return undefined;
    const entry = entryReaderOf(definition)(mappingFrom(node), round.number);
    checkEntry(definition, entry);
    return inputOf(node, entry);
  }

  #battleOf(request: Request, entry: BattleEntry | undefined, outcome: Outcome | undefined): Battle {
    const { at: place, between, marks, name, fixture } = request;
    const round = this.#asking.round.number;
    return {
      ...this.#idsOf(request),
      round,
      place,
      between,
      mission: request.mission ?? entry?.mission,
      fixture: fixture && { id: fixture.id, scenario: fixture.scenario, needsWinner: fixture.needsWinner },
      name,
      marks,
      title: entry?.title ?? fixture?.title,
      date: entry?.date,
      sent: entry?.sent,
      more: entry && !this.#asking.definition.rules.secrets ? ownKeysOf(entry) : undefined,
      score: new Map(Array.from(entry?.score ?? [], ([who, { value }]) => [who, value])),
      outcome,
      reports: entry?.reports ?? [],
    };
  }

  #question(request: Request, slot: BattleSlot, form: Form): Question {
    const { round, ledger } = this.#asking;
    const title =
      request.name ??
      say('question.battle', {
        title: request.fixture?.name,
        between: slot.between.map(factionRef),
        place: slot.at === undefined ? null : placeRef(slot.at),
      });
    return {
      round: round.number,
      slot,
      title,
      form,
      audience: request.audience ?? ledger.defaultAudience,
      secret: secrecyOf(request.secret, title),
    };
  }

  ask(request: Request): BattleResult<RuleTypes, unknown> {
    const { definition, questions, ledger } = this.#asking;
    stopIfLocked(this.#asking);
    const { at, between, mission, marks, winning, audience = ledger.defaultAudience } = request;
    const slot: BattleSlot = { kind: 'battle', at, between, mission, fixture: request.fixture?.name, marks, winning };
    const [kind, context] = request.kind
      ? [request.kind, request.context]
      : [outcomeKind as Kind<unknown, unknown, BattleEntry>, between];
    const question = () => this.#question(request, slot, { kind: kind.name, context });

    const written = this.#find(request);
    if (written) this.#accept(written, between);
    const listing = request.listing && this.#byValue.get(request.listing);
    if (listing) settle(listing, audience);
    const input = written?.value.result
      ? written
      : (this.#autoAnswered(question, true, (answer) => entryFor(slot, answer)) ?? written);
    const entry = input && this.#filledIn(input.value, request);
    const outcome = entry && outcomeOf(entry, slot, definition.sides);
    const answer = entry && outcome && kind.judge(entry, context, definition.names);
    // A report that can hold more than its game discloses stays hidden until the game is played.
    if (input && (outcome || !request.reportAudience))
      settle(input, (outcome && request.reportAudience?.(answer)) ?? audience);
    ledger.announce('battle', this.#battleOf(request, entry, outcome), { audience, cause: entry?.node.at });
    if (!entry || !outcome) return questions.waitFor(question());
    questions.closeOffers(audience);
    return { ...outcome, audience, place: at, between, entry, answer, at: entry.node.at };
  }

  invite(form: Form): void {
    const { round } = this.#asking;
    const question: Question = {
      round: round.number,
      slot: { kind: 'unlisted' },
      title: say('question.unlisted'),
      form,
      audience: 'public',
    };
    this.invitation = question;
    for (let entry; (entry = this.#autoAnswered(() => question, false));) {
      round.entries.push(entry);
      this.#index(entry);
    }
  }
}
