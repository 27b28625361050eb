import { roundBefore, indexOfRound } from '../../engine/history.ts';
import { fieldOf, wasFought, type Battle } from '../../model/battle.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';
import { indexOf } from '../parts/event-index.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { tablesOf } from '../parts/tables.ts';
import { WEIGHT, type Finder, type Headline } from './headline.ts';

const SHORTEST_STREAK = 3;
/** A winner must have stood this far below the loser, and at least half the table. */
const SMALLEST_UPSET = 2;

const gamesIn = (campaign: Campaign, round: number): Battle[] =>
  indexOf(campaign).battlesIn.of(round).filter(wasFought);

/** Every game, the widest margins first. */
export const results: Finder = (campaign, { number }) =>
  gamesIn(campaign, number).map((battle) => {
    const scores = [...battle.score.values()];
    const margin = scores.length > 1 ? (Math.max(...scores) - Math.min(...scores)) / Math.max(1, ...scores) : 0;
    const isWon = battle.outcome?.result === 'won' && !battle.outcome.forfeit;
    return {
      phrase: sentenceOf(campaign, known(indexOf(campaign).battleEvents, battle)),
      weight: WEIGHT.result + (isWon ? 6 + Math.min(margin, 1) : 0),
      about: battle.between,
      subject: battle,
    };
  });

/** Games of two that were won at the table by a faction that began the round far below the other, in one table. */
export const upsets: Finder = (campaign, round) => {
  const tables = tablesOf(campaign, roundBefore(campaign.history, round.number) ?? round);
  return gamesIn(campaign, round.number).flatMap((battle) => {
    const { between, outcome } = battle;
    if (between.length !== 2 || outcome?.winners.length !== 1 || outcome.forfeit) return [];
    const ranks = tables.find(({ of, ranked }) => of === 'faction' && between.every((id) => ranked.has(id)))?.ranked;
    if (!ranks) return [];
    const [winner, loser] = (outcome.winners[0] === between[0] ? between : between.toReversed()).map((id) =>
      ranks.get(id),
    );
    if (!winner || !loser || winner.rank - loser.rank < Math.max(SMALLEST_UPSET, ranks.size / 2)) return [];
    const phrase = say('lead.upset', {
      who: factionRef(winner.id),
      loser: factionRef(loser.id),
      rank: say('faction.rank', { rank: winner.rank }),
      above: loser.rank === 1 ? null : say('faction.rank', { rank: loser.rank }),
      place: fieldOf(battle),
    });
    return [
      { phrase, weight: WEIGHT.upset + (winner.rank - loser.rank) / ranks.size, about: between, subject: battle },
    ];
  });
};

/** For each round, the latest news of each faction's run of wins: that it grew, or that it ended. */
const streaksByRound = onceEach((campaign: Campaign): Map<string, Headline>[] => {
  const runs = new Map<string, number>();
  return campaign.history.rounds.map(({ number }) => {
    const news = new Map<string, Headline>();
    for (const { between, outcome } of gamesIn(campaign, number))
      for (const id of between) {
        const hasWon = outcome?.winners.includes(id) ?? false;
        const wins = (runs.get(id) ?? 0) + Number(hasWon);
        runs.set(id, hasWon ? wins : 0);
        const facts = { who: factionRef(id), wins, by: outcome?.winners.map(factionRef) };
        const phrase = say(hasWon ? 'lead.streak' : 'lead.streak-ended', facts);
        if (wins >= SHORTEST_STREAK) news.set(id, { phrase, weight: WEIGHT.streak + Math.min(wins, 10), about: [id] });
      }
    return news;
  });
});

export const streaks: Finder = (campaign, { number }) => [
  ...(streaksByRound(campaign)[indexOfRound(campaign.history, number)]?.values() ?? []),
];
