import type { Game } from '../../engine/game.ts';
import { formSides, sidesSchema } from '../../engine/read/factions.ts';
import type { SetUp } from '../../engine/rule-set.ts';
import { fail } from '../../model/diagnostic.ts';
import { fightersOf, type Side } from '../../model/entities.ts';
import { byId } from '../../model/id.ts';
import type { State } from '../../model/state.ts';
import { name, yesNo } from '../../schema/scalars.ts';
import type { Feature, Types } from '../feature.ts';

const keys = {
  setUp: { sides: sidesSchema.default([]) },
  faction: { side: name.optional(), guest: yesNo.default(false) },
  ruling: { side: name.optional() },
};

export type Sides = Types<{
  keys: typeof keys;
  setting: {
    /** Their ids. Who is on each can change, so `sideOf` tells that. */
    readonly sides: ReadonlySet<string>;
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
    return {
      sides: formed,
      setting: {
        sides: new Set(formed.map(({ id }) => id)),
        guests: setUp.factions.filter(({ own }) => own.guest).map(({ id }) => id),
      },
    };
  },
  show: (game) =>
    game.sides.size > 0 ? { factions: byId(game.joined.map((id) => [id, { side: sideOf(game, id) ?? null }])) } : {},
};

/** The side that a faction now fights for, as a member or a guest. */
export const sideOf = (game: Pick<Game, 'sides'>, faction: string): string | undefined =>
  [...game.sides.values()].find(({ factions, guests }) => factions.includes(faction) || guests?.includes(faction))?.id;

/** The same for every faction that has a side, as plain data for a form. */
export const sidesByFaction = (game: Pick<Game, 'sides'>): Map<string, string> =>
  new Map([...game.sides.values()].flatMap((side) => fightersOf(side).map((faction) => [faction, side.id] as const)));

/** A faction's side, as a state shows it. */
export const sideShown = ({ factions }: State, faction: string): string | undefined =>
  (factions[faction]?.['side'] as string | null | undefined) ?? undefined;

/** Whether a state shows two factions as hostile. */
export const areShownHostile = (state: State, faction: string, other: string): boolean =>
  (sideShown(state, faction) ?? faction) !== (sideShown(state, other) ?? other);

/** Whether a faction is neither the other itself, nor of its side. */
export const areHostile = (game: Pick<Game, 'sides'>, faction: string, other: string): boolean =>
  (sideOf(game, faction) ?? faction) !== (sideOf(game, other) ?? other);
