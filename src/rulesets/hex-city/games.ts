import { askOutcome } from '../../engine/outcome.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { fail } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import { inline, locate, valueUnder } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { factionOptions, textOptions } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import type { CityGame, Contest } from './types.ts';

export const POSTPONED = Symbol('postponed');

/** Who is left in a seat: a faction, nobody, or not known until a postponed game is played. */
export type Survivor = string | null | typeof POSTPONED;

type Bracket = string | readonly [Bracket, Bracket];

interface Pairing {
  readonly between: readonly string[];
  readonly contenders: number;
  readonly isLastRound: boolean;
}

export const gameKind: Kind<Pairing, undefined, BattleEntry> = {
  name: 'game',
  judge({ node, between, result }, pairing) {
    const typed = valueUnder(node, 'at');
    const place = typed ? `"${inline(typed)}"` : 'this hex';
    if (!between && pairing.contenders > 2)
      fail(
        'illegal-result',
        node.at,
        `${pairing.contenders} factions contest ${place}, so this entry must say who played.`,
        `Add "between: [${pairing.between.join(', ')}]".`,
      );
    if (result === 'postponed' && pairing.isLastRound)
      fail(
        'illegal-result',
        locate(node, 'result'),
        `The game at ${place} cannot be postponed: this is the last round.`,
        'Play it, give it to one side with "forfeit: true", or write "result: void".',
      );
    return undefined;
  },
  compose: ({ between, isLastRound }) =>
    askOutcome(factionOptions(between), isLastRound ? ['draw', 'void'] : ['draw', 'void', 'postponed']),
};

/** A knock-out. Of three, or more than four, the last two play off first. Four play in pairs, and the winners meet. */
function bracketOf(seats: readonly Bracket[]): Bracket {
  const [first = '', second = '', third, fourth] = seats;
  if (seats.length > 4 || seats.length === 3) return bracketOf([...seats.slice(0, -2), bracketOf(seats.slice(-2))]);
  return third && fourth
    ? [
        [first, second],
        [third, fourth],
      ]
    : [first, second];
}

function offerMission(game: CityGame, hex: string, anyOf: readonly string[]): void {
  const own = known(game.setting.districts, hex).missions;
  const missions = own.length > 0 ? own : game.options.missions;
  const key = ['mission', placeRef(hex)];
  const needsRoll = missions.length > 1 || (missions.length === 1 && game.peekRoll(key) !== undefined);
  const mission = needsRoll
    ? game.offerPick({ key, title: say('roll.mission', { place: placeRef(hex) }), among: textOptions(missions), anyOf })
        ?.value
    : missions[0];
  if (mission !== undefined) game.state.missions.set(hex, mission);
}

function fightFor(
  game: CityGame,
  hex: string,
  { seats, results, beaten }: Contest,
  entries: readonly BattleEntry[],
): Survivor {
  const contenders = seats.filter((faction) => game.playing.includes(faction));
  const stillIn = (faction: string | null) => (faction !== null && contenders.includes(faction) ? faction : null);

  function play(between: readonly string[], slot: string): Survivor {
    const context = { between, contenders: contenders.length, isLastRound: game.isLastRound };
    const { result, winners } = game.battle({ at: hex, between, kind: gameKind, context });
    if (result === 'postponed') return POSTPONED;
    if (result !== 'void') for (const faction of between) if (!winners.includes(faction)) beaten.add(faction);
    results.set(slot, winners[0] ?? null);
    return winners[0] ?? null;
  }

  function survivorOf(bracket: Bracket, slot: string): Survivor {
    if (typeof bracket === 'string') return stillIn(bracket);
    const earlier = results.get(slot);
    if (earlier !== undefined) return stillIn(earlier);
    const [a = null, b = null] = game.all(bracket.entries(), ([index, half]) => survivorOf(half, `${slot}${index}`));
    if (a === POSTPONED || b === POSTPONED) return POSTPONED;
    return a !== null && b !== null ? play([a, b], slot) : (a ?? b);
  }

  offerMission(game, hex, contenders);
  const listsAll = ({ between }: BattleEntry) =>
    between?.length === contenders.length && contenders.every((faction) => between.includes(faction));
  const isOneGame = contenders.length > 2 && results.size === 0 && entries.some(listsAll);
  return isOneGame ? play(contenders, '') : survivorOf(bracketOf(seats), '');
}

/** Plays every bracket. Gives who wins each hex. */
export function playGames(game: CityGame, contests: ReadonlyMap<string, Contest>): Map<string, Survivor> {
  game.phase('games');
  const crowded = game.entries().filter(({ between }) => between && between.length > 2);
  const crowdedAt = (hex: string) => crowded.filter(({ place = hex }) => place === hex);
  return new Map(game.all(contests, ([hex, contest]) => [hex, fightFor(game, hex, contest, crowdedAt(hex))] as const));
}
