import type { Chapter } from '../engine/history.ts';
import { say } from '../model/phrase.ts';
import { html, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { panelOf } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, progressOf, roundName } from './parts/chapters.ts';
import { chip, holderRef } from './parts/chip.ts';
import { hasBody } from './parts/event-index.ts';
import { recordsOf } from './parts/records.ts';
import { standingsOf } from './parts/standings.ts';
import { waitingOf, waitingSummary } from './parts/waiting.ts';
import { talesOf } from './stories/articles.ts';

const storiesIn = ({ texts }: Chapter) => texts.filter((text) => text.kind === 'story' && hasBody(text));

/** Who won, once the campaign is over. */
export function verdictOf(campaign: Campaign): Html | undefined {
  const { status, winners } = campaign.history.latest.state;
  const victors = winners.map((id) => holderRef(campaign, id));
  return status === 'finished' ? campaign.voice.html(say('status.victory', { victors })) : undefined;
}

/** The table of contents. An entry has a `phase` where a new one starts. */
export function contentsOf(campaign: Campaign) {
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

function latestStoryOf(campaign: Campaign) {
  const chapter = chaptersOf(campaign).findLast((each) => each.number > 0 && storiesIn(each).length > 0);
  if (!chapter) return undefined;
  const name = roundName(campaign, chapter.number);
  return {
    name,
    title: chapter.title ?? name,
    href: campaign.addresses.round(chapter.number),
    tales: talesOf(campaign, storiesIn(chapter).slice(0, 1), 3, { title: chapter.title }),
  };
}

export function overviewPage(campaign: Campaign) {
  const { history, voice, addresses, title } = campaign;
  const { status, winners } = history.latest.state;
  const opening = history.rounds[0]?.texts.filter(({ kind }) => kind === 'introduction') ?? [];
  const introduction = talesOf(campaign, opening, 3, { title });
  const summary = waitingSummary(campaign);
  const cover = {
    title,
    grand: true,
    kicker: html`${progressOf(campaign)}`,
    subtitle: verdictOf(campaign) ?? (summary === undefined ? undefined : html`<a href="#waiting">${summary}</a>`),
  };
  const description = introduction[0]?.story.summary;
  return {
    kind: 'overview' as const,
    frame: frameOf(campaign, { address: addresses.overview, cover, description }),
    map: mapsOf(campaign).withSlider(),
    standings: standingsOf(campaign, undefined, { brief: true }),
    fullStandings: addresses.standings,
    waiting: waitingOf(campaign),
    ending:
      status === 'finished'
        ? {
            heading: voice.say('overview.victors', { count: winners.length }),
            victors: winners.map((id) => chip(campaign, holderRef(campaign, id))),
            records: recordsOf(campaign),
          }
        : undefined,
    panel: panelOf(campaign, { kind: 'overview' }),
    latest: latestStoryOf(campaign),
    contents: contentsOf(campaign),
    introduction,
  };
}
