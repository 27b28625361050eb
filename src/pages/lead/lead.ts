import type { RoundHistory } from '../../engine/history.ts';
import { groupBy, Groups } from '../../model/groups.ts';
import { onceEachPair } from '../../model/once.ts';
import type { Phrase } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import { sideOf, type Campaign } from '../parts/campaign.ts';
import { notableEvents } from './events.ts';
import { results, streaks, upsets } from './games.ts';
import { WEIGHT, type Finder, type Headline } from './headline.ts';
import { leaders } from './leaders.ts';
import { handovers } from './places.ts';
import { rosterNews } from './units.ts';

const FINDERS: readonly Finder[] = [notableEvents, leaders, handovers, rosterNews, upsets, streaks, results];
const MOST_SENTENCES = 5;
/** What a headline loses for each weightier one with the same message, so that a lead is not all of one kind. */
const REPEAT_COST = 11;

const byWeight = (a: Headline, b: Headline): number => b.weight - a.weight;

/** A round's headlines, and the same by whom they are about. That the leader stayed is no news by itself. */
const newsOf = onceEachPair((campaign: Campaign, round: RoundHistory) => {
  const found = round.number === 0 ? [] : FINDERS.flatMap((find) => find(campaign, round));
  const all = found.some(({ weight }) => weight > WEIGHT.sameLeader) ? found.sort(byWeight) : [];
  const about = new Groups<string, Headline>();
  for (const headline of all) for (const id of new Set(headline.about)) about.add(id, headline);
  return { all, about };
});

function pick(headlines: readonly Headline[]): Phrase[] {
  const distinct = [...groupBy(headlines, (headline) => headline.subject ?? headline).values()].flatMap(
    ([first]) => first ?? [],
  );
  return [...groupBy(distinct, ({ phrase }) => phrase.say).values()]
    .flatMap((alike) =>
      alike.map((headline, index) => ({ ...headline, weight: headline.weight - index * REPEAT_COST })),
    )
    .sort(byWeight)
    .slice(0, MOST_SENTENCES)
    .map(({ phrase }) => phrase);
}

/** What mattered in a round, in five sentences at most, the weightiest first. */
export const leadOf = (campaign: Campaign, round: RoundHistory | undefined): Phrase[] =>
  round ? pick(newsOf(campaign, round).all) : [];

/** The same for one faction and its side. */
export function leadFor(campaign: Campaign, round: RoundHistory, faction: string): Phrase[] {
  const { about } = newsOf(campaign, round);
  return pick([...about.of(faction), ...about.of(sideOf(campaign, faction)?.id ?? '')].sort(byWeight));
}

export const lastRoundWithNews = (campaign: Campaign): RoundHistory | undefined =>
  campaign.history.rounds.findLast((round) => newsOf(campaign, round).all.length > 0);

export const leadList = ({ voice }: Campaign, lead: readonly Phrase[]): Html | false =>
  lead.length > 0 && html`<ul class="lead">${lead.map((phrase) => html`<li>${voice.html(phrase)}</li>`)}</ul>`;

export const leadText = ({ voice }: Campaign, lead: readonly Phrase[]): string => lead.map(voice.text).join(' ');
