import { sum } from '../../model/figures.ts';
import { say, type Phrase } from '../../model/phrase.ts';
import type { Part, Priced, Section, ArmyUnit, VanguardGame } from './types.ts';

export const worthOf = ({ unit, models }: Part): number => Math.floor((unit.points * models) / unit.strength);
export const worthOfAll = (force: readonly Part[]): number => sum(force.map(worthOf));

export const partPhrase = ({ unit, models }: Part): Phrase =>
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

/** A copy that holds nothing else of the unit, and does not change with it. */
const pricedAs = ({ id, name, points, strength, speed }: Priced): Priced => ({
  id,
  name,
  points,
  strength,
  speed,
});

export const standingPart = (unit: ArmyUnit): Part => ({ unit: pricedAs(unit), models: unit.alive.standing });
