import { ORGANISER_ONLY, type Audience } from '../../model/audience.ts';
import type { EngineEvents, Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import type { Location } from '../../model/node.ts';
import { factionRef, placeRef, sideRef } from '../../model/phrase.ts';
import type { PostingRequest } from '../game.ts';
import type { Definition } from '../read/set-up.ts';

/** An event as the organiser knows it. */
export interface Recorded {
  readonly type: string;
  readonly facts: unknown;
  readonly round: number;
  readonly phase: string;
  readonly rule: string;
  readonly cause: Location | undefined;
  readonly audience: Audience;
}

const NO_PLACES: ReadonlySet<string> = new Set();

/** Owners, figures and the events behind them. Nothing changes here without an event. */
export class Ledger {
  /** By round. */
  readonly events: Recorded[][] = [];
  /** The audience of whatever names none. */
  readonly defaultAudience: Audience;
  phase = '';
  readonly #definition: Definition;
  readonly #owners = new Map<string, string | null>();
  readonly #holdings = new Map<string, Set<string>>();
  readonly #figures = new Map<string, Map<string, number>>();

  constructor(definition: Definition) {
    this.#definition = definition;
    this.defaultAudience = definition.rules.secrets ? ORGANISER_ONLY : 'public';
    for (const id of definition.places.keys()) this.#owners.set(id, null);
    for (const id of definition.factions.keys()) this.#holdings.set(id, new Set());
    for (const { id } of definition.tracks) this.#figures.set(id, new Map());
  }

  record(type: string, facts: unknown, { rule = this.phase, cause, audience = this.defaultAudience }: Note = {}): void {
    this.events.at(-1)?.push({ type, facts, round: this.events.length - 1, phase: this.phase, rule, cause, audience });
  }

  /** Records one of the engine's own events, which is public unless the note says otherwise. */
  announce<Type extends keyof EngineEvents>(type: Type, facts: EngineEvents[Type], note?: Note): void {
    this.record(type, facts, { rule: note?.rule, cause: note?.cause, audience: note?.audience ?? 'public' });
  }

  ownerOf(place: string): string | null {
    return known(this.#owners, place);
  }

  placesOf(faction: string): ReadonlySet<string> {
    return this.#holdings.get(faction) ?? NO_PLACES;
  }

  setOwner(place: string, to: string | null, note?: Note): void {
    const from = this.ownerOf(place);
    if (from === to) return;
    if (from !== null) known(this.#holdings, from).delete(place);
    if (to !== null) known(this.#holdings, to).add(place);
    this.#owners.set(place, to);
    const facts = {
      place: placeRef(place),
      from: from === null ? null : factionRef(from),
      to: to === null ? null : factionRef(to),
    };
    this.announce('owner', facts, { ...note, audience: 'public' });
  }

  figure(who: string, track: string): number {
    const figures = known(this.#figures, track);
    const own = figures.get(who) ?? 0;
    const members = this.#definition.sides.get(who)?.factions;
    return exactly(members ? members.reduce((total, id) => total + (figures.get(id) ?? 0), own) : own);
  }

  post({ who, track, amount, why, terms }: PostingRequest, note?: Note): void {
    if (!Number.isFinite(amount)) throw new Error(`A posting's amount must be a number, not ${String(amount)}`);
    if (amount === 0 && !terms?.length) return;
    const isSide = this.#definition.sides.has(who);
    if (!isSide) known(this.#definition.factions, who);
    const figures = known(this.#figures, track);
    figures.set(who, exactly((figures.get(who) ?? 0) + amount));
    const isSecret = this.#definition.tracks.some(({ id, secret }) => id === track && secret);
    const facts = {
      who: isSide ? sideRef(who) : factionRef(who),
      track,
      amount: exactly(amount),
      total: this.figure(who, track),
      why,
      terms,
    };
    this.announce('posting', facts, { ...note, audience: isSecret ? [who] : 'public' });
  }
}
