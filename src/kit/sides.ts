import { formSides, sidesSchema } from '../engine/read/factions.ts';
import type { SetUp } from '../engine/rule-set.ts';
import { fail } from '../model/diagnostic.ts';
import { fightersOf, type Side } from '../model/entities.ts';
import { name, yesNo } from '../schema/scalars.ts';
import type { Feature, Types } from './feature.ts';

const keys = {
  setUp: { sides: sidesSchema.default([]) },
  faction: { side: name.optional(), guest: yesNo.default(false) },
  ruling: { side: name.optional() },
};

export type Sides = Types<{
  keys: typeof keys;
  setting: {
    /** The side of each faction that has one, guests included. */
    readonly sideOf: ReadonlyMap<string, string>;
    readonly guests: readonly string[];
  };
}>;

function readSides({ own, factions }: SetUp<Sides>): Side[] {
  if (own.sides.length === 0) {
    const typed = factions.find((faction) => faction.own.side)?.own.side;
    if (!typed) return [];
    const hint = `Add "sides:" to the set-up, with "${typed.value}:" and each other side on a line below it.`;
    fail('unknown-name', typed.at, `"${typed.value}" is not a side: this campaign has none.`, hint);
  }
  const guests = new Set(factions.filter((faction) => faction.own.guest).map(({ id }) => id));
  const members = factions.filter((faction) => faction.own.side ?? !faction.own.guest);
  return formSides(own.sides, members).map((side) => ({
    ...side,
    factions: side.factions.filter((id) => !guests.has(id)),
    guests: side.factions.filter((id) => guests.has(id)),
  }));
}

/** Factions may fight for sides, or be guests, who have no rank. */
export const sides: Feature<Sides> = {
  keys,
  prepare(setUp) {
    const formed = setUp.attempt(() => readSides(setUp)) ?? [];
    const sideOf = new Map(formed.flatMap((side) => fightersOf(side).map((faction) => [faction, side.id] as const)));
    return {
      sides: formed,
      setting: { sideOf, guests: setUp.factions.filter(({ own }) => own.guest).map(({ id }) => id) },
    };
  },
};

/** Whether a faction is neither the other itself, nor of its side. */
export const areHostile = ({ sideOf }: Pick<Sides['setting'], 'sideOf'>, faction: string, other: string): boolean =>
  faction !== other && (!sideOf.has(faction) || sideOf.get(faction) !== sideOf.get(other));
