import type { Game } from '../../engine/game.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import { handOver } from './holdings.ts';
import type { Freeform, HouseRules, Setting, Site } from './types.ts';

const linkedTo = ({ id, links, beside }: Site): string[] => [...beside, ...links].filter((other) => other !== id);

export interface Contest {
  readonly place: string;
  readonly between: readonly string[];
  /** In the order of `between`. */
  readonly winners: readonly string[];
}

export type Verdict =
  | { readonly kind: 'taken' | 'defended' | 'left-to-ally'; readonly holder: string }
  | { readonly kind: 'out-of-reach' | 'not-at-stake' };

/** What winning a game does to the place where it is fought. */
export function verdictOn(
  { place, between, winners }: Contest,
  { sites, sideOf }: Setting,
  { capture }: HouseRules,
  ownerOf: (place: string) => string | null,
): Verdict {
  if (capture === 'never') return { kind: 'not-at-stake' };
  const areAllies = (faction: string, other: string | null): boolean =>
    other === faction || (other !== null && sideOf.has(faction) && sideOf.get(faction) === sideOf.get(other));

  const holder = ownerOf(place);
  if (holder !== null && winners.includes(holder)) return { kind: 'defended', holder };
  if (holder !== null && !between.includes(holder) && winners.some((winner) => areAllies(winner, holder)))
    return { kind: 'left-to-ally', holder };

  const around = capture === 'adjacent' ? linkedTo(known(sites, place)).map(ownerOf) : undefined;
  const taker = winners.find((winner) => around?.some((owner) => areAllies(winner, owner)) ?? true);
  return taker === undefined ? { kind: 'out-of-reach' } : { kind: 'taken', holder: taker };
}

export function capture(game: Game<Freeform>, contest: Contest, note: Note): void {
  const verdict = verdictOn(contest, game.setting, game.options, (id) => game.ownerOf(id));
  const place = placeRef(contest.place);
  if (verdict.kind === 'taken') handOver(game, contest.place, verdict.holder, note);
  if (verdict.kind === 'defended') game.emit('defended', { who: factionRef(verdict.holder), place }, note);
  if (verdict.kind === 'left-to-ally') game.emit('left-to-ally', { ally: factionRef(verdict.holder), place }, note);
  if (verdict.kind === 'out-of-reach') game.emit('out-of-reach', { who: contest.winners.map(factionRef), place }, note);
}
