import { sum } from '../../../model/figures.ts';
import { known, toId } from '../../../model/id.ts';
import { say } from '../../../model/phrase.ts';
import type { Output } from '../../../schema/read.ts';
import { alter, strongest } from '../forces.ts';
import { findOwn } from '../naming.ts';
import { lapse, refuse, type Cited } from '../procedure.ts';
import type { Army, Fleet } from '../types.ts';
import { balanceOf, enter, type Account, type Consolidating, type Verbs } from './account.ts';

function forceNamed({ game, faction }: Account, { army, fleet }: Output<Verbs['disband']>, order: Cited): Army | Fleet {
  if (army && !fleet) return findOwn(game.state.armies, 'army', faction, army);
  if (fleet && !army) return findOwn(game.state.fleets, 'fleet', faction, fleet);
  refuse(order, 'it must name exactly one force', 'Give either "army:" or "fleet:".');
}

export const disband: Consolidating<'disband'> = (account, typed, order) => {
  const { game, faction } = account;
  if (typed.army && game.state.thisRound.mobbed.get(toId(typed.army.value))?.faction === faction)
    return () => lapse(account, order, 'army-gone');
  const force = forceNamed(account, typed, order);
  if (typed.by > force.strength)
    refuse(order, `${force.name} has a strength of only ${force.strength}`, 'Ask for less.');
  return () => alter(game, force, -typed.by, { why: 'disbanded', cause: order.at });
};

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
