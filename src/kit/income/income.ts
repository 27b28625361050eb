import type { Game } from '../../engine/game.ts';
import { trackName, type Track } from '../../model/entities.ts';
import { totalOf } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { orNone, placeRef, say, type Term } from '../../model/phrase.ts';
import type { Feature } from '../feature.ts';
import { evaluateWithDice, readingOf, type Readable } from '../formulas/reading.ts';
import { subjectsOf, type Subjects } from '../formulas/subjects.ts';
import { changeable } from '../tracks/figures.ts';
import { heldTracks } from '../tracks/held.ts';
import type { Loans } from './loans.ts';
import { words } from './words.ts';

type Income = Loans & Readable;

/** What each of a faction's places pays it on one track. */
function paymentsTo(game: Game<Income>, who: string, track: Track, subjects: Subjects): Term[] {
  const terms = game.all(game.placesOf(who), (id) => {
    const { worth, formulas } = known(game.state.sites, id);
    const [place, formula] = [placeRef(id), formulas.get(track.id)];
    if (!formula) return { label: place, amount: worth.get(track.id) ?? 0 };
    const title = say('roll.income', { place, track: trackName(track), formula: formula.text });
    return {
      label: place,
      amount: evaluateWithDice(game, formula, subjects.holder(who), { key: [track.id, place], title }),
    };
  });
  return terms.filter(({ amount }) => amount !== 0);
}

/** Nothing is paid until all is worked out, so formulas see the figures as they stood, and dice are pending together. */
function payOwners(game: Game<Income>): void {
  game.phase('income');
  const held = heldTracks(game.options, game.setting);
  const paid = changeable(game.setting.tracks).filter(({ id }) => !held.includes(id));
  const subjects = subjectsOf(readingOf(game));
  const payments = game.all(
    game.playing.flatMap((who) => paid.map((track) => ({ who, track }))),
    ({ who, track }) => ({ who, track: track.id, terms: paymentsTo(game, who, track, subjects) }),
  );
  for (const { who, track, terms } of payments)
    game.post({ who, track, amount: totalOf(terms), why: say('why.income', { places: terms.length }), terms });
}

/** Each place pays its owner once a round. */
export const income: Feature<Income> = {
  round: payOwners,
  rulebook(setting, options) {
    const held = heldTracks(options, setting);
    const lent = setting.tracks.filter(({ id }) => held.includes(id)).map(trackName);
    return setting.sites.size > 0 ? [{ id: 'income' }, { id: 'held', facts: { held: orNone(lent) } }] : [];
  },
  words,
};
