import type { LineUp } from './strength.ts';

/** The least die that wounds: 1 where none is needed, and 7 where none will do. */
export function woundsOn(attack: number, defence: number): number {
  const lead = attack - defence;
  if (attack === 0) return 7;
  if (defence === 0) return 1;
  if (lead < -3) return 7;
  return Math.min(6, Math.max(2, 4 - lead));
}

/** The chance that the attack takes the tile, from 0 to 1. */
export function chanceOf({ attacker, defenders }: LineUp): number {
  const start = attacker.total > 0 ? 1 : 0;
  return defenders.reduce((chance, { total }) => (chance * (7 - woundsOn(attacker.total, total))) / 6, start);
}

/** Whole per cent, in which only what is impossible shows as 0. */
export function percentOf(battle: LineUp): number {
  const chance = chanceOf(battle);
  return chance === 0 ? 0 : Math.max(1, Math.round(chance * 100));
}
