import type { Asked, RoundHistory } from '../../engine/history.ts';
import type { Event } from '../../model/event.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';
import { roundName } from '../parts/chapters.ts';
import { holderRef } from '../parts/chip.ts';
import { sentenceOf } from '../parts/sentences.ts';
import { waitingNotes } from '../parts/waiting.ts';

/** Events as plain sentences. Those that the rule set silences are left out. */
export const sentencesFor = (campaign: Campaign, events: readonly Event[]): string[] =>
  events.map((event) => campaign.voice.text(sentenceOf(campaign, event))).filter(Boolean);

export function roundHeading(campaign: Campaign, { number, title }: RoundHistory): string {
  const name = roundName(campaign, number);
  return title === undefined ? name : `${name}: ${title}`;
}

/** A game that goes by a name of its own is followed by its players. */
function titleOf({ voice }: Campaign, { title, slot }: Asked): string {
  const text = voice.text(title);
  const players = slot.kind === 'battle' ? slot.between.map(factionRef) : [];
  const namesThem = players.every((who) => text.includes(voice.text(who)));
  return namesThem ? text : voice.say('form.orders', { stage: text, who: players });
}

/** What the campaign waits for, a line to each thing. All who owe the same thing share one. */
export function awaitedLines(campaign: Campaign): string[] {
  const { history, voice } = campaign;
  if (history.latest.state.status === 'finished') return [];
  const lines = Array.from(
    groupBy(history.pending, (asked) => titleOf(campaign, asked)),
    ([title, questions]) => {
      const who = questions.flatMap(({ by }) => (by === undefined ? [] : [holderRef(campaign, by)]));
      return who.length > 0 ? voice.text(say('form.orders', { stage: title, who })) : title;
    },
  );
  return [...lines, ...waitingNotes(campaign).map((note) => voice.text(note))];
}
