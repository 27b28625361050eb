import { factionRef, placeRef } from '../../model/phrase.ts';
import { sayInstallation } from './events.ts';
import { openly } from './forces.ts';
import { seenIn, type Seen } from './knowledge.ts';
import type { Asset } from './pieces.ts';
import type { PlanetaryGame } from './types.ts';

const keyed = <T extends Asset>(assets: readonly T[]) => new Map(assets.map((asset) => [asset.id, asset]));

function announceForces(game: PlanetaryGame, before: Seen, now: Seen): void {
  const [armies, fleets] = [keyed(before.armies), keyed(before.fleets)];
  const left = keyed<Asset>([...now.armies, ...now.fleets]);
  for (const { id, name, faction } of [...before.armies, ...before.fleets])
    if (left.get(id)?.faction !== faction) game.emit('gone', { who: factionRef(faction), force: name }, openly());
  for (const { id, name, faction, at } of now.armies) {
    const facts = { who: factionRef(faction), army: name, place: placeRef(at) };
    if (armies.get(id)?.at !== at) game.emit(armies.has(id) ? 'moved' : 'appeared', facts, openly());
  }
  for (const { id, name, faction, strength } of now.fleets)
    if (fleets.get(id)?.strength !== strength || fleets.get(id)?.faction !== faction)
      game.emit('fleet', { who: factionRef(faction), fleet: name, strength }, openly());
}

function announceInstallations(game: PlanetaryGame, before: Seen, now: Seen): void {
  const announce = (type: 'scrapped' | 'built' | 'disabled', tile: string, kind: string) =>
    game.emit(type, { place: placeRef(tile), installation: sayInstallation(kind) }, openly());
  for (const [tile, kind] of before.installations)
    if (now.installations.get(tile) !== kind) announce('scrapped', tile, kind);
  for (const [tile, kind] of now.installations)
    if (before.installations.get(tile) !== kind) announce('built', tile, kind);
  for (const [tile, parts] of now.disabled)
    for (const part of parts) if (!before.disabled.get(tile)?.includes(part)) announce('disabled', tile, part);
}

/**
 * Tells everyone what secret orders have done, by comparing what could be seen before with what can be seen now.
 * So the news cannot show by whom, why or in what order a thing was done. Gives what is seen now.
 */
export function announceSince(game: PlanetaryGame, before: Seen): Seen {
  const now = seenIn(game);
  announceForces(game, before, now);
  announceInstallations(game, before, now);
  return now;
}
