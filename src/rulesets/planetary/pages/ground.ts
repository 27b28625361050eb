import { nearestHexes, ringsAround } from '../../../boards/distance.ts';
import { neighboursOf } from '../../../boards/hex.ts';
import { paragraph, type Block } from '../../../model/block.ts';
import { known } from '../../../model/id.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { sayInstallation } from '../events.ts';
import type { Mission } from '../nouns.ts';
import { SUPPLIERS } from '../offence/missions.ts';
import type { Pair } from '../pieces.ts';
import { isWorking } from '../tiles.ts';
import type { PlanetarySight } from '../types.ts';
import { sceneryOf, type TileScenery } from './battlefield.ts';

/** The first tile on the shortest way to the nearest that is wanted; or the tile itself, if there is no way. */
function stepTowards({ setting: { board } }: PlanetarySight, tile: string, wanted: (tile: string) => boolean): string {
  const [goal] = nearestHexes(board, tile, (each) => each !== tile && wanted(each));
  for (const ring of goal === undefined ? [] : ringsAround(board, goal)) {
    const step = neighboursOf(board, tile).find((each) => ring.includes(each));
    if (step) return step;
  }
  return tile;
}

/** The tile on which an offensive's game is fought. */
export function siteOf(sight: PlanetarySight, tile: string, mission: Mission, { by, against }: Pair): string {
  const { places } = sight.state;
  function supplies(each: string): boolean {
    const { owner, installation = null, disabled = [] } = places[each] ?? {};
    return owner === against && SUPPLIERS.some((kind) => isWorking(installation, disabled, kind));
  }
  if (mission === 'cut-supply-lines') return stepTowards(sight, tile, supplies);
  return mission === 'secure-retreat' ? stepTowards(sight, tile, (each) => places[each]?.owner === by) : tile;
}

/** A tile as a table: its terrain, the defences that work there, and the generator. */
export function groundAt({ setting, state, options }: PlanetarySight, tile: string): Block[] {
  const { terrain } = known(setting.tiles, tile);
  const { owner = null, installation = null, disabled = [] } = state.places[tile] ?? {};
  const place = placeRef(tile);
  const defences = (['shield-generator', 'command-bastion'] as const)
    .filter((kind) => isWorking(installation, [], kind))
    .map((kind) => paragraph(say(`brief.${kind}`, { works: isWorking(installation, disabled, kind) })));
  const context: TileScenery = { terrain, faces: sceneryOf(terrain, options), installation, owner };
  const standing = installation && sayInstallation(installation);
  return [
    paragraph(say('brief.ground', { place, terrain: say(`terrain.${terrain}`), installation: standing })),
    ...defences,
    { kind: 'tool', title: say('battlefield.draw'), tool: 'battlefield', context },
  ];
}
