import type { Game } from '../../engine/game.ts';
import { groupBy, type Groups } from '../../model/groups.ts';
import { placeRef, sideOrFactionRef, type Ref } from '../../model/phrase.ts';
import type { Types } from '../feature.ts';
import { sideOf, type Sides } from '../sides/sides.ts';

export type Tally = Sides &
  Types<{
    /** By place, the winners of each of the round's games that count towards taking it. */
    state: { readonly tally: Groups<string, readonly string[]> };
    events: {
      'tally-won': { who: Ref; place: Ref; wins: number; games: number };
      'tally-tied': { who: Ref[]; place: Ref };
    };
  }>;

/** Those that are listed most often, in the order in which each first is, and how often that is. */
function commonest(listed: readonly string[]): { leaders: string[]; count: number } {
  const counts = Array.from(groupBy(listed, String), ([id, { length }]) => ({ id, length }));
  const count = Math.max(...counts.map(({ length }) => length));
  return { leaders: counts.filter(({ length }) => length === count).map(({ id }) => id), count };
}

function settle(game: Game<Tally>, id: string, games: readonly (readonly string[])[]): void {
  const teamOf = (faction: string) =>
    game.setting.guests.includes(faction) ? faction : (sideOf(game, faction) ?? faction);
  const [place, note] = [placeRef(id), { rule: 'capture' }];
  const { leaders, count } = commonest(games.flatMap((winners) => [...new Set(winners.map(teamOf))]));
  const teams = leaders.map((team) => sideOrFactionRef(game.sides, team));
  const [who, rival] = teams;
  if (!who || rival) return game.emit('tally-tied', { who: teams, place }, note);
  game.emit('tally-won', { who, place, wins: count, games: games.length }, note);
  const holder = game.ownerOf(id);
  const [taker] = commonest(games.flat().filter((faction) => teamOf(faction) === who.id)).leaders;
  if (taker !== undefined && (holder === null || teamOf(holder) !== who.id)) game.setOwner(id, taker, note);
}

/** Once a round's games are over, each place goes to whoever won most of them there. */
export function settleTally(game: Game<Tally>): void {
  game.phase('tally');
  for (const [place, games] of game.state.tally) settle(game, place, games);
  game.state.tally.clear();
}
