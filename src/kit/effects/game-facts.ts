import type { BattleResult, Game } from '../../engine/game.ts';
import type { GameFacts } from '../formulas/subjects.ts';
import { sum } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import type { Types } from '../feature.ts';
import { GAME_WORDS } from '../formulas/check.ts';
import { readExtras } from '../games/entry.ts';
import type { GameKeys } from '../games/keys.ts';
import { endingFor, scoreOf, type Records } from '../games/records.ts';
import { areHostile } from '../sides/sides.ts';
import type { Tracks } from '../tracks/tracks.ts';
import { unitsChangedBy, type UnitGames } from '../units/in-games.ts';

export type AfterGames = UnitGames & Tracks & Records & Types<{ keys: GameKeys }>;

/** What the formulas of an effect can know of the game that it comes after. */
export function gameFactsOf(game: Game<AfterGames>, result: BattleResult<AfterGames, unknown>): GameFacts {
  const extras = readExtras(result.entry, game.setting.tracks, game.names);
  const added = unitsChangedBy(game, result).flatMap(({ unit, change }) =>
    change.add.map((amount) => ({ unit, ...amount })),
  );
  const addedByUnit = groupBy(added, ({ unit }) => unit);
  function figure(faction: string, word: string): number | undefined {
    const ending = endingFor(faction, result);
    const figures: Record<(typeof GAME_WORDS)[number], number | boolean> = {
      won: ending === 'win',
      drew: ending === 'draw',
      lost: ending === 'loss',
      forfeit: result.forfeit,
      score: scoreOf(game, result.entry, faction) ?? 0,
    };
    const found = GAME_WORDS.find((each) => each === word);
    return found && Number(figures[found]);
  }
  return {
    figure,
    earned: (faction, track, unit) =>
      sum(extras.filter((each) => each.who === faction && each.track === track).map(({ amount }) => amount)) +
      sum(
        (unit ? addedByUnit.of(unit) : added)
          .filter((each) => each.unit.faction === faction && each.track.id === track)
          .map(({ value }) => value),
      ),
    opponentsOf: (faction) => result.between.filter((other) => areHostile(game, faction, other)),
  };
}
