import { duesOf, type Due } from '../../engine/deadlines.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from './campaign.ts';

export const calendarAddress = ({ addresses }: Campaign): string => addresses.file('deadlines.ics');

/** A moment as the campaign's own clocks show it. */
export function timeInWords({ voice }: Campaign, at: Due['at']): string {
  const [day = '', time = ''] = at.toString().split('T');
  const zone = at.timeZone.slice(at.timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ');
  return voice.say('deadline.at', { day: voice.date(day), time: time.slice(0, 5), zone });
}

function currentDues({ history }: Campaign): Due[] {
  const { number, state } = history.latest;
  return state.status === 'finished' ? [] : duesOf(history, number);
}

export const deadlineLines = (campaign: Campaign): string[] =>
  currentDues(campaign).map(({ of, at }) => `${campaign.voice.say(`deadline.${of}`)}: ${timeInWords(campaign, at)}`);

/** When the round under way is due, with a link to the calendar. */
export function deadlineNotes(campaign: Campaign): Html[] {
  const { voice } = campaign;
  const notes = currentDues(campaign).map(
    ({ of, at }) =>
      html`<strong>${voice.say(`deadline.${of}`)}:</strong> <time datetime="${at.toAbsoluteString()}">${timeInWords(campaign, at)}</time>`,
  );
  const link = html`<a href="${calendarAddress(campaign)}">${voice.say('deadline.calendar')}</a>`;
  const { rules, latest, about } = campaign.history;
  // A build has no clock, so the page may show a deadline that has passed while a later stage still has time.
  const hasStages = !rules.takesUnlistedGames || rules.asksForOrders?.(latest.options);
  const grace = hasStages ? [html`${voice.say('deadline.patience', { hours: about.patience })}`] : [];
  return notes.length > 0 ? [...notes, ...grace, link] : [];
}
