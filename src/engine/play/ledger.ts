import { ORGANISER_ONLY, type Audience } from '../../model/audience.ts';
import { fightersOf, trackName, withinLimits, type Side, type Track } from '../../model/entities.ts';
import type { EngineEvents, Note } from '../../model/event.ts';
import { exactly } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import type { Location } from '../../model/node.ts';
import { factionRef, placeRef, say, sideRef } from '../../model/phrase.ts';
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

export interface NewName {
  readonly place: string;
  readonly round: number;
  readonly name: string;
  readonly was: string;
}

const NO_PLACES: ReadonlySet<string> = new Set();

/** Owners, figures and the events behind them. Nothing changes here without an event. */
export class Ledger {
  /** By round. */
  readonly events: Recorded[][] = [];
  /** The audience of whatever names none. */
  readonly defaultAudience: Audience;
  /** In the order given. */
  readonly newNames: NewName[] = [];
  phase = '';
  readonly #definition: Definition;
  readonly #owners = new Map<string, string | null>();
  readonly #holdings = new Map<string, Set<string>>();
  readonly #accounts = new Map<string, { readonly track: Track; readonly figures: Map<string, number> }>();

  constructor(definition: Definition) {
    this.#definition = definition;
    this.defaultAudience = definition.rules.secrets ? ORGANISER_ONLY : 'public';
    for (const id of definition.places.keys()) this.#owners.set(id, null);
    for (const id of definition.factions.keys()) this.#holdings.set(id, new Set());
    for (const track of definition.tracks)
      if (!track.isWorkedOut) this.#accounts.set(track.id, { track, figures: new Map() });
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

  renamePlace(place: string, name: string, note?: Note): void {
    const was =
      this.newNames.findLast((each) => each.place === place)?.name ?? known(this.#definition.places, place).name;
    this.newNames.push({ place, round: this.events.length - 1, name, was });
    this.announce('renamed', { place: { ...placeRef(place), name }, was }, note);
  }

  changeSide(faction: string, to: string, note?: Note, isGuest = false): void {
    const sides = this.#definition.sides as Map<string, Side>;
    const from = [...sides.values()].find((side) => fightersOf(side).includes(faction));
    const [key, listed] = [isGuest ? 'guests' : 'factions', [...this.#definition.factions.keys()]] as const;
    for (const side of sides.values()) {
      const members = listed.filter((id) => (id === faction ? side.id === to : side[key]?.includes(id)));
      sides.set(side.id, { ...side, [key]: members });
    }
    const facts = { who: factionRef(faction), from: from ? sideRef(from.id) : null, to: sideRef(to) };
    this.announce('changed-sides', facts, note);
  }

  figure(who: string, track: string): number {
    const { figures } = known(this.#accounts, track);
    const own = figures.get(who) ?? 0;
    const members = this.#definition.sides.get(who)?.factions;
    return exactly(members ? members.reduce((total, id) => total + (figures.get(id) ?? 0), own) : own);
  }

  post({ who, track: id, amount: asked, why, terms }: PostingRequest, note?: Note): void {
    if (!Number.isFinite(asked)) throw new Error(`A posting's amount must be a number, not ${String(asked)}`);
    if (asked === 0 && !terms?.length) return;
    const isSide = this.#definition.sides.has(who);
    if (!isSide) known(this.#definition.factions, who);
    const { track, figures } = known(this.#accounts, id);
    const before = figures.get(who) ?? 0;
    const after = isSide ? exactly(before + asked) : withinLimits(track, exactly(before + asked));
    const [amount, cut] = [exactly(after - before), exactly(after - exactly(before + asked))];
    figures.set(who, after);
    const ref = isSide ? sideRef(who) : factionRef(who);
    const told = { ...note, audience: track.secret ? [who] : ('public' as const) };
    const sum = terms && cut !== 0 ? [...terms, { label: say('why.limit'), amount: cut }] : terms;
    if (amount !== 0 || sum?.length)
      this.announce('posting', { who: ref, track: id, amount, total: this.figure(who, id), why, terms: sum }, told);
    if (cut !== 0) this.announce('limited', { who: ref, figure: trackName(track), limit: after }, told);
  }
}
