import { sum } from '../../model/figures.ts';
import { say, type Phrase } from '../../model/phrase.ts';
import type { UnitPart, Section, ArmyUnit, VanguardGame } from './types.ts';

export const worthOf = ({ unit, models }: UnitPart): number => Math.floor((unit.points * models) / unit.strength);
export const worthOfAll = (force: readonly UnitPart[]): number => sum(force.map(worthOf));

export const partPhrase = ({ unit, models }: UnitPart): Phrase =>
  say('part', { unit: unit.name, models, single: unit.strength === 1 });

export const rivalOf = ({ setting: [first, second] }: VanguardGame, faction: string): string =>
  faction === first ? second : first;

export const armyOf = ({ state }: VanguardGame, faction: string): readonly ArmyUnit[] =>
  state.armies.get(faction) ?? [];

/** A section's troops that are alive and have not gone off in pursuit. */
export const troopsOf = (game: VanguardGame, faction: string, section: Section): ArmyUnit[] =>
  armyOf(game, faction).filter((unit) => unit.section === section && !unit.fortification && unit.alive.standing > 0);

/** Which of its models a unit brings to a battle. Nobody is `pursuing` before battle 4, and there only they fight. */
export const fighting = ({ alive }: ArmyUnit): 'pursuing' | 'standing' =>
  alive.pursuing > 0 ? 'pursuing' : 'standing';

/** Its unit is a copy that holds nothing secret, and does not change. */
export function standingPart({ id, name, points, strength, speed, alive }: ArmyUnit): UnitPart {
  return { unit: { id, name, points, strength, speed }, models: alive.standing };
}
