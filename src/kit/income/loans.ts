import type { Game } from '../../engine/game.ts';
import { findTrack } from '../../engine/read/rulings.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { sum } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { placeRef, say } from '../../model/phrase.ts';
import type { Board, Site } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import { refuseFormula } from '../formulas/formula.ts';
import type { TrackFigures } from '../tracks/figures.ts';
import { heldKey, heldTracks, type HeldOption } from '../tracks/held.ts';

interface Loan {
  readonly to: string;
  readonly figures: TrackFigures;
}

export type Loans = Board &
  Types<{
    keys: { options: { held: typeof heldKey } };
    /** By place. */
    state: { readonly loans: Map<string, Loan> };
  }>;

function postLoan(
  game: Game<Loans>,
  place: string,
  who: string,
  figures: TrackFigures,
  sign: 1 | -1,
  note?: Note,
): void {
  const why = say(sign > 0 ? 'why.held' : 'why.no-longer-held', { place: placeRef(place) });
  for (const [track, amount] of figures)
    game.post({ who, track, amount: sign * amount, why }, { ...note, rule: 'held' });
}

/** What `loan` lends that `other` does not lend to the same faction. */
const beyond = (loan: Loan, other: Loan | undefined): TrackFigures =>
  other?.to === loan.to
    ? new Map([...loan.figures].filter(([track, amount]) => other.figures.get(track) !== amount))
    : loan.figures;

function relend(game: Game<Loans>, place: string, next: Loan | undefined, note?: Note): void {
  const last = game.state.loans.get(place);
  if (last) postLoan(game, place, last.to, beyond(last, next), -1, note);
  if (next) postLoan(game, place, next.to, beyond(next, last), 1, note);
  if (next) game.state.loans.set(place, next);
  else game.state.loans.delete(place);
}

function refuseFormulas({ formulas }: Site, held: readonly string[]): void {
  for (const [track, formula] of formulas)
    if (held.includes(track)) refuseFormula(formula, `cannot stand for "${track}", which is held`, 'Write a number.');
}

/** Brings what these places lend into line with who holds them, and with the option `held`. */
export function settleLoans(game: Game<Loans>, places: Iterable<string>, note?: Note): void {
  const held = heldTracks(game.options, game.setting);
  if (held.length === 0 && game.state.loans.size === 0) return;
  for (const place of places) {
    const to = game.ownerOf(place);
    const site = known(game.state.sites, place);
    refuseFormulas(site, held);
    const figures = new Map([...site.worth].filter(([track]) => held.includes(track)));
    relend(game, place, to === null || figures.size === 0 ? undefined : { to, figures }, note);
  }
}

export function lentTo(game: Game<Types<{ state: Partial<Loans['state']> }>>, faction: string, track: string): number {
  const loans = Array.from(game.placesOf(faction), (place) => game.state.loans?.get(place)?.figures.get(track) ?? 0);
  return sum(loans);
}

function checkHeld(options: HeldOption, setting: Loans['setting']): void {
  mapAll(options.held === 'none' ? [] : (options.held ?? []), (typed) => {
    const { id, min, max } = findTrack(setting.tracks, typed);
    if ((min ?? max) !== undefined)
      fail(
        'illegal-setup',
        typed.at,
        `"${typed.value}" has limits, so it cannot be held.`,
        'Remove its "min" and "max".',
      );
    mapAll(setting.sites.values(), (site) => refuseFormulas(site, [id]));
  });
}

/** A place's figure of a `held` track counts for its owner, for as long as it is held. */
export const loans: Feature<Loans> = {
  keys: { options: { held: heldKey } },
  prepare: () => ({ state: { loans: new Map() } }),
  checkOptions: checkHeld,
  join(game, factions) {
    for (const faction of factions) settleLoans(game, game.placesOf(faction));
  },
  leave(game, faction) {
    for (const place of game.placesOf(faction)) relend(game, place, undefined);
  },
  // A house rule may have changed what is held.
  round: (game) => settleLoans(game, game.places.keys()),
  ownerChanged: (game, place, note) => settleLoans(game, [place], note),
};
