import { ownersFrom, ownersIn } from '../../kit/orders/owners.ts';
import { copyOf } from '../../model/copy.ts';
import type { Names } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import type { Installation } from './nouns.ts';
import type { Army, Asset, Character, Fleet } from './pieces.ts';
import { emptyWorld } from './set-up.ts';
import type { GameView, HouseRules, PlanetaryGame, Setting } from './types.ts';

/** A copy of what everyone knows at one moment. */
export interface Seen {
  readonly setting: Setting;
  readonly options: HouseRules;
  readonly owners: ReadonlyMap<string, string>;
  readonly installations: ReadonlyMap<string, Installation>;
  readonly disabled: ReadonlyMap<string, readonly Installation[]>;
  readonly armies: readonly Omit<Army, 'strength'>[];
  readonly fleets: readonly Omit<Fleet, 'cargo'>[];
  readonly characters: readonly Asset[];
  readonly reservedNames: ReadonlyMap<string, string>;
}

/** What one faction knows as a stage starts: the context of its form. */
export interface Knowledge {
  readonly seen: Seen;
  readonly faction: string;
  readonly reserve: number;
  readonly stored: number;
  readonly armies: readonly Army[];
  readonly fleets: readonly Fleet[];
  readonly characters: readonly Character[];
}

export function seenIn(game: PlanetaryGame): Seen {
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
    owners: ownersIn(game),
    installations: byTile((tile) => state.installations.get(tile)),
    disabled: byTile((tile) => state.thisRound.disabled.get(tile)),
    armies: state.armies.all().map(({ id, name, faction, at, markers }) => ({ id, name, faction, at, markers })),
    fleets: state.fleets.all().map(({ id, name, faction, strength }) => ({ id, name, faction, strength })),
    characters: state.characters.all().map(({ id, name, faction }) => ({ id, name, faction })),
    // It changes only as a round starts, when no question is open.
    reservedNames: state.reservedNames,
  };
}

export const knowledgeOf = (game: PlanetaryGame, seen: Seen, faction: string): Knowledge => ({
  seen,
  faction,
  reserve: game.figure(faction, 'reserve'),
  stored: game.figure(faction, 'stored'),
  armies: copyOf(game.state.armies.of(faction)),
  fleets: copyOf(game.state.fleets.of(faction)),
  characters: copyOf(game.state.characters.of(faction)),
});

/** A copy of the campaign in which orders can be tried. Secret figures that `own` does not give are 0. */
export function viewFrom(seen: Seen, names: Names, own?: Knowledge): GameView {
  const state = emptyWorld(new Map(seen.installations), new Map(seen.reservedNames));
  const others = <T extends Asset>(assets: readonly T[]) => assets.filter(({ faction }) => faction !== own?.faction);
  for (const [tile, parts] of seen.disabled) state.thisRound.disabled.set(tile, parts);
  for (const army of others(seen.armies)) state.armies.add({ ...army, strength: 0 });
  for (const fleet of others(seen.fleets)) state.fleets.add({ ...fleet, cargo: 0 });
  for (const { id } of others(seen.characters)) state.reservedNames.set(id, 'a character');
  for (const army of copyOf(own?.armies ?? [])) state.armies.add(army);
  for (const fleet of copyOf(own?.fleets ?? [])) state.fleets.add(fleet);
  for (const character of copyOf(own?.characters ?? [])) state.characters.add(character);

  const figures = new Map(Object.entries({ reserve: own?.reserve ?? 0, stored: own?.stored ?? 0 }));
  return {
    setting: seen.setting,
    options: seen.options,
    state,
    names,
    ...ownersFrom(seen.owners),
    figure: (_, track) => known(figures, track),
    post: ({ track, amount }) => void figures.set(track, known(figures, track) + amount),
    emit: () => undefined,
  };
}
