import { findFaction, wholeNames } from '../../engine/names.ts';
import { fail, lineOf, mapAll, together } from '../../model/diagnostic.ts';
import type { Names, Track } from '../../model/entities.ts';
import { unlessEmpty } from '../../model/groups.ts';
import type { Division } from '../../model/league.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Located, Location } from '../../model/node.ts';
import type { Output } from '../../schema/read.ts';
import { name, whole } from '../../schema/scalars.ts';
import { atMost, located, named, names, shorthand } from '../../schema/structures.ts';
import { factionRanking } from '../standings/criteria.ts';
import { sizeOfRoundRobin } from './round-robin.ts';

const count = located(whole({ min: 1, max: LIMITS.rounds })).optional();

const division = shorthand('factions', {
  factions: names(name),
  ranking: names(name).default([]),
  'round-robin': count,
  'days-per-round': count,
  from: count,
  until: count,
});

export const divisionsKey = atMost(LIMITS.divisions, 'divisions', named(division)).default([]);

type Written = Output<typeof divisionsKey>[number];

interface Context {
  readonly names: Names;
  readonly tracks: readonly Track[];
  readonly firstRound: number;
}

function checkRounds({ key, value }: Written): void {
  const { 'round-robin': legs, 'days-per-round': days, from, until } = value;
  const idle = legs ? undefined : (from ?? days);
  if (idle)
    fail(
      'illegal-setup',
      idle.at,
      `"${key.value}" has no "round-robin", so it has no match days for "${from ? 'from' : 'days-per-round'}" to time.`,
      'Add "round-robin: 1", or remove this. A division counts every game of its factions.',
    );
  if (from && until && until.value < from.value)
    fail('illegal-setup', until.at, `"${key.value}" ends before it starts.`, `Make "until" ${from.value} or more.`);
}

export function readDivisions(written: readonly Written[], { names: known, tracks, firstRound }: Context): Division[] {
  const placed = new Map<string, Location>();
  function place(typed: Located<string>): string {
    const id = findFaction(known, typed);
    const earlier = placed.get(id);
    const hint = 'A faction is in one division at most, and is listed once.';
    if (earlier)
      fail('given-twice', typed.at, `"${typed.value}" is in a division already, in ${lineOf(earlier)}.`, hint);
    placed.set(id, typed.at);
    return id;
  }

  let fixtures = 0;
  return mapAll(written, (each) => {
    const { id, key, value } = each;
    const [factions, ranking] = together(
      () => mapAll(wholeNames(known, value.factions, 'faction'), place),
      () => factionRanking(value.ranking, tracks),
      () => checkRounds(each),
    );
    if (factions.length === 0)
      fail('missing-key', key.at, `"${key.value}" has no factions.`, 'List them, as "factions: [owls, rams]".');
    const read = {
      id,
      name: key.value,
      factions,
      ranking: unlessEmpty(ranking),
      legs: value['round-robin']?.value ?? 0,
      daysPerRound: value['days-per-round']?.value ?? 1,
      from: value.from?.value ?? firstRound,
      until: value.until?.value,
    };
    checkRoomFor((fixtures += sizeOfRoundRobin(read)), value['round-robin']?.at ?? key.at);
    return read;
  });
}

/** Fails if a campaign would have more fixtures than it may. */
export function checkRoomFor(fixtures: number, at: Location): void {
  if (fixtures <= LIMITS.fixtures) return;
  const message = `This brings the campaign to ${fixtures} fixtures; the limit is ${LIMITS.fixtures}.`;
  fail('too-large', at, message, 'Use smaller divisions, or fewer legs.');
}
