import { nearestHexes } from '../../../boards/distance.ts';
import type { Audience } from '../../../model/audience.ts';
import { factionRef, placeRef, say } from '../../../model/phrase.ts';
import { sayMission } from '../events.ts';
import { openly, remove, secretTo, send } from '../forces.ts';
import type { Front } from '../pieces.ts';
import { retreat } from '../retreat.ts';
import type { PlanetaryGame } from '../types.ts';
import type { PlayedMission } from './games.ts';
import { takeLosses } from './losses.ts';
import { effectsOf } from './missions.ts';
import { chanceOf, percentOf, woundsOn } from './odds.ts';
import { factionsIn, lineUpOf, sayForce, termsOf, type LineUp, type MissionEffect } from './strength.ts';

function rollMissionDice(
  game: PlanetaryGame,
  tile: string,
  games: readonly PlayedMission[],
  audience: Audience,
): MissionEffect[] {
  const place = placeRef(tile);
  const effects = game.all(games, (played) => {
    const { mission } = played;
    const title = say('roll.mission', { mission: sayMission(mission), place });
    return effectsOf(played, (sides) => game.die({ key: [mission, place], sides, title, audience }).value);
  });
  return effects.flat();
}

function tellStrengths(game: PlanetaryGame, tile: string, battle: LineUp): void {
  const { attacker, defenders } = battle;
  const place = placeRef(tile);
  for (const force of [attacker, ...defenders]) {
    const facts = { who: factionRef(force.faction), force: sayForce(force), place, total: force.total };
    const note = { ...secretTo(force.faction), rule: 'strength' };
    game.emit('strength', { ...facts, terms: termsOf(force.terms) }, note);
  }
  if (defenders.length === 0) return;
  const defence = defenders.map((force) => say('force.figure', { force: sayForce(force), figure: force.total }));
  const facts = { place, attack: attacker.total, defence, chance: percentOf(battle) };
  game.emit('odds', facts, { audience: factionsIn(battle) });
}

/** Whether every defending force is wounded. */
function rollToWound(game: PlanetaryGame, tile: string, battle: LineUp): boolean {
  if (chanceOf(battle) === 0) return false;
  const { attacker, defenders } = battle;
  const wounds = game.all(defenders, (force) => {
    const needed = woundsOn(attacker.total, force.total);
    if (needed === 1) return true;
    const title = say('roll.wound', { force: sayForce(force), place: placeRef(tile), needed });
    const key = ['wound', placeRef(tile), force.id];
    return game.die({ key, sides: 6, title, by: attacker.faction, audience: factionsIn(battle) }).value >= needed;
  });
  return wounds.every(Boolean);
}

function buryFallen(game: PlanetaryGame, tile: string, games: readonly PlayedMission[]): void {
  for (const { fallen, at } of games) {
    const characters = [...new Set(fallen)].flatMap((id) => game.state.characters.get(id) ?? []);
    if (characters.length === 0) continue;
    game.emit('fallen', { place: placeRef(tile), characters: characters.map(({ name }) => name) }, openly(at));
    for (const character of characters) send(game, character, 'dead', at);
  }
}

const AFTERMATH = { ...openly(), rule: 'losses' };

function capture(game: PlanetaryGame, { tile, army, cause }: Front): void {
  const { armies } = game.state;
  armies.move(army, tile);
  game.setOwner(tile, army.faction, { cause });
  for (const beaten of armies.at(tile).filter(({ faction }) => faction !== army.faction)) {
    const { faction, name } = beaten;
    const havens = nearestHexes(game.setting.board, tile, (each) => game.ownerOf(each) === faction);
    retreat(game, beaten, havens, 'public');
    const facts = { who: factionRef(faction), army: name, from: placeRef(tile), place: placeRef(beaten.at) };
    if (armies.holds(beaten)) game.emit('retreated', facts, AFTERMATH);
  }
}

/** A dropped army that failed is lost, unless it has secured its way back. Gives whether it got away. */
function withdraw(game: PlanetaryGame, { army, fleet }: Front, games: readonly PlayedMission[]): boolean {
  if (!fleet || !game.state.armies.holds(army)) return false;
  const escapes = games.some(({ mission, winner }) => mission === 'secure-retreat' && winner === army.faction);
  remove(game, army, escapes ? fleet : 'missing');
  if (!escapes) return false;
  fleet.cargo += army.strength;
  game.emit('lifted', { who: factionRef(army.faction), army: army.name, fleet: fleet.name }, AFTERMATH);
  return true;
}

export function resolve(game: PlanetaryGame, front: Front, games: readonly PlayedMission[]): void {
  const { tile, army } = front;
  const witnesses = factionsIn(lineUpOf(game, front));
  const effects = rollMissionDice(game, tile, games, witnesses);
  const battle = lineUpOf(game, front, effects);
  tellStrengths(game, tile, battle);
  const captured = rollToWound(game, tile, battle);

  game.state.thisRound.offensives.set(tile, {
    faction: army.faction,
    army: army.id,
    attack: battle.attacker.total,
    defence: new Map(battle.defenders.map(({ id, total }) => [id, total])),
    captured,
    witnesses,
  });
  buryFallen(game, tile, games);
  if (!captured)
    game.emit(
      'repulsed',
      { who: factionRef(army.faction), army: army.name, place: placeRef(tile) },
      openly(front.cause),
    );
  const defending = battle.defenders.flatMap((force) => force.army ?? []);
  for (const defender of defending) defender.markers++;
  takeLosses(game, tile, battle, effects, captured);
  if (captured) capture(game, front);
  const gotAway = !captured && withdraw(game, front, games);

  // Told last and together, so that nobody can tell an army that was destroyed from one that was stranded.
  for (const each of gotAway ? defending : [army, ...defending])
    if (!game.state.armies.holds(each))
      game.emit('gone', { who: factionRef(each.faction), force: each.name }, AFTERMATH);
}
