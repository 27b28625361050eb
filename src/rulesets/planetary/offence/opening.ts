import { factionRef, placeRef, say } from '../../../model/phrase.ts';
import { sayMission } from '../events.ts';
import { alter, charactersInReserve, openly, send } from '../forces.ts';
import { newAsset } from '../naming.ts';
import { MISSIONS } from '../nouns.ts';
import type { Army, Front } from '../pieces.ts';
import type { PlanetaryGame } from '../types.ts';
import { chooseJoiners, chooseMissions, chooseReserves } from './choices.ts';
import { pairsFor } from './missions.ts';
import type { Assault, Attacker, Landing } from './orders.ts';
import { factionsIn, lineUpOf, sayForce, type LineUp } from './strength.ts';

function land(game: PlanetaryGame, { army, tile, order }: Assault, { fleet, name, characters }: Landing): void {
  // Another faction's drop may have taken the name since the orders were judged.
  newAsset(game.state, 'army', army.faction, name);
  const facts = { who: factionRef(army.faction), army: army.name, fleet: fleet.name, place: placeRef(tile) };
  game.emit('dropped', { ...facts, opensFight: true }, openly(order.at));
  const { strength } = army;
  fleet.cargo -= strength;
  army.strength = 0;
  alter(game, game.state.armies.add(army), strength, { why: 'landing', cause: order.at });
  for (const character of characters) send(game, character, army, order.at);
}

const marchTo = (tile: string, { faction, name, at }: Army) => ({
  who: factionRef(faction),
  army: name,
  from: placeRef(at),
  place: placeRef(tile),
});

/** The attacker's faction, the tile's owner, then the others in listed order. */
function factionsInOrder(game: PlanetaryGame, tile: string, battle: LineUp): string[] {
  const [attacker = '', ...defenders] = factionsIn(battle);
  const rank = (faction: string) => (faction === game.ownerOf(tile) ? -1 : game.playing.indexOf(faction));
  return [attacker, ...defenders.sort((a, b) => rank(a) - rank(b))];
}

function agreeMissions(
  game: PlanetaryGame,
  assault: Assault,
  battle: LineUp,
  between: readonly string[],
): Front['missions'] {
  const { tile, missions: ordered = ['major-battle'] } = assault;
  const pairs = new Map(MISSIONS.map((mission) => [mission, pairsFor(game, mission, tile, battle, between)]));
  const possible = MISSIONS.filter((mission) => pairs.get(mission)?.length);
  const agreed = chooseMissions(game, tile, between, possible, ordered);
  for (const mission of agreed.filter((each) => !possible.includes(each)))
    game.emit(
      'mission-dropped',
      { place: placeRef(tile), mission: sayMission(mission) },
      { ...openly(), rule: 'missions' },
    );
  return new Map([...pairs].filter(([mission]) => agreed.includes(mission) && possible.includes(mission)));
}

function offerCharacters(game: PlanetaryGame, tile: string): void {
  const owner = game.ownerOf(tile);
  if (owner === null) return;
  const needed = game.options['character-available'];
  for (const character of charactersInReserve(game, owner))
    if (!game.state.thisRound.agents.has(character))
      game.offerDie({
        key: ['available', character.id, placeRef(tile)],
        sides: 6,
        title: say('roll.available', { character: character.name, place: placeRef(tile), needed }),
        by: owner,
        audience: [owner],
      });
}

function open(game: PlanetaryGame, assault: Assault, defending: Set<Army>): Front {
  const { army, tile, landing, order } = assault;
  if (landing) land(game, assault, landing);
  else game.emit('attacked', { ...marchTo(tile, army), opensFight: true }, openly(order.at));
  army.markers = 2;

  const [joiners, callsReserves] = [chooseJoiners(game, tile, army.faction), chooseReserves(game, tile)];
  for (const joiner of joiners) if (joiner.at !== tile) game.emit('came', marchTo(tile, joiner), openly());
  const contest = { tile, army, fleet: landing?.fleet, joiners, callsReserves };
  const battle = lineUpOf(game, contest);
  const forces = battle.defenders.map(sayForce);
  const front = { ...contest, between: factionsInOrder(game, tile, battle), cause: order.at };
  if (forces.length === 0) return { ...front, missions: new Map() };
  game.emit('defended', { place: placeRef(tile), forces }, openly());
  for (const force of battle.defenders) if (force.army) defending.add(force.army);
  return { ...front, missions: agreeMissions(game, assault, battle, front.between) };
}

/** Opens every faction's first order in turn order, then every second one, and so on. */
export function openAll(game: PlanetaryGame, turns: readonly Attacker[]): Front[] {
  const queue = turns
    .flatMap(({ assaults }) => assaults.map((assault, index) => ({ assault, index })))
    .sort((a, b) => a.index - b.index);
  const fronts = new Map<string, Front>();
  const defending = new Set<Army>();
  // Opened side by side, so that a die written for one offensive does not close the choices of the others.
  game.all(queue, ({ assault }) => {
    const { army, tile, order } = assault;
    const why = fronts.has(tile) ? 'contested' : defending.has(army) ? 'defending' : undefined;
    const facts = { who: factionRef(army.faction), army: army.name, place: placeRef(tile) };
    if (why) return game.emit('called-off', { ...facts, why }, openly(order.at));
    const front = open(game, assault, defending);
    fronts.set(tile, front);
    if (front.between.length > 1) offerCharacters(game, tile);
  });
  return [...fronts.values()];
}
