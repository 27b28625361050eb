import { known } from '../../model/id.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import { enemyOf, holderOf, membersOf, planetCount, planetsToReachForge, sideOf } from './sides.ts';
import { groundAt } from './surface.ts';
import { deployments, type Situation, type TargetWorld } from './targets.ts';
import type { SectorGame, Front } from './types.ts';

function barredByVariant(game: SectorGame, planet: string, side: string | null): string | undefined {
  const { siege } = game.setting;
  if (!siege) return undefined;
  if (side === siege.invaders) return 'the invaders own it, and in this variant nothing is ever taken back';
  if (planet !== siege.forge || known(game.state.worlds, planet).occupied) return undefined;
  const [owned, needed] = [planetCount(game, siege.invaders), planetsToReachForge(game.setting)];
  return owned < needed
    ? `the forge is out of reach until the invaders own half of the other planets (they have ${owned} of the ${needed} needed)`
    : undefined;
}

function targetsIn(game: SectorGame): Map<string, TargetWorld> {
  const { setting, state } = game;
  return new Map(
    Array.from(setting.planets, ([planet, { system, home }]) => {
      const side = holderOf(game, planet);
      const guarded = home !== undefined && sideOf(setting, home) === side;
      const barred = barredByVariant(game, planet, side);
      return [planet, { ...known(state.worlds, planet), system, side, guarded, barred }];
    }),
  );
}

/** Asks the attackers where they go, and then the defenders. */
export function deploy(game: SectorGame, attackers: string): Front[] {
  const targets = targetsIn(game);
  const fronts = new Map<string, Front>();
  const footholdsOf = (faction: string): Situation['footholds'] =>
    game.isWaived(faction, 'home-world')
      ? 'waived'
      : new Set(Array.from(game.placesOf(faction), (planet) => known(targets, planet).system));

  function ask(side: string, attacked: ReadonlySet<string> | undefined): void {
    const orders = game.stage({
      stage: 'orders',
      factions: membersOf(game.setting, side, game.playing),
      kind: deployments.kind,
      context: (faction) => ({ faction, targets, side, attacked, footholds: footholdsOf(faction) }),
    });
    const chosen = [...orders].flatMap(([faction, { value, at }]) =>
      value.turn.chosen.map((each) => ({ ...each, faction, at })),
    );
    for (const { faction, planet, aim, hex, at } of chosen) {
      const place = placeRef(planet);
      game.emit('deployed', { who: factionRef(faction), place, aim }, { cause: at });
      if (fronts.get(planet)?.factions.push(faction)) continue;
      fronts.set(planet, { planet, factions: [faction], hex, at });
      if (hex === undefined) continue;
      game.emit(
        'stake',
        { place, hex, ground: groundAt(known(targets, planet), hex) },
        { rule: 'surfaces', cause: at },
      );
    }
  }

  game.phase('attack');
  ask(attackers, undefined);
  game.phase('defence');
  ask(enemyOf(game.setting, attackers), new Set(fronts.keys()));
  return [...fronts.values()];
}
