import type { Chapter } from '../../engine/history.ts';
import { onceEach, onceEachWith } from '../../model/once.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';

/** Every round that has a page: the prologue, the rounds played and the epilogues. */
export const chaptersOf = onceEach(({ history }: Campaign): readonly Chapter[] => [
  ...history.rounds,
  ...history.epilogues,
]);

/** "Prologue", "Round 3" or "Epilogue". */
export function roundName({ voice, history }: Campaign, round: number): string {
  if (round === 0) return voice.say('round.prologue');
  return round > history.latest.number ? voice.say('round.epilogue') : voice.say('round.name', { round });
}

/** A round's own title, if it says more than its name. */
export const roundTitle = (campaign: Campaign, { number, title }: Chapter): string | undefined =>
  number === 0 || title === roundName(campaign, number) ? undefined : title;

export const roundLink = onceEachWith(
  (campaign: Campaign, round: number): Html =>
    html`<a href="${campaign.addresses.round(round)}">${roundName(campaign, round)}</a>`,
);

/** How far the campaign has got, in a few words. */
export function progressOf({ voice, history: { latest, about } }: Campaign): string {
  if (latest.state.status === 'finished') return voice.say('status.finished', { round: latest.number });
  if (latest.number === 0) return voice.say('status.mustering');
  return voice.say('status.round', { round: latest.number, length: about.length });
}
