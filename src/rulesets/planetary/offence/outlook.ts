import { mayKnow, type Viewer } from '../../../model/audience.ts';
import type { Mission } from '../nouns.ts';
import type { Front, Pair } from '../pieces.ts';
import type { Prospect, ShownFront } from '../shown.ts';
import type { PlanetaryGame } from '../types.ts';
import { isFreeForAll, effectsOf } from './missions.ts';
import { percentOf } from './odds.ts';
import { factionsIn, lineUpOf } from './strength.ts';

function prospectsOf(game: PlanetaryGame, front: Front, mission: Mission, pair: Pair): Prospect[] {
  const winners = isFreeForAll(mission) ? front.between : [pair.by, pair.against];
  return winners.map((winner) => {
    const result = {
      mission,
      ...pair,
      winner,
      casualties: new Map<string, number>(),
      strength: new Map<string, number>(),
    };
    const chances = [() => 1, (sides: number) => sides].map((die) =>
      percentOf(lineUpOf(game, front, effectsOf(result, die))),
    );
    const players = isFreeForAll(mission) ? { by: null, against: null } : pair;
    return { mission, ...players, winner, least: Math.min(...chances), most: Math.max(...chances) };
  });
}

/** An offensive whose games are awaited, as far as a viewer may know it. */
export function outlookOf(game: PlanetaryGame, front: Front, viewer: Viewer): ShownFront {
  const battle = lineUpOf(game, front);
  const isThere = mayKnow(viewer, factionsIn(battle));
  const prospects = () =>
    [...front.missions]
      .filter(([mission]) => mission !== 'custom')
      .flatMap(([mission, pairs]) =>
        (isFreeForAll(mission) ? pairs.slice(0, 1) : pairs).flatMap((pair) => prospectsOf(game, front, mission, pair)),
      );
  return {
    faction: front.army.faction,
    dropped: front.fleet !== undefined,
    forces: [battle.attacker, ...battle.defenders].map(({ id, faction, total, terms }) => ({
      id,
      faction,
      ...(isThere && { strength: total }),
      ...(mayKnow(viewer, [faction]) && { terms }),
    })),
    missions: Object.fromEntries(front.missions),
    ...(isThere && { chance: percentOf(battle), prospects: prospects() }),
  };
}
