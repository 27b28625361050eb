import type { History, RoundHistory } from '../../engine/history.ts';
import { factionsKey, type Battle } from '../../model/battle.ts';
import { playingIn } from '../../model/entities.ts';
import { battlesAmong } from '../../model/event.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';

/** As much of a game as a form needs. */
export type KnownGame = Pick<
  Battle,
  'id' | 'round' | 'place' | 'between' | 'mission' | 'title' | 'date' | 'score' | 'outcome'
>;

type Meeting = Pick<Battle, 'between' | 'place'>;

export const battlesIn = ({ events }: RoundHistory): Battle[] => battlesAmong(events);

export function knownGame({ id, round, place, between, mission, title, date, score, outcome }: Battle): KnownGame {
  return { id, round, place, between, mission, title, date, score, outcome };
}

/** The games of a round that have a result. */
export const playedIn = (round: RoundHistory): KnownGame[] =>
  battlesIn(round)
    .filter(({ outcome }) => outcome && outcome.result !== 'postponed')
    .map(knownGame);

/** The same for games of the same factions at the same place. */
export const likenessOf = ({ between, place = '' }: Meeting): string => `${place} ${factionsKey(between)}`;

export const meetingOf = ({ between, place }: Meeting): Fact =>
  say('form.meeting', { between: between.map(factionRef), place: place === undefined ? null : placeRef(place) });

/** How a game ended, in words. */
export function resultOf({ outcome, score }: Pick<Battle, 'outcome' | 'score'>): Fact {
  const { result = 'postponed', winners = [], forfeit = false } = outcome ?? {};
  const ending = result === 'won' ? say('form.won', { who: winners.map(factionRef) }) : say(`result.${result}`);
  const scores = Array.from(score, ([who, value]) => say('field.entered', { label: factionRef(who), value }));
  return say('form.result', { ending, forfeit, scores });
}

/** The games that were put off and have not come up again, oldest first. */
export function postponedGames({ rules, rounds, latest, factions, pending }: History): Battle[] {
  const owed = new Map<string, Battle>();
  const settle = (game: Meeting) =>
    owed.delete(likenessOf(game)) || owed.delete(likenessOf({ ...game, place: undefined }));
  // Rules that call for their own games call for a postponed one in the next round, or never.
  for (const round of rules.takesUnlistedGames ? rounds : rounds.slice(-2))
    for (const game of battlesIn(round))
      // A fixture comes up again by itself, unless it lapses.
      if (game.outcome?.result === 'postponed' && (!game.fixture || round === latest)) owed.set(likenessOf(game), game);
      else settle(game);
  for (const { slot } of pending) if (slot.kind === 'battle') settle({ between: slot.between, place: slot.at });
  const playing = new Set(playingIn(factions, latest.number));
  return [...owed.values()].filter(({ between }) => between.every((id) => playing.has(id)));
}
