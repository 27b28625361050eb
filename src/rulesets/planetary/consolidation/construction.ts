import { toId } from '../../../model/id.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { sayInstallation } from '../events.ts';

import { newUnit } from '../naming.ts';
import { FULL_STRENGTH, isAmong } from '../nouns.ts';
import { ownTile, refuse } from '../procedure.ts';
import { checkFunds, enter, priced, type Consolidating } from './account.ts';

const SCRAPPABLE = ['manufactorum', 'power-station', 'shield-generator'] as const;

export const scrap: Consolidating<'scrap'> = (account, { at }, order) => {
  const { installations, thisRound } = account.game.state;
  const tile = ownTile(account, at, order);
  if (!isAmong(SCRAPPABLE, installations.get(tile) ?? ''))
    refuse(order, `"${at.value}" has nothing that can be scrapped`, `Only these can be: ${SCRAPPABLE.join(', ')}.`);
  return () => {
    installations.delete(tile);
    thisRound.scrapped.add(tile);
    enter(account, say('support.scrap', { place: placeRef(tile) }), 1);
  };
};

export const recruit: Consolidating<'recruit'> = (account, points, order) => {
  const { game, faction } = account;
  const cost = points * priced(game.options.costs.recruit, order, 'costs');
  checkFunds(account, cost, order);
  return () => {
    enter(account, say('support.recruit', { count: points }), -cost);
    game.post(
      { who: faction, track: 'reserve', amount: points, why: say('why.recruit') },
      { rule: 'construction', cause: order.at },
    );
  };
};

export const expand: Consolidating<'expand'> = (account, { fleet: name, by }, order) => {
  const { game, faction } = account;
  const old = game.state.fleets.get(toId(name.value));
  const fleet =
    old?.faction === faction ? old : { ...newUnit(game.state, 'fleet', faction, name), strength: 0, cargo: 0 };
  if (fleet.strength + by > FULL_STRENGTH)
    refuse(
      order,
      `it would bring ${fleet.name} to ${fleet.strength + by}`,
      `No fleet is stronger than ${FULL_STRENGTH}. A new name makes a new fleet.`,
    );
  const cost = by * priced(game.options.costs.expand, order, 'costs');
  checkFunds(account, cost, order);
  return () => {
    game.state.fleets.add(fleet).strength += by;
    enter(account, say('support.expand', { fleet: fleet.name, count: by }), -cost);
  };
};

export const build: Consolidating<'build'> = (account, { at, installation }, order) => {
  const { state, options } = account.game;
  const tile = ownTile(account, at, order);
  if (state.installations.has(tile))
    refuse(order, `"${at.value}" has an installation already`, 'A tile has room for one.');
  const cost = priced(options.costs[installation], order, 'costs');
  checkFunds(account, cost, order);
  return () => {
    state.installations.set(tile, installation);
    enter(account, say('support.build', { installation: sayInstallation(installation), place: placeRef(tile) }), -cost);
  };
};
