import type { Game } from '../../engine/game.ts';
import { trackName } from '../../model/entities.ts';
import { totalOf } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { orNone, placeRef, say } from '../../model/phrase.ts';
import type { Feature } from '../feature.ts';
import { heldTracks } from '../tracks/held.ts';
import type { Loans } from './loans.ts';
import { words } from './words.ts';

function payOwners(game: Game<Loans>): void {
  game.phase('income');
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

/** Each place pays its owner once a round. */
export const income: Feature<Loans> = {
  round: payOwners,
  rulebook(setting, options) {
    const held = heldTracks(options, setting);
    const lent = setting.tracks.filter(({ id }) => held.includes(id)).map(trackName);
    return setting.sites.size > 0 ? [{ id: 'income' }, { id: 'held', facts: { held: orNone(lent) } }] : [];
  },
  words,
};
