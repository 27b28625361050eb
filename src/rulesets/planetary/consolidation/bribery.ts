import { findPlace } from '../../../engine/names.ts';
import { passes } from '../../../model/diagnostic.ts';
import type { Located } from '../../../model/node.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { lapse, refuse, type Cited } from '../procedure.ts';
import { neighboursHeld } from '../tiles.ts';
import type { Theatre } from '../types.ts';
import { checkFunds, enter, priced, type Consolidating } from './account.ts';

/** What a tile costs on a board. Fails if it cannot be bought there. */
export function quote(board: Theatre, faction: string, at: Located<string>, order: Cited): number {
  const tile = findPlace(board.names, at);
  const [owner, installation] = [board.ownerOf(tile), board.state.installations.get(tile)];
  const hint = "A bribe takes a tile that has an installation and no army, and lies beside one of the faction's own.";
  if (owner === faction) refuse(order, `"${at.value}" is its own tile`, hint);
  if (!installation) refuse(order, `"${at.value}" has no installation`, hint);
  if (board.state.armies.at(tile).length > 0) refuse(order, `an army stands on "${at.value}"`, hint);
  if (neighboursHeld(board, faction, tile).length === 0)
    refuse(order, `${faction} holds nothing beside "${at.value}"`, hint);
  const option = owner === null ? 'bribes' : 'bribes-held';
  return priced(board.options[option][installation], order, option);
}

export const bribe: Consolidating<'bribe'> = (account, { at }, order) => {
  const { game, faction, start } = account;
  const price = quote(start(), faction, at, order);
  const tile = findPlace(game.names, at);
  const isUntouched = game.ownerOf(tile) === start().ownerOf(tile) && !game.state.thisRound.scrapped.has(tile);
  if (!isUntouched || !passes(() => quote(game, faction, at, order)))
    return () => lapse(account, order, 'tile-changed');
  checkFunds(account, price, order);
  return () => {
    enter(account, say('support.bribe', { place: placeRef(tile) }), -price);
    game.setOwner(tile, faction);
  };
};
