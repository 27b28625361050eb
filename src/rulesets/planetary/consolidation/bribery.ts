import { refuse } from '../../../kit/orders/verb.ts';
import { passes } from '../../../model/diagnostic.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { placeOptions } from '../../../model/prompt.ts';
import { tile } from '../fields.ts';
import { neighboursHeld } from '../tiles.ts';
import { lapse } from '../turn.ts';
import type { GameView } from '../types.ts';
import { checkFunds, enter, priced, verb, type Account } from './account.ts';

const HINT = "A bribe takes a tile that has an installation and no army, and lies beside one of the faction's own.";

/** What a tile costs on a board. Refuses if it cannot be bought there. */
function priceOf(board: GameView, faction: string, at: string): number {
  const [owner, installation] = [board.ownerOf(at), board.state.installations.get(at)];
  if (owner === faction) refuse(`"${at}" is its own tile`, HINT);
  if (!installation) refuse(`"${at}" has no installation`, HINT);
  if (board.state.armies.at(at).length > 0) refuse(`an army stands on "${at}"`, HINT);
  if (neighboursHeld(board, faction, at).length === 0) refuse(`${faction} holds nothing beside "${at}"`, HINT);
  const option = owner === null ? 'bribes' : 'bribes-held';
  return priced(board.options[option][installation], option);
}

const forSale = tile(
  'installation-tile',
  // One that is bought already is left out, though ordering it again would only lapse.
  ({ game, faction }: Account) =>
    placeOptions(
      [...game.state.installations.keys()].filter(
        (at) => game.ownerOf(at) !== faction && neighboursHeld(game, faction, at).length > 0,
      ),
    ),
  ({ start, faction }, at) => ({ id: at, price: priceOf(start(), faction, at) }),
);

export const bribe = verb({
  weight: 12,
  fields: { at: forSale },
  check(account, { at: { id, price } }) {
    const { game, faction, start } = account;
    const isUntouched = game.ownerOf(id) === start().ownerOf(id) && !game.state.thisRound.scrapped.has(id);
    const lapses = !isUntouched || !passes(() => priceOf(game, faction, id));
    if (!lapses) checkFunds(account, price);
    return { lapses };
  },
  effect(account, { at: { id, price }, lapses }, order) {
    if (lapses) return lapse(account, order, 'tile-changed');
    enter(account, say('support.bribe', { place: placeRef(id) }), -price);
    account.game.setOwner(id, account.faction);
  },
});
