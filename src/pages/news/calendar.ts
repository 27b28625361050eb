import { duesOf } from '../../engine/deadlines.ts';
import type { History } from '../../engine/history.ts';
import type { Campaign } from '../parts/campaign.ts';

/** How far a campaign with no last round is planned. */
const ROUNDS_AHEAD = 6;

function roundsIn({ about, latest, deadlines }: History): number[] {
  const planned = about.length ?? Math.max(latest.number + ROUNDS_AHEAD, ...deadlines.keys());
  return Array.from({ length: latest.state.status === 'finished' ? latest.number : planned }, (_, index) => index + 1);
}

/** The deadlines, for a calendar to subscribe to. An event keeps its id when its time changes. */
export async function calendarOf({ title, history, voice, site, addresses }: Campaign): Promise<string> {
  const { default: ical } = await import('ical-generator');
  const url = site.origin ? site.origin + addresses.overview : null;
  const events = roundsIn(history).flatMap((round) =>
    duesOf(history, round).map(({ of, at }) => ({
      id: `${round}-${of}@${url ?? addresses.overview}`,
      summary: `${title} · ${voice.say('round.name', { round })} · ${voice.say(`deadline.${of}`)}`,
      start: at.toDate(),
      // Otherwise the library would read the clock.
      stamp: at.toDate(),
      url,
    })),
  );
  const prodId = { company: 'campaign-chronicle', product: 'deadlines' };
  return `${ical({ name: title, prodId, events }).toString()}\r\n`;
}
