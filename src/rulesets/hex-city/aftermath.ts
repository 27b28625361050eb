import { known } from '../../model/id.ts';
import { placeRef } from '../../model/phrase.ts';
import { POSTPONED, type Survivor } from './games.ts';
import { whoAndWhere, isFrozen, razeFortifications, takeHex } from './hexes.ts';
import { objectionTo } from './legality.ts';
import type { CityGame, Contest, Held } from './types.ts';
import { doWork, viewOf, lapse } from './work.ts';

/** Who may stay on a hex that was fought for. */
export interface HexResult {
  readonly winner: string | null;
  readonly keeper: string | null;
}

function settleHex(game: CityGame, hex: string, { beaten }: Contest, winner: string | null): HexResult {
  const owner = game.ownerOf(hex);
  const keeper = owner !== null && !beaten.has(owner) && (winner ?? owner) === owner ? owner : null;
  if (winner === null) game.emit('hex-undecided', { place: placeRef(hex) });
  else game.emit('hex-won', whoAndWhere(winner, hex));
  game.setOwner(hex, keeper);
  razeFortifications(game, hex, [winner, keeper]);
  if (winner !== null && game.options['winner-secures'] && game.state.tokens.get(winner) === hex)
    takeHex(game, winner, hex);
  return { winner, keeper };
}

function resume(game: CityGame, faction: string, { actions, hasStepped }: Held): void {
  const here = known(game.state.tokens, faction);
  for (const [index, action] of actions.entries()) {
    if ('path' in action) continue;
    const work = { ...action, from: here };
    const isMisplaced =
      'wallTo' in action ? action.from !== here : action.verb === 'sabotage' && !(hasStepped && index === 1);
    if (isMisplaced || objectionTo(viewOf(game), faction, work)) lapse(game, faction, [action], 'overtaken');
    else doWork(game, faction, work);
  }
}

/** Settles who holds each hex, then lets the winners do their held actions. Frozen hexes are left out. */
export function settle(
  game: CityGame,
  contests: ReadonlyMap<string, Contest>,
  survivors: ReadonlyMap<string, Survivor>,
): Map<string, HexResult> {
  const { state } = game;
  game.phase('aftermath');
  const results = new Map<string, HexResult>();
  state.frozen.clear();
  for (const [hex, contest] of contests) {
    const survivor = known(survivors, hex);
    if (survivor !== POSTPONED) results.set(hex, settleHex(game, hex, contest, survivor));
    else {
      state.frozen.set(hex, contest);
      game.emit('frozen', { place: placeRef(hex) }, { rule: 'postponing' });
    }
  }

  for (const faction of state.initiative) {
    const held = state.held.get(faction);
    if (!held || isFrozen(game, faction)) continue;
    state.held.delete(faction);
    if (results.get(known(state.tokens, faction))?.winner === faction) resume(game, faction, held);
    else lapse(game, faction, held.actions.slice(held.hasStepped ? 1 : 0), 'beaten');
  }
  return results;
}
