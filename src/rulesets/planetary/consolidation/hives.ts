import * as takes from '../../../kit/orders/takes.ts';
import { refuse } from '../../../kit/orders/verb.ts';
import { factionRef, placeRef, say } from '../../../model/phrase.ts';
import { ownTile } from '../fields.ts';
import { openly, strongest } from '../forces.ts';
import type { Army } from '../pieces.ts';
import { retreat } from '../retreat.ts';
import { neighboursHeld, tilesOf } from '../tiles.ts';
import type { PlanetaryTurn } from '../turn.ts';
import type { PlanetaryGame } from '../types.ts';
import { balanceOf, checkFunds, enter, verb, type Account } from './account.ts';

/** The support and garrison, together, at which a hive city is content. */
const CONTENT = 5;

const armiesAt = ({ game, faction }: PlanetaryTurn, tile: string): Army[] =>
  game.state.armies.at(tile).filter((army) => army.faction === faction);

const garrisonOf = (turn: PlanetaryTurn, tile: string): number => strongest(armiesAt(turn, tile))?.strength ?? 0;

function feed(account: Account, tile: string, support: number): void {
  account.hives.set(tile, support);
  enter(account, say('support.hive', { place: placeRef(tile) }), -support);
}

export const hive = verb({
  weight: 2,
  fields: { at: ownTile, support: takes.amount({ min: 0, max: 9999, most: () => CONTENT }) },
  check(account, { at, support }) {
    if (account.game.state.installations.get(at) !== 'hive-city')
      refuse(`"${at}" is not a hive city`, 'Only a hive city needs support.');
    if (account.hives.has(at)) refuse(`"${at}" has an order already`, 'Give each hive city one at most.');
    checkFunds(account, support);
  },
  effect: (account, { at, support }) => feed(account, at, support),
});

export function feedOtherHives(account: Account): void {
  const { game, faction, hives } = account;
  for (const tile of tilesOf(game, faction))
    if (game.state.installations.get(tile) === 'hive-city' && !hives.has(tile))
      feed(account, tile, Math.min(balanceOf(account), Math.max(0, CONTENT - garrisonOf(account, tile))));
}

export function rollMutinies(game: PlanetaryGame, accounts: readonly Account[]): void {
  const restless = accounts
    .flatMap((account) =>
      tilesOf(game, account.faction).flatMap((tile) => {
        const support = account.hives.get(tile);
        return support === undefined ? [] : { account, tile, calm: support + garrisonOf(account, tile) };
      }),
    )
    .filter(({ calm }) => calm < CONTENT);
  const rolled = game.all(restless, ({ account, tile, calm }) => {
    const [place, by, most] = [placeRef(tile), account.faction, CONTENT - calm];
    const title = say('roll.mutiny', { place, most });
    const die = game.die({ key: ['mutiny', place], sides: 6, title, by, audience: [by] });
    return die.value <= most ? [{ account, tile }] : [];
  });
  const mutinies = rolled.flat();
  for (const { account, tile } of mutinies) {
    game.emit('mutiny', { who: factionRef(account.faction), place: placeRef(tile) }, openly());
    game.setOwner(tile, null);
  }
  for (const { account, tile } of mutinies)
    for (const army of armiesAt(account, tile)) {
      retreat(game, army, neighboursHeld(game, army.faction, tile), [army.faction]);
      if (!game.state.armies.holds(army)) game.state.thisRound.lostToMutiny.set(army.id, army);
    }
}
