import { formSides } from '../../engine/read/factions.ts';
import type { Prepared, SetUp } from '../../engine/rule-set.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import { fightersOf, type Side } from '../../model/entities.ts';
import { readBoard } from './board.ts';
import { declareTracks, figuresFrom, readFigures } from './tracks.ts';
import type { Freeform } from './types.ts';

function readSides({ own, factions }: SetUp<Freeform>): Side[] {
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

export function prepare(setUp: SetUp<Freeform>): Prepared<Freeform> {
  const { own, factions } = setUp;
  const tracks = declareTracks(own.tracks);
  const usual = figuresFrom(tracks, own.tracks);

  const [sides, map, starts] = together(
    () => readSides(setUp),
    () => readBoard(setUp, tracks),
    () => mapAll(factions, ({ id, own }) => [id, new Map([...usual, ...readFigures(tracks, own.tracks)])] as const),
  );

  const memberships = sides.flatMap((side) => fightersOf(side).map((faction) => [faction, side.id] as const));
  return {
    tracks,
    sides,
    places: map.places,
    setting: {
      board: map.board,
      sites: map.sites,
      tracks,
      starts: new Map(starts),
      sideOf: new Map(memberships),
      guests: factions.filter((faction) => faction.own.guest).map(({ id }) => id),
    },
    state: { records: new Map(), loans: new Map(), victors: undefined },
  };
}
