import { sum } from '../../../model/figures.ts';
import { placeRef, say } from '../../../model/phrase.ts';
import { addToReserve, alter } from '../forces.ts';
import { neighboursHeld } from '../tiles.ts';
import type { HouseRules, PlanetaryGame } from '../types.ts';
import { factionsIn, sayForce, type LineUp, type Force, type MissionEffect } from './strength.ts';

function rowFor({ losses }: HouseRules, { attacker: { total: attack }, defenders }: LineUp) {
  const defence = sum(defenders.map(({ total }) => total));
  const fitting = losses.find(({ times, plus }) => attack > 0 && (attack - plus) * times.under >= times.over * defence);
  return fitting ?? losses.at(-1);
}

function lossOf(
  game: PlanetaryGame,
  tile: string,
  { faction, isLead }: Force,
  fromTable: number,
  effects: readonly MissionEffect[],
) {
  const isFarFromHome = game.ownerOf(tile) !== faction && neighboursHeld(game, faction, tile).length === 0;
  const changes = effects.filter((effect) => isLead && effect.faction === faction).map(({ losses = 0 }) => losses);
  return Math.max(0, fromTable + (isFarFromHome ? 1 : 0) + sum(changes));
}

/** To be called before the tile changes hands. */
export function takeLosses(
  game: PlanetaryGame,
  tile: string,
  battle: LineUp,
  effects: readonly MissionEffect[],
  captured: boolean,
) {
  const { attacker, defenders } = battle;
  const row = rowFor(game.options, battle);
  if (!row || defenders.length === 0) return;
  const losses = [attacker, ...defenders].map((force) => ({
    force,
    loss: lossOf(game, tile, force, force === attacker ? row.attacker : row.defender, effects),
  }));
  const told = losses.map(({ force, loss }) => say('force.figure', { force: sayForce(force), figure: loss }));
  game.emit('losses', { place: placeRef(tile), losses: told }, { audience: factionsIn(battle), rule: 'losses' });

  for (const { force, loss } of losses) {
    const kept = captured && force === attacker ? 1 : 0;
    const absorbed = force.army ? Math.min(loss, force.army.strength - kept) : 0;
    if (force.army) alter(game, force.army, -absorbed, { why: 'battle' });
    addToReserve(game, force.faction, absorbed - loss, say('why.losses', { place: placeRef(tile) }));
  }
}
