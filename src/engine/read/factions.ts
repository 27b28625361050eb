import { fail, mapAll } from '../../model/diagnostic.ts';
import { playsIn, type Faction, type Names, type Side } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Located, Location } from '../../model/node.ts';
import type { Output, Shape } from '../../schema/read.ts';
import { colour, name, text, whole } from '../../schema/scalars.ts';
import { fields, located, named, names, type Named } from '../../schema/structures.ts';
import { namesOf } from '../name-index.ts';
import { findFaction, findSide } from '../names.ts';

export const roundNumber = whole({ min: 1, max: LIMITS.rounds });

const factionKeys = {
  name: text.optional(),
  player: names(text).default([]),
  army: text.optional(),
  roster: text.optional(),
  colour: colour.optional(),
  color: colour.optional(),
  emblem: name.optional(),
  joins: roundNumber.default(1),
  leaves: located(roundNumber).optional(),
  github: names(text).default([]),
  'key-version': whole({ min: 1 }).default(1),
};

export const factionsSchema = (own: Shape = {}) => named(fields({ ...own, ...factionKeys }));

export function factionsFrom(
  listed: readonly Named<Output<typeof factionKeys>>[],
  at: Location,
  firstRound: number,
): (Faction & { own: object })[] {
  if (listed.length === 0)
    fail(
      'illegal-setup',
      at,
      'The campaign has no factions.',
      'List them under "factions:", each on a line of its own.',
    );
  if (listed.length > LIMITS.factions)
    fail(
      'too-large',
      at,
      `There are ${listed.length} factions; the limit is ${LIMITS.factions}.`,
      'Split the campaign in two.',
    );
  return mapAll(listed, ({ id, key, value: keys }) => {
    if (keys.colour && keys.color)
      fail('given-twice', key.at, `"${key.value}" has both "colour" and "color".`, 'Remove one of the two.');
    const joins = Math.max(keys.joins, firstRound);
    if (keys.leaves && keys.leaves.value <= joins)
      fail(
        'illegal-setup',
        keys.leaves.at,
        `"${key.value}" leaves in round ${keys.leaves.value}, so it never plays.`,
        `"leaves" is the first round that it no longer plays: write ${joins + 1} or more.`,
      );
    return {
      id,
      name: keys.name ?? key.value,
      at: key.at,
      players: keys.player,
      army: keys.army,
      roster: keys.roster,
      colour: keys.colour ?? keys.color,
      emblem: keys.emblem,
      joins: joins === firstRound ? 1 : joins,
      leaves: keys.leaves?.value,
      github: keys.github,
      keyVersion: keys['key-version'],
      own: keys,
    };
  });
}

const sideKeys = { name: text.optional(), colour: colour.optional(), color: colour.optional() };

/** The set-up's `sides`, for a rule set that has them. */
export const sidesSchema = named(fields(sideKeys));

/** Sides from `sidesSchema`, each with the members that name it as their `side`. Every member must name one. */
export function formSides(
  listed: readonly Named<Partial<Output<typeof sideKeys>>>[],
  members: readonly (Faction & { readonly own: { readonly side?: Located<string> | undefined } })[],
): Side[] {
  const sides = listed.map(({ id, key, value }) => ({
    id,
    name: value.name ?? key.value,
    at: key.at,
    colour: value.colour ?? value.color,
    factions: [] as string[],
  }));
  const sideNames = namesOf([], sides);
  mapAll(members, ({ id, name, at, own }) => {
    if (!own.side)
      fail(
        'missing-key',
        at,
        `"${name}" has no side.`,
        `Add "side:" with one of: ${sides.map((side) => side.id).join(', ')}.`,
      );
    const joined = findSide(sideNames, own.side);
    sides.find((side) => side.id === joined)?.factions.push(id);
  });
  return sides;
}

export interface KnownFactions {
  readonly names: Names;
  readonly factions: ReadonlyMap<string, Faction>;
}

function refuseSharedPlayer({ names, factions }: KnownFactions, { value, at }: Located<string>): void {
  const player = toId(value);
  if (names.faction.has(player)) return;
  const played = [...factions.values()].filter(({ players }) => players.map(toId).includes(player));
  const hint = `Name the faction instead: ${played.map(({ name }) => name).join(' or ')}.`;
  if (played.length > 1) fail('unknown-name', at, `"${value}" plays more than one faction.`, hint);
}

/** The faction that a name means, which must be playing in that round. */
export function findPlaying({ names, factions }: KnownFactions, typed: Located<string>, round: number): string {
  refuseSharedPlayer({ names, factions }, typed);
  const id = findFaction(names, typed);
  const faction = factions.get(id);
  if (!faction || playsIn(faction, round)) return id;
  const reason =
    faction.joins > round ? `it joins in round ${faction.joins}` : `it left in round ${String(faction.leaves)}`;
  fail(
    'not-playing',
    typed.at,
    `"${typed.value}" does not play in round ${round}: ${reason}.`,
    'Remove this, or change its "joins" or "leaves" in the set-up.',
  );
}
