import type { OwnForm, Sight } from '../../engine/rule-set.ts';
import { wasFought } from '../../model/battle.ts';
import { battlesAmong } from '../../model/event.ts';
import { field } from '../../model/field.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, orNone, say } from '../../model/phrase.ts';
import { askScreen, factionOptions } from '../../model/prompt.ts';
import type { Divisions } from '../divisions/divisions.ts';
import type { Feature } from '../feature.ts';
import { areShownHostile } from '../sides/sides.ts';
import { pairOff, type Pair } from './pair-off.ts';
import { words } from './words.ts';

interface Recalled {
  /** How many games each faction has had against each other. */
  readonly met: ReadonlyMap<string, ReadonlyMap<string, number>>;
  /** Those with no game in this round, as the table stands. */
  readonly free: readonly string[];
}

/** Allies meet only if there is no other way. */
const ALLIES_COST = 1000;

/** The factions that have a rank and no game in the round. */
function freeIn(sight: Sight<Divisions>): string[] {
  const { factions, divisions = {} } = sight.state;
  const busy = new Set(battlesAmong(sight.events).flatMap(({ between }) => between));
  const ranks = new Map(Object.values(divisions).flatMap(({ ranks, final }) => (final ? [] : Object.entries(ranks))));
  const rankOf = (id: string) => ranks.get(id) ?? factions[id]?.rank ?? 0;
  return Object.keys(factions)
    .filter((id) => rankOf(id) > 0 && !busy.has(id))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function recall(rounds: readonly Sight<Divisions>[]): Recalled {
  const met = new Map<string, Map<string, number>>();
  for (const { between } of battlesAmong(rounds.flatMap(({ events }) => events)).filter(wasFought))
    for (const faction of between) {
      const own = met.get(faction) ?? new Map<string, number>();
      for (const other of between) own.set(other, (own.get(other) ?? 0) + 1);
      met.set(faction, own);
    }
  return { met, free: rounds.slice(-1).flatMap(freeIn) };
}

/** Of an odd number, one rests: the lowest placed of those that have played most. */
function withoutBye(table: readonly string[], { factions }: Sight<Divisions>['state']): readonly string[] {
  if (table.length % 2 === 0) return table;
  const played = (id: string) => factions[id]?.['played'] ?? 0;
  const most = Math.max(...table.map(played));
  return table.toSpliced(
    table.findLastIndex((id) => played(id) === most),
    1,
  );
}

function pairsAmong({ setting, state }: Sight<Divisions>, table: readonly string[], { met }: Recalled): Pair[] {
  const open = [...setting.divisions.values()].filter(({ id }) => !state.divisions?.[id]?.final);
  const divisionOf = new Map(open.flatMap(({ id, factions }) => factions.map((faction) => [faction, id])));
  const costOf = (a: string, b: string) => (met.get(a)?.get(b) ?? 0) + (areShownHostile(state, a, b) ? 0 : ALLIES_COST);
  const groups = groupBy(table, (id) => divisionOf.get(id) ?? '');
  return [...groups.values()].flatMap((group) => pairOff(withoutBye(group, state), costOf));
}

const form: OwnForm<Divisions, Recalled> = {
  name: 'pair',
  by: 'organiser',
  applies: (sight) => freeIn(sight).length > 1,
  recall,
  *compose({ sight, recalled }) {
    const tableOf = (present: readonly string[]) => recalled.free.filter((id) => present.includes(id));
    const { present } = yield* askScreen(
      say('pair.ask-who'),
      {
        present: field.several(say('pair.present'), factionOptions(recalled.free), { least: 2, start: recalled.free }),
      },
      {
        check: (typed) =>
          pairsAmong(sight, tableOf(typed.present), recalled).length > 0 ? undefined : say('pair.apart'),
      },
    );
    const pairs = pairsAmong(sight, tableOf(present), recalled);
    const among = pairs.map(([first, second]) => ({
      value: `${first} ${second}`,
      label: say('pair.game', {
        first: factionRef(first),
        second: factionRef(second),
        met: recalled.met.get(first)?.get(second) ?? 0,
      }),
    }));
    const resting = orNone(present.filter((id) => !pairs.flat().includes(id)).map(factionRef));
    const { games } = yield* askScreen(say('pair.ask-games'), {
      games: field.several(say('pair.games'), among, {
        least: 1,
        start: among.map(({ value }) => value),
        note: say('pair.resting', { who: resting }),
      }),
    });
    return { battles: games.map((game) => ({ between: game.split(' ') })) };
  },
};

/** The organiser's form that lists a round's games, by the table and avoiding repeats. */
export const pairing: Feature<Divisions> = { forms: [form], words };
