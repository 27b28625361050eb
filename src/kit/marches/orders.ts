import { findPlace } from '../../engine/names.ts';
import type { Names } from '../../model/entities.ts';
import { byId, known, toId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Located, Location, Written } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { askPick, type Steps } from '../../model/prompt.ts';
import { orderStage } from '../orders/stage.ts';
import * as takes from '../orders/takes.ts';
import { refuse, verbsFor, type Turn } from '../orders/verb.ts';
import { findUnit } from '../units/find.ts';
import { ROSTERS, statusOf, type Roster, type Unit } from '../units/unit.ts';
import { isArmy } from './armies.ts';

/** What one faction's orders are judged by. All of it is public. */
export interface Situation {
  readonly faction: string;
  readonly roster: Roster;
  readonly range: number;
  /** By each army's id, the places that it may be ordered to, with its own first. */
  readonly reach: ReadonlyMap<string, readonly string[]>;
  readonly impassable: ReadonlySet<string>;
}

interface Marching extends Turn, Situation {
  /** By each army's id. */
  readonly ordered: Map<string, { readonly to: string; readonly at: Location }>;
}

const spelt = ({ spellings }: Names, place: string): string => spellings.get(place) ?? place;

function whyNoArmy(unit: Unit): never {
  if (statusOf(unit) === 'ready' || statusOf(unit) === 'resting')
    refuse(`${unit.name} is not on the map`, 'Muster it first, by a log with "at" and "when: start".');
  refuse(`${unit.name} is ${statusOf(unit)}`, 'Remove this order.');
}

function checkReach({ names, reach, range, impassable }: Marching, unit: Unit, from: string, to: string): void {
  const open = known(reach, unit.id);
  if (open.includes(to)) return;
  const others = open.slice(1).map((place) => spelt(names, place));
  const hint =
    others.length > 0 && others.length <= 12 ? `It can reach ${others.join(', ')}.` : 'Change it, or remove it.';
  if (impassable.has(to)) refuse(`${spelt(names, to)} is impassable`, hint);
  const within = range === 1 ? 'linked to' : `within ${range} links of`;
  const way = range === 1 ? '' : ', by a way that passes nothing hostile or impassable';
  refuse(`${spelt(names, to)} is not ${within} ${spelt(names, from)}${way}`, hint);
}

/** Nothing, for the word `stay`, unless a place is so called. */
const findDestination = (typed: Located<string>, { names }: Marching): string | undefined =>
  toId(typed.value) === 'stay' && !lookUp(names.place, typed.value) ? undefined : findPlace(names, typed);

const march = verbsFor<Marching>()({
  fields: {
    unit: takes.thing<Marching, Unit>({
      among: () => [],
      find: (typed, { faction, roster, names }) =>
        findUnit({ names, files: () => [], state: { [ROSTERS]: new Map([[faction, roster]]) } }, [faction], typed),
    }),
    to: takes.thing<Marching, string | undefined>({ among: () => [], find: findDestination }),
  },
  check(turn, { unit, to }) {
    if (!isArmy(unit)) whyNoArmy(unit);
    if (turn.ordered.has(unit.id)) refuse(`${unit.name} has an order already`, 'Keep one of the two.');
    checkReach(turn, unit, unit.at, to ?? unit.at);
    return { destination: to ?? unit.at };
  },
  effect: ({ ordered }, { unit, destination }, { at }) => void ordered.set(unit.id, { to: destination, at }),
});

/** One tap for each army: on where it marches, or on where it stands. */
function* askMarches({ roster, reach }: Situation): Steps<Written> {
  const orders: [string, string][] = [];
  for (const { id, name, at } of roster.units.filter(isArmy)) {
    const from = placeRef(at);
    const among = known(reach, id).map((place) =>
      place === at
        ? { value: at, label: say('march.stay', { place: from }), place }
        : { value: place, label: placeRef(place), weight: 2 },
    );
    const to = yield* askPick(say('march.ask', { unit: name, from }), among);
    if (to !== at) orders.push([name, to]);
  }
  return orders.length > 0 ? byId(orders) : 'pass';
}

export const stage = orderStage<Situation, Marching>({
  id: 'orders',
  verbs: { march },
  implied: 'march',
  pair: ['unit', 'to'],
  begin: (situation, names) => ({ ...situation, names, ordered: new Map() }),
});

/** It has a name of its own, since a club may add another stage called `orders`. */
export const marchKind: typeof stage.kind = { ...stage.kind, name: 'marches', compose: askMarches };
