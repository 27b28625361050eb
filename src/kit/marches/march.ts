import type { Game } from '../../engine/game.ts';
import { groupBy, type Groups } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import type { Location } from '../../model/node.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import { areHostile } from '../sides/sides.ts';
import { tableAmong, type Standings } from '../standings/standings.ts';
import { about } from '../units/change.ts';
import { rosterOf } from '../units/unit.ts';
import { armiesByPlace, armiesIn, isArmy, routesOf, type Army, type Marches } from './armies.ts';
import { marchKind, stage, type Situation } from './orders.ts';

export type Marching = Marches & Standings;

interface March {
  readonly army: Army;
  readonly from: string;
  readonly to: string;
  readonly route: readonly string[];
  readonly at: Location;
}

function askOrders(game: Game<Marching>, armies: readonly Army[]): March[] {
  const standing = armiesByPlace(game);
  const routes = onceEach((army: Army) => routesOf(game, standing, army));
  const impassable = new Set([...game.places.keys()].filter((id) => known(game.setting.sites, id).impassable));
  function context(faction: string): Situation {
    const roster = rosterOf(game, faction);
    const reach = new Map(roster.units.filter(isArmy).map((army) => [army.id, [...routes(army).keys()]]));
    return { faction, roster, range: game.options.marches, reach, impassable };
  }
  const factions = [...new Set(armies.map(({ faction }) => faction))];
  const answers = game.stage({ stage: stage.id, factions, kind: marchKind, context, precedesGames: true });
  return armies.flatMap((army) => {
    const order = answers.get(army.faction)?.value.turn.ordered.get(army.id);
    return order && order.to !== army.at ? { army, from: army.at, route: known(routes(army), order.to), ...order } : [];
  });
}

/** Of two hostile armies that march on each other's places, the higher placed stays. Gives the march that stops each. */
function lapsesAmong(game: Game<Marching>, marches: readonly March[]): Map<March, March> {
  const ranks = new Map(tableAmong(game, game.joined).order.map(({ id, rank }) => [id, rank]));
  const rankOf = (faction: string) => ranks.get(faction) ?? ranks.size + 1;
  const placing = game.playing.toSorted((a, b) => rankOf(a) - rankOf(b));
  const byWay = groupBy(marches, ({ from, to }) => `${from} ${to}`);
  const standsFor = ({ faction }: Army, { faction: other }: Army) =>
    areHostile(game, faction, other) && placing.indexOf(faction) < placing.indexOf(other);
  return new Map(
    marches.flatMap((march) => {
      const oncoming = byWay.of(`${march.to} ${march.from}`).find(({ army }) => standsFor(march.army, army));
      return oncoming ? [[march, oncoming] as const] : [];
    }),
  );
}

function moveAll(game: Game<Marching>, marches: readonly March[]): void {
  const lapses = lapsesAmong(game, marches);
  for (const march of marches) {
    const { army, from, to, route, at: cause } = march;
    const oncoming = lapses.get(march)?.army;
    if (oncoming) {
      const facts = { ...about(army), place: placeRef(from), goal: placeRef(to), foe: factionRef(oncoming.faction) };
      game.emit('stood-fast', facts, { cause });
      continue;
    }
    army.at = to;
    game.state.origins.set(army, from);
    game.emit('marched', { ...about(army), from: placeRef(from), place: placeRef(to), route }, { cause });
  }
}

/** Calls a game where there are hostile factions. Any other place falls to whoever is on it. */
function contest(game: Game<Marching>, standing: Groups<string, Army>, place: string): void {
  const [present, holder] = [new Set(standing.of(place).map(({ faction }) => faction)), game.ownerOf(place)];
  const isHostileToAny = (faction: string) => [...present].some((other) => areHostile(game, faction, other));
  if (game.options.garrisons && holder !== null && isHostileToAny(holder)) present.add(holder);
  const between = game.playing.filter((faction) => present.has(faction));
  const [first] = between;
  if (first === undefined) return;
  if (isHostileToAny(first)) game.state.meetings?.push({ at: place, between });
  else if (holder === null || areHostile(game, first, holder)) game.setOwner(place, first, { rule: 'meetings' });
}

/** Asks for orders, moves every army at once, and calls a game wherever that brings foes together. */
export function march(game: Game<Marching>): void {
  game.state.origins.clear();
  const armies = game.options.marches > 0 ? armiesIn(game) : [];
  game.state.meetings = armies.length > 0 ? [] : undefined;
  if (armies.length === 0) return;
  game.phase('marches');
  moveAll(game, askOrders(game, armies));
  const standing = armiesByPlace(game);
  for (const place of game.places.keys()) if (standing.has(place)) contest(game, standing, place);
}
