import { refuse, verbsFor } from '../../../kit/orders/verb.ts';
import { sum, totalOf } from '../../../model/figures.ts';
import { say, type Fact, type Term } from '../../../model/phrase.ts';
import { countWorking, installationsOf } from '../tiles.ts';
import type { PlanetaryTurn } from '../turn.ts';

/** A faction's support points through the stage. */
export interface Account extends PlanetaryTurn {
  /** All that it has gained and spent. What it had in store is not among them. */
  readonly terms: Term[];
  /** What each hive city has been given. */
  readonly hives: Map<string, number>;
}

export const verb = verbsFor<Account>();

export const balanceOf = ({ game, faction, terms }: Account): number => game.figure(faction, 'stored') + totalOf(terms);

export function enter({ terms }: Account, label: Fact, amount: number): void {
  if (amount !== 0) terms.push({ label, amount });
}

export function checkFunds(account: Account, cost: number): void {
  const balance = balanceOf(account);
  if (cost > balance)
    refuse(
      `it costs ${cost} support, and only ${balance} is left by then`,
      'Spend less, here or earlier in the stage.',
    );
}

export function priced(price: number | 'none', option: string): number {
  return price === 'none'
    ? refuse('this campaign does not allow it', `To allow it, give it a price in the option "${option}".`)
    : price;
}

const capacityOf = ({ game, faction }: PlanetaryTurn): number =>
  sum(installationsOf(game, faction).map((kind) => (kind === 'hive-city' ? 4 : 1)));

export function collectIncome(account: Account): void {
  const { game, faction } = account;
  const tiles = game.placesOf(faction).size;
  const pairs = Math.min(countWorking(game, faction, 'manufactorum'), countWorking(game, faction, 'power-station'));
  const idle = sum(game.state.fleets.of(faction).map(({ strength, cargo }) => strength - cargo));
  enter(account, say('support.tiles', { count: tiles }), 2 * tiles);
  enter(account, say('support.industry', { count: pairs }), 2 * pairs);
  enter(account, say('support.spoilt'), Math.min(0, capacityOf(account) - game.figure(faction, 'stored')));
  enter(account, say('support.fleets', { count: idle }), 2 * idle);
}

export function storeTheRest(account: Account): void {
  const { game, faction, terms } = account;
  const capacity = capacityOf(account);
  enter(account, say('support.unstored', { capacity }), Math.min(0, capacity - balanceOf(account)));
  const amount = totalOf(terms);
  game.post({ who: faction, track: 'stored', amount, why: say('why.account'), terms }, { rule: 'support' });
}
