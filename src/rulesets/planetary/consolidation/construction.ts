import * as takes from '../../../kit/orders/takes.ts';
import { refuse } from '../../../kit/orders/verb.ts';
import { toId } from '../../../model/id.ts';
import type { Option } from '../../../model/option.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { sayInstallation } from '../events.ts';
import { newName, ownFleet, ownTile, points } from '../fields.ts';
import { newAsset } from '../naming.ts';
import { FULL_STRENGTH, INSTALLATIONS, isAmong, SHORT_NAMES } from '../nouns.ts';
import type { HouseRules } from '../types.ts';
import { checkFunds, enter, priced, verb, type Account } from './account.ts';

const SCRAPPABLE = ['manufactorum', 'power-station', 'shield-generator'] as const;

/** Refuses what the faction cannot pay for. */
function costOf(account: Account, item: keyof HouseRules['costs'], count = 1) {
  const cost = count * priced(account.game.options.costs[item], 'costs');
  checkFunds(account, cost);
  return { cost };
}

export const scrap = verb({
  weight: 1,
  fields: { at: ownTile },
  check({ game }, { at }) {
    if (!isAmong(SCRAPPABLE, game.state.installations.get(at) ?? ''))
      refuse(`"${at}" has nothing that can be scrapped`, `Only these can be: ${SCRAPPABLE.join(', ')}.`);
  },
  effect(account, { at }) {
    account.game.state.installations.delete(at);
    account.game.state.thisRound.scrapped.add(at);
    enter(account, say('support.scrap', { place: placeRef(at) }), 1);
  },
});

export const recruit = verb({
  weight: 6,
  fields: { points: takes.amount({ min: 1, max: 9999, most: () => 99, leaning: 'high' }) },
  check: (account, { points }) => costOf(account, 'recruit', points),
  effect(account, { points, cost }, { at }) {
    enter(account, say('support.recruit', { count: points }), -cost);
    account.game.post(
      { who: account.faction, track: 'reserve', amount: points, why: say('why.recruit') },
      { rule: 'construction', cause: at },
    );
  },
});

const ships = { fleet: newName('fleet-name'), by: points({ leaning: 'low' }) };

export const expand = verb({
  weight: 1,
  fields: ships,
  forms: { expand: { ...ships, fleet: ownFleet }, launch: ships },
  check(account, { fleet: name, by }) {
    const { game, faction } = account;
    const old = game.state.fleets.get(toId(name.value));
    const growing =
      old?.faction === faction ? old : { ...newAsset(game.state, 'fleet', faction, name), strength: 0, cargo: 0 };
    if (growing.strength + by > FULL_STRENGTH)
      refuse(
        `it would bring ${growing.name} to ${growing.strength + by}`,
        `No fleet is stronger than ${FULL_STRENGTH}. A new name makes a new fleet.`,
      );
    return { growing, ...costOf(account, 'expand', by) };
  },
  effect(account, { growing, by, cost }) {
    account.game.state.fleets.add(growing).strength += by;
    enter(account, say('support.expand', { fleet: growing.name, count: by }), -cost);
  },
});

const priceList = ({ game }: Account): Option[] =>
  INSTALLATIONS.map((kind) => ({
    value: kind,
    label: say('priced', { thing: sayInstallation(kind), price: game.options.costs[kind] }),
  }));

export const build = verb({
  weight: 2,
  fields: {
    at: ownTile,
    installation: takes.word(INSTALLATIONS, { prefix: 'installation', spellings: SHORT_NAMES, among: priceList }),
  },
  check(account, { at, installation }) {
    if (account.game.state.installations.has(at))
      refuse(`"${at}" has an installation already`, 'A tile has room for one.');
    return costOf(account, installation);
  },
  effect(account, { at, installation, cost }) {
    account.game.state.installations.set(at, installation);
    enter(account, say('support.build', { installation: sayInstallation(installation), place: placeRef(at) }), -cost);
  },
});
