import { boardOrder, edgeId } from '../../boards/hex.ts';
import type { Orders } from '../../kit/orders/stage.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { factionRef, placeRef } from '../../model/phrase.ts';
import { whoAndWhere, tokensOn } from './hexes.ts';
import { isHeldByRival, objectionTo } from './legality.ts';
import type { Plan } from './plan.ts';
import type { Action, CityGame, Contest, Movement, Work } from './types.ts';
import { doWork, viewOf, lapse } from './work.ts';

type Ending = 'done' | 'blocked' | 'contact';

function contendersFor(game: CityGame, hex: string): string[] {
  return game.state.initiative.filter(
    (faction) => game.state.tokens.get(faction) === hex || game.ownerOf(hex) === faction,
  );
}

function march(game: CityGame, faction: string, { verb, from, path, cause }: Movement): Ending {
  const { state } = game;
  const view = viewOf(game);
  const trail: string[] = [];
  const isWalled = (a: string, b: string) => state.walls.has(edgeId(view.board, a, b));
  let ending: Ending = 'done';
  for (const { to, passesWall } of path) {
    if (state.frozen.has(to) || (!passesWall && isWalled(trail.at(-1) ?? from, to))) ending = 'blocked';
    else {
      const slipsIn = verb === 'infiltrate' && trail.length === 0;
      if (tokensOn(game, to).length > 0 || (!slipsIn && isHeldByRival(view, faction, to))) ending = 'contact';
      state.tokens.set(faction, to);
      trail.push(to);
    }
    if (ending !== 'done') break;
  }

  const [end, ahead] = [trail.at(-1), path[trail.length]?.to];
  if (end !== undefined)
    game.emit(
      'moved',
      {
        ...whoAndWhere(faction, end),
        how: verb,
        from: placeRef(from),
        via: trail.slice(0, -1).map(placeRef),
        back: end === from,
        wall: trail.length === 1 && isWalled(from, end),
      },
      { cause },
    );
  if (ending === 'blocked' && ahead !== undefined)
    game.emit('blocked', { ...whoAndWhere(faction, ahead), frozen: state.frozen.has(ahead) }, { cause });
  return ending;
}

function tryWork(game: CityGame, faction: string, work: Work): Ending {
  const view = viewOf(game);
  const touchesOwnHex =
    work.verb === 'loot' ? [work.points, work.benefit].includes(work.from) : work.verb !== 'sabotage';
  if (objectionTo(view, faction, work)) lapse(game, faction, [work], 'overtaken');
  else if (touchesOwnHex && isHeldByRival(view, faction, work.from)) return 'contact';
  else doWork(game, faction, work);
  return 'done';
}

function act(game: CityGame, faction: string, actions: readonly Action[], contested: Set<string>): void {
  for (const [index, action] of actions.entries()) {
    const ending = 'path' in action ? march(game, faction, action) : tryWork(game, faction, action);
    if (ending === 'blocked') return lapse(game, faction, actions.slice(index + 1), 'stopped');
    if (ending === 'contact') {
      const hex = known(game.state.tokens, faction);
      const rivals = contendersFor(game, hex).filter((other) => other !== faction);
      contested.add(hex);
      game.state.held.set(faction, { actions: actions.slice(index), hasStepped: 'path' in action });
      return game.emit(
        'contact',
        { ...whoAndWhere(faction, hex), rivals: rivals.map(factionRef) },
        { rule: 'contact', cause: action.cause },
      );
    }
  }
}

/** Factions act one at a time. Gives the hexes to be fought for, frozen ones included, in board order. */
export function manoeuvre(game: CityGame, plans: ReadonlyMap<string, Located<Orders<Plan>>>): Map<string, Contest> {
  const { state } = game;
  game.phase('actions');
  const contested = new Set<string>();
  for (const faction of state.initiative) {
    const actions = plans.get(faction)?.value.turn.actions;
    if (!actions) continue;
    if (contested.has(known(state.tokens, faction))) state.held.set(faction, { actions, hasStepped: false });
    else act(game, faction, actions, contested);
  }
  const hexes = [...contested, ...state.frozen.keys()].sort(boardOrder(game.setting.board));
  return new Map(
    hexes.map((hex) => [
      hex,
      state.frozen.get(hex) ?? { seats: contendersFor(game, hex), results: new Map(), beaten: new Set() },
    ]),
  );
}
