import { cellNamed } from '../../boards/hex-map.ts';
import { hexBoard, hexId } from '../../boards/hex.ts';
import { fail, mapAll, noTwice } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { say, type Phrase } from '../../model/phrase.ts';
import type { Named } from '../../schema/structures.ts';
import { featureOn, hexesWith, type HexFeature, type Surface, type World, type WorldType } from './worlds.ts';

/** The occupiers may go for the city once they hold this many hexes. */
export const HEXES_BEFORE_CITY = 2;

export function readSurface(planet: string, type: WorldType, written: Located<readonly Named<HexFeature>[]>): Surface {
  if (type === 'ravaged')
    fail('illegal-setup', written.at, `"${planet}" is a ravaged world, so it has no surface.`, 'Remove its "surface".');
  const once = noTwice();
  const features = new Map<string, HexFeature>();
  const cells = mapAll(written.value, ({ key, value: feature }) => {
    const cell = cellNamed(key);
    once(hexId(cell), `The hex "${key.value}"`, key.at);
    features.set(hexId(cell), feature);
    return cell;
  });
  const surface: Surface = new Map(
    Array.from(hexBoard(cells, 'down').hexes, ([id, { column, row }]) => [
      id,
      { column, row, feature: known(features, id) },
    ]),
  );

  const lacks = (what: string): never =>
    fail(
      'illegal-setup',
      written.at,
      `The surface of "${planet}" has ${what}.`,
      'Give it one spaceport, one city (or fortress), and at least one hex of ruins or wastes.',
    );
  mapAll(['spaceport', 'city'] as const, (feature) => {
    const count = hexesWith(surface, feature).length;
    if (count !== 1) lacks(`${count === 0 ? 'no' : 'more than one'} ${featureOn(type, feature)}`);
  });
  if (surface.size === 2) lacks('no ruins or wastes');
  return surface;
}

/** The hexes that a side may fight for on an Occupied surface. */
export function hexesOpenTo({ surface, invaded }: World, occupiers: boolean): string[] {
  if (!occupiers) return [...invaded];
  const barred = new Set([...invaded, ...(invaded.length < HEXES_BEFORE_CITY ? hexesWith(surface, 'city') : [])]);
  return [...(surface?.keys() ?? [])].filter((hex) => !barred.has(hex));
}

/** A hex in words: "the ruins at A2". */
export function groundAt({ type, surface }: Pick<World, 'type' | 'surface'>, hex: string): Phrase {
  const feature = surface?.get(hex)?.feature;
  return say('ground', { hex, feature: feature ? featureOn(type, feature) : null });
}
