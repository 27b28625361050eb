import type { OwnForm } from '../../engine/rule-set.ts';
import { wasFought } from '../../model/battle.ts';
import { trackName, withinLimits, type Track } from '../../model/entities.ts';
import { battlesAmong, type Event } from '../../model/event.ts';
import type { Values } from '../../model/field.ts';
import { exactly } from '../../model/figures.ts';
import { exactId } from '../../model/name-match.ts';
import { keysOrNothing, type WrittenKeys } from '../../model/node.ts';
import { factionRef, isRef, say, type Fact, type Facts } from '../../model/phrase.ts';
import { askScreen } from '../../model/prompt.ts';
import { keepsBooks, loggedTracks, type Books } from '../logs/bookkeeping.ts';
import { addOf, typedAmounts } from '../tracks/fields.ts';
import { COST, hasMarches, logFields, moneyOf, pursesOf } from './log-fields.ts';
import { changeFrom, knownTo, oneOrList, saysAnything, servingIn, type RosterSight } from './unit-fields.ts';

type Entered = Values<ReturnType<typeof logFields>>;

/** The names that each faction's units have given up, which no other may take. */
type OldNames = readonly (readonly [faction: string, name: string])[];

interface Recalled {
  readonly oldNames: OldNames;
  /** In the round under way. */
  readonly havePlayed: readonly string[];
  /** Whether that round has got past its opening. */
  readonly hasBegun: boolean;
}

/** A price that is left blank would otherwise make a recruit free, though its cost has been typed. */
function priceOf(sight: RosterSight, row: object): WrittenKeys | undefined {
  const [money, cost] = [moneyOf(sight), new Map(typedAmounts('+', row)).get(COST)];
  return addOf(money && typedAmounts('-', row).length === 0 ? { [`-${money.id}`]: cost } : row, ['-']);
}

/** Income comes first, so that it pays for the rest. */
function entriesFrom(sight: RosterSight, faction: string, entered: Entered): WrittenKeys[] {
  const { income = [], spending = [], recruits = [], places = [], stash, units } = entered;
  const figures = (values: object) => keysOrNothing(typedAmounts('+', values));
  const changed = servingIn(sight, faction).flatMap(([id, unit]) => {
    const values = units?.[id];
    const change = values ? { ...changeFrom(values), name: values.name, type: values.type, at: values.at } : {};
    return saysAnything(change) ? [{ unit: unit.name, ...change }] : [];
  });
  return [
    ...[...income, ...spending].map((row) => ({ why: row.why, add: addOf(row) })),
    ...changed,
    ...recruits.map(({ name, type, gains, at, ...row }) => ({
      ...{ recruit: name, type, set: figures(row) },
      ...{ gains: oneOrList(gains), at, add: priceOf(sight, row) },
    })),
    { loses: oneOrList(stash?.loses), gains: oneOrList(stash?.gains) },
    ...places.map(({ place, becomes, ...row }) => ({
      place,
      becomes: keysOrNothing(Object.entries(becomes)),
      add: addOf(row, ['-']),
    })),
  ].filter(saysAnything);
}

/** A figure once the entries have counted. It is cut at its most as it goes, and may end below its least. */
function figureAfter(sight: RosterSight, faction: string, track: Track, entries: readonly WrittenKeys[]): number {
  const amounts = entries.map(({ add }) => Number((add as WrittenKeys | undefined)?.[track.id] ?? 0));
  const before = Number(sight.state.factions[faction]?.[track.id]);
  return amounts.reduce(
    (figure, amount) => withinLimits({ ...track, min: undefined }, exactly(figure + amount)),
    before,
  );
}

function nameInUse(sight: RosterSight, faction: string, old: OldNames, entries: readonly WrittenKeys[]) {
  const names = knownTo(sight)
    .rosters.of(faction)
    .map(([, { name }]) => name);
  const taken = new Set([...names, ...old.filter(([whose]) => whose === faction).map(([, name]) => name)].map(exactId));
  const given = entries.flatMap(({ recruit, name }) => recruit ?? name ?? []).map(String);
  for (const name of given) {
    const id = exactId(name);
    if (id === '' || taken.has(id)) return name;
    taken.add(id);
  }
  return undefined;
}

function faultIn(
  sight: RosterSight,
  faction: string,
  old: OldNames,
  entries: readonly WrittenKeys[],
): Fact | undefined {
  if (entries.length === 0) return say('log.empty');
  if (entries.some(({ place, becomes }) => place && !becomes)) return say('log.place-unchanged');
  const name = nameInUse(sight, faction, old, entries);
  if (name !== undefined) return say('log.name-taken', { name });
  const shortfalls = loggedTracks(sight.setting).flatMap((track) => {
    const short = exactly((track.min ?? -Infinity) - figureAfter(sight, faction, track, entries));
    return short > 0 ? [say('track.amount', { amount: short, track: trackName(track) })] : [];
  });
  return shortfalls.length > 0 ? say('log.overspent', { shortfalls }) : undefined;
}

function leftToSpend(sight: RosterSight, faction: string, entries: readonly WrittenKeys[]): Fact | undefined {
  const amounts = pursesOf(sight).map((track) =>
    say('amount.other', { amount: figureAfter(sight, faction, track, entries), figure: trackName(track) }),
  );
  return amounts.length > 0 ? say('log.left', { amounts }) : undefined;
}

function recall(rounds: readonly RosterSight[]): Recalled {
  const all: readonly Event[] = rounds.flatMap(({ events }) => events);
  const renamings = all.filter(({ type }) => type === 'unit-renamed').map(({ facts }) => facts as Facts);
  const latest = rounds.at(-1)?.events ?? [];
  return {
    oldNames: renamings.flatMap(({ who, was }) =>
      isRef(who) && typeof was === 'string' ? [[who.id, was] as const] : [],
    ),
    havePlayed: battlesAmong(latest)
      .filter(wasFought)
      .flatMap(({ between }) => between),
    hasBegun: latest.some(({ phase }) => phase !== 'opening'),
  };
}

/** Otherwise the log would wait for orders or for games, which could make it impossible. */
const isBestAtStart = (sight: RosterSight, faction: string, { havePlayed, hasBegun }: Recalled): boolean =>
  sight.setting.isClubDefined ? hasMarches(sight) && !hasBegun : !havePlayed.includes(faction);

/** A faction's whole bookkeeping between games. */
export const logForm: OwnForm<Books, Recalled> = {
  name: 'log',
  by: 'faction',
  takesStory: true,
  applies: ({ setting, state }) => keepsBooks(setting) || 'units' in state,
  recall,
  *compose({ sight, sender, recalled }) {
    const entries = (values: Entered) => entriesFrom(sight, sender, values);
    const fields = logFields(sight, sender, isBestAtStart(sight, sender, recalled));
    const entered = yield* askScreen(say('log.title', { who: factionRef(sender) }), fields, {
      check: (values) => faultIn(sight, sender, recalled.oldNames, entries(values)),
      tally: (values) => leftToSpend(sight, sender, entries(values)),
    });
    const when = entered.start ? 'start' : undefined;
    return { log: { [sender]: entries(entered).map((entry) => ({ ...entry, when })) } };
  },
};
