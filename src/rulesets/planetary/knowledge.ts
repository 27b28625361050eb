import type { Names } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import type { Installation } from './nouns.ts';
import { emptyWorld } from './set-up.ts';
import type { Army, PlanetaryGame, Character, Fleet, Setting, HouseRules, Theatre, Unit } from './types.ts';

/** A copy of what everyone knows at one moment. */
export interface Survey {
  readonly setting: Setting;
  readonly options: HouseRules;
  /** Of the tiles that have one, in board order. */
  readonly owners: ReadonlyMap<string, string>;
  readonly installations: ReadonlyMap<string, Installation>;
  readonly disabled: ReadonlyMap<string, readonly Installation[]>;
  readonly armies: readonly Omit<Army, 'strength'>[];
  readonly fleets: readonly Omit<Fleet, 'cargo'>[];
  readonly characters: readonly Unit[];
  readonly reservedNames: ReadonlyMap<string, string>;
}

/** What one faction knows as a stage starts: the context of its form. */
export interface Knowledge {
  readonly survey: Survey;
  readonly faction: string;
  readonly name: string;
  readonly reserve: number;
  readonly stored: number;
  readonly armies: readonly Army[];
  readonly fleets: readonly Fleet[];
  readonly characters: readonly Character[];
}

export function surveyOf(game: PlanetaryGame): Survey {
  const { setting, options, state } = game;
  function byTile<T>(valueAt: (tile: string) => T | null | undefined): Map<string, T> {
    const values = new Map<string, T>();
    for (const tile of setting.board.hexes.keys()) {
      const value = valueAt(tile);
      if (value) values.set(tile, value);
    }
    return values;
  }
  return {
    setting,
    options,
    owners: byTile((tile) => game.ownerOf(tile)),
    installations: byTile((tile) => state.installations.get(tile)),
    disabled: byTile((tile) => state.thisRound.disabled.get(tile)),
    armies: state.armies.all().map(({ id, name, faction, at, markers }) => ({ id, name, faction, at, markers })),
    fleets: state.fleets.all().map(({ id, name, faction, strength }) => ({ id, name, faction, strength })),
    characters: state.characters.all().map(({ id, name, faction }) => ({ id, name, faction })),
    // It changes only as a round starts, when no question is open.
    reservedNames: state.reservedNames,
  };
}

const copies = <T extends object>(things: readonly T[]): T[] => things.map((thing) => ({ ...thing }));

export const knowledgeOf = (game: PlanetaryGame, survey: Survey, faction: string): Knowledge => ({
  survey,
  faction,
  name: known(game.factions, faction).name,
  reserve: game.figure(faction, 'reserve'),
  stored: game.figure(faction, 'stored'),
  armies: copies(game.state.armies.of(faction)),
  fleets: copies(game.state.fleets.of(faction)),
  characters: copies(game.state.characters.of(faction)),
});

/** A theatre in which orders can be tried. What neither the survey nor the view tells stands at nothing. */
export function theatreOf(survey: Survey, names: Names, view?: Knowledge): Theatre {
  const state = emptyWorld(new Map(survey.installations), new Map(survey.reservedNames));
  const others = <T extends Unit>(units: readonly T[]) => units.filter(({ faction }) => faction !== view?.faction);
  for (const [tile, parts] of survey.disabled) state.thisRound.disabled.set(tile, parts);
  for (const army of others(survey.armies)) state.armies.add({ ...army, strength: 0 });
  for (const fleet of others(survey.fleets)) state.fleets.add({ ...fleet, cargo: 0 });
  for (const { id } of others(survey.characters)) state.reservedNames.set(id, 'a character');
  for (const army of copies(view?.armies ?? [])) state.armies.add(army);
  for (const fleet of copies(view?.fleets ?? [])) state.fleets.add(fleet);
  for (const character of copies(view?.characters ?? [])) state.characters.add(character);

  const owners = new Map(survey.owners);
  const holdings = new Map<string, Set<string>>();
  const placesOf = (faction: string): Set<string> => {
    if (!holdings.has(faction))
      holdings.set(faction, new Set([...owners.keys()].filter((tile) => owners.get(tile) === faction)));
    return known(holdings, faction);
  };
  const figures = new Map(Object.entries({ reserve: view?.reserve ?? 0, stored: view?.stored ?? 0 }));
  return {
    setting: survey.setting,
    options: survey.options,
    state,
    names,
    ownerOf: (tile) => owners.get(tile) ?? null,
    placesOf,
    setOwner(tile, to) {
      if (to === null) owners.delete(tile);
      else owners.set(tile, to);
      holdings.clear();
    },
    figure: (_, track) => known(figures, track),
    post: ({ track, amount }) => void figures.set(track, known(figures, track) + amount),
    emit: () => undefined,
  };
}
