import { html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { contents, div, onward, page } from './layout.ts';
import { leadOf, leadText } from './lead/lead.ts';
import type { ContentsEntry, Page } from './page.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, progressOf, roundName } from './parts/chapters.ts';

/** How much of its lead a round shows in the list. */
const SENTENCES = 3;

export function contentsOf(campaign: Campaign): ContentsEntry[] {
  const { voice, addresses, history } = campaign;
  return chaptersOf(campaign).map(({ number, title, date, phase }, index, chapters) => {
    const isUnderWay = number === history.latest.number && history.latest.state.status === 'waiting';
    return {
      href: addresses.round(number),
      numeral: number > 0 && number <= history.latest.number ? String(number) : '',
      title: (number > 0 ? title : undefined) ?? roundName(campaign, number),
      note: isUnderWay ? voice.say('round.under-way') : date && voice.date(date),
      phase: phase === chapters[index - 1]?.phase ? undefined : phase,
    };
  });
}

/** Every round with what mattered in it, the latest first. */
export function roundsPage(campaign: Campaign): Page {
  const { voice, addresses, history } = campaign;
  const chapters = chaptersOf(campaign);
  const entries = contentsOf(campaign).map((entry, index) => {
    const { phase } = chapters[index] ?? {};
    const lead = leadText(campaign, leadOf(campaign, history.rounds[index]).slice(0, SENTENCES));
    return { ...entry, lead, phase: phase === chapters[index + 1]?.phase ? undefined : phase };
  });
  const cover = { title: voice.say('nav.rounds'), kicker: html`${progressOf(campaign)}` };
  return page(
    frameOf(campaign, { address: addresses.rounds, cover, searchable: false }),
    div('column rounds', contents(entries.reverse()), onward(addresses.book, voice.say('book.offer'))),
  );
}
