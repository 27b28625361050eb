import * as takes from '../../../kit/orders/takes.ts';
import { refuse } from '../../../kit/orders/verb.ts';
import { sum } from '../../../model/figures.ts';
import { known, toId } from '../../../model/id.ts';
import { say } from '../../../model/phrase.ts';
import { checkStrength, ownArmy, ownFleet, points } from '../fields.ts';
import { alter, strongest } from '../forces.ts';
import type { Army, Fleet } from '../pieces.ts';
import { lapse } from '../turn.ts';
import { balanceOf, enter, verb, type Account } from './account.ts';

const by = points({ leaning: 'low' });

/** An army that a mutiny has destroyed may still be named, and the order lapses. */
const armyOrLost = takes.thing({
  among: (account: Account, keys) => ownArmy.among(account, keys),
  find(typed, account) {
    const lost = account.game.state.thisRound.lostToMutiny.get(toId(typed.value));
    return lost?.faction === account.faction ? ('lost' as const) : ownArmy.find(typed, account);
  },
});

export const disband = verb({
  weight: 1,
  fields: { army: takes.optional(armyOrLost), fleet: takes.optional(ownFleet), by },
  forms: { 'disband-army': { army: ownArmy, by }, 'disband-fleet': { fleet: ownFleet, by } },
  check(_, { army, fleet, by }) {
    const force = army ?? fleet;
    if (!force || (army && fleet)) refuse('it must name exactly one force', 'Give either "army:" or "fleet:".');
    if (force !== 'lost') checkStrength(force, by);
    return { force } as const;
  },
  effect(account, { force, by }, order) {
    if (force === 'lost') lapse(account, order, 'army-gone');
    else alter(account.game, force, -by, { why: 'disbanded', cause: order.at });
  },
});

/** Takes a point at a time from the strongest, and gives what is still short. */
function starve({ game }: Account, forces: readonly (Army | Fleet)[], shortfall: number): number {
  const survivors = forces.map((force) => ({ ...force }));
  let short = shortfall;
  for (let next; short > 0 && (next = strongest(survivors))?.strength; short--) next.strength--;
  const left = new Map(survivors.map(({ id, strength }) => [id, strength]));
  for (const force of forces) alter(game, force, known(left, force.id) - force.strength, { why: 'unpaid' });
  return short;
}

export function payUpkeep(account: Account): void {
  const { armies, fleets } = account.game.state;
  const [own, afloat] = [armies.of(account.faction), fleets.of(account.faction)];
  const strengthOf = (forces: readonly (Army | Fleet)[]) => sum(forces.map(({ strength }) => strength));
  const shortfall = strengthOf([...own, ...afloat]) - balanceOf(account);
  starve(account, afloat, starve(account, own, shortfall));
  enter(account, say('support.army-upkeep'), -strengthOf(own));
  enter(account, say('support.fleet-upkeep'), -strengthOf(afloat));
}
