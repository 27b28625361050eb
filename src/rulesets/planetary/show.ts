import { mayKnow, type Viewer } from '../../model/audience.ts';
import { byId } from '../../model/id.ts';
import { outlookOf } from './offence/outlook.ts';
import type { Asset } from './pieces.ts';
import type { Shown } from './shown.ts';
import { installationsOf } from './tiles.ts';
import type { PlanetaryGame } from './types.ts';

/** The fog of war. Each key is let through by name, so whatever is not here stays hidden. */
export function show(game: PlanetaryGame, viewer: Viewer): Shown {
  const { armies, fleets, characters, installations, intelligence, thisRound } = game.state;
  const knows = (...factions: readonly string[]) => mayKnow(viewer, factions);
  const assets = <T extends Asset, Seen, Secret>(
    all: readonly T[],
    seen: (asset: T) => Seen,
    secret: (asset: T) => Secret,
  ) =>
    byId(
      all.map((asset) => {
        const { id, name, faction } = asset;
        return [id, { name, faction, ...seen(asset), ...(knows(faction) ? secret(asset) : undefined) }] as const;
      }),
    );

  return {
    factions: byId(
      game.joined.map((id) => [id, { tiles: game.placesOf(id).size, installations: installationsOf(game, id).length }]),
    ),
    places: byId(
      Array.from(game.setting.board.hexes.keys(), (tile) => [
        tile,
        { installation: installations.get(tile) ?? null, disabled: [...(thisRound.disabled.get(tile) ?? [])] },
      ]),
    ),
    armies: assets(
      armies.all(),
      ({ at, markers }) => ({ at, markers }),
      ({ strength }) => ({ strength }),
    ),
    fleets: assets(
      fleets.all(),
      ({ strength }) => ({ strength }),
      ({ cargo }) => ({ cargo }),
    ),
    characters: assets(
      characters.all(),
      () => ({}),
      (character) => ({ covert: character.covert, status: character.status, with: character.with }),
    ),
    offensives: byId(
      Array.from(thisRound.offensives, ([tile, { faction, army, captured, attack, defence, witnesses }]) => [
        tile,
        { faction, army, captured, ...(knows(...witnesses) && { attack, defence: byId(defence) }) },
      ]),
    ),
    intelligence: intelligence.filter(({ to }) => knows(to)),
    fronts: byId(thisRound.fronts.map((front) => [front.tile, outlookOf(game, front, viewer)])),
    raids: thisRound.raids
      .filter(({ by, target }) => knows(by, target.faction))
      .map(({ mission, by, target: { faction: against, at, army, part } }) => ({
        mission,
        by,
        against,
        at,
        army: army?.id ?? null,
        part: part ?? null,
      })),
  };
}
