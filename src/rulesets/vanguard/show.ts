import { mayKnow, type Viewer } from '../../model/audience.ts';
import { totalOf } from '../../model/figures.ts';
import { byId } from '../../model/id.ts';
import { BATTLES, type Shown, type ShownArmy, type ShownUnit, type ArmyUnit, type VanguardGame } from './types.ts';
import { armyOf, fighting } from './units.ts';

function shownUnit({ state: { awaited } }: VanguardGame, unit: ArmyUnit): ShownUnit {
  const { name, section, points, strength, speed, individual, fortification, wounds, alive } = unit;
  const items = unit.items.filter(({ id }) => !unit.spent.has(id));
  const pursuers = alive.chasing + alive.pursuing;
  return {
    name,
    section,
    points,
    strength,
    speed,
    individual,
    fortification,
    commander: unit.commander ?? null,
    models: alive.standing + pursuers,
    pursuers,
    wounds,
    items: items.map((item) => item.id),
    itemNames: items.map((item) => item.name),
    enters: awaited.get(unit) ?? null,
    fields: awaited.has(unit) ? alive[fighting(unit)] : 0,
  };
}

function shownArmy(game: VanguardGame, faction: string, viewer: Viewer): ShownArmy {
  const visible = armyOf(game, faction).filter(({ stood }) => stood ?? mayKnow(viewer, [faction]));
  const counted = game.state.verdict && game.state.counts.get(faction);
  return {
    ...(counted && { count: totalOf(counted), counted }),
    units: byId(visible.map((unit) => [unit.id, shownUnit(game, unit)])),
  };
}

export function show(game: VanguardGame, viewer: Viewer): Shown {
  const { course, verdict } = game.state;
  return {
    fought: BATTLES.flatMap((battle, index) => (course.battles[battle]?.status === 'fought' ? index + 1 : [])),
    verdict,
    course,
    factions: byId(game.setting.map((faction) => [faction, shownArmy(game, faction, viewer)])),
  };
}
