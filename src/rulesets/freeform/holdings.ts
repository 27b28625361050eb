import type { Game } from '../../engine/game.ts';
import type { Note } from '../../model/event.ts';
import { sum, totalOf } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { heldTracks } from './options.ts';
import type { Figures, Freeform, Loan } from './types.ts';

function postLoan(game: Game<Freeform>, place: string, who: string, figures: Figures, sign: 1 | -1, note?: Note): void {
  const why = say(sign > 0 ? 'why.held' : 'why.no-longer-held', { place: placeRef(place) });
  for (const [track, amount] of figures)
    game.post({ who, track, amount: sign * amount, why }, { ...note, rule: 'held' });
}

/** What `loan` lends that `other` does not lend to the same faction. */
const beyond = (loan: Loan, other: Loan | undefined): Figures =>
  other?.to === loan.to ? new Map([...loan.figures].filter(([track]) => !other.figures.has(track))) : loan.figures;

function relend(game: Game<Freeform>, place: string, next: Loan | undefined, note?: Note): void {
  const last = game.state.loans.get(place);
  if (last) postLoan(game, place, last.to, beyond(last, next), -1, note);
  if (next) postLoan(game, place, next.to, beyond(next, last), 1, note);
  if (next) game.state.loans.set(place, next);
  else game.state.loans.delete(place);
}

/** Brings what these places lend into line with who holds them, and with the option `held`. */
export function settleLoans(game: Game<Freeform>, places: Iterable<string>, note?: Note): void {
  const held = heldTracks(game.options, game.setting);
  if (held.length === 0 && game.state.loans.size === 0) return;
  for (const place of places) {
    const to = game.ownerOf(place);
    const figures = new Map([...known(game.setting.sites, place).worth].filter(([track]) => held.includes(track)));
    relend(game, place, to === null || figures.size === 0 ? undefined : { to, figures }, note);
  }
}

export function recallLoans(game: Game<Freeform>, faction: string): void {
  for (const place of game.placesOf(faction)) relend(game, place, undefined);
}

export function lentTo(game: Game<Freeform>, faction: string, track: string): number {
  const loans = Array.from(game.placesOf(faction), (place) => game.state.loans.get(place)?.figures.get(track) ?? 0);
  return sum(loans);
}

export function handOver(game: Game<Freeform>, place: string, to: string | null, note: Note): void {
  game.setOwner(place, to, note);
  settleLoans(game, [place], note);
}

export function payOwners(game: Game<Freeform>): void {
  const { sites, tracks } = game.setting;
  const held = heldTracks(game.options, game.setting);
  const paid = tracks.filter(({ id }) => !held.includes(id));
  for (const who of game.playing)
    for (const { id: track } of paid) {
      const terms = Array.from(game.placesOf(who), (place) => ({
        label: placeRef(place),
        amount: known(sites, place).worth.get(track) ?? 0,
      })).filter(({ amount }) => amount !== 0);
      game.post({ who, track, amount: totalOf(terms), why: say('why.income', { places: terms.length }), terms });
    }
}
