import type { Chapter } from '../engine/history.ts';
import { say } from '../model/phrase.ts';
import { html, type Html } from '../words/html.ts';
import { frameOf } from './frame.ts';
import {
  articleList,
  box,
  contents,
  div,
  heading,
  onward,
  page,
  paragraph,
  section,
  spreadUnder,
  UNSEARCHED,
  type Parts,
} from './layout.ts';
import { lastRoundWithNews, leadList, leadOf } from './lead/lead.ts';
import { leagueOverview, titlesSection } from './league/fixtures-page.ts';
import { leagueSheets } from './league/league.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { ownFaction } from './own-faction.ts';
import type { Page } from './page.ts';
import { panelOf } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { chaptersOf, progressOf, roundName, roundTitle } from './parts/chapters.ts';
import { chip, holderRef } from './parts/chip.ts';
import { hasBody } from './parts/event-index.ts';
import { standingsOf } from './parts/standings.ts';
import { waitingOf, waitingSummary } from './parts/waiting.ts';
import { contentsOf } from './rounds.ts';
import { recordList } from './sections.ts';
import { articlesOf } from './stories/articles.ts';

const storiesIn = ({ texts }: Chapter) => texts.filter((text) => text.kind === 'story' && hasBody(text));

/** Who won, once the campaign is over. */
export function victoryOf(campaign: Campaign): Html | undefined {
  const { status, winners } = campaign.history.latest.state;
  const victors = winners.map((id) => holderRef(campaign, id));
  return status === 'finished' ? campaign.voice.html(say('status.victory', { victors })) : undefined;
}

/** A taste of a round's page, with a link to the rest. `label` is the message above it. */
function teaser(campaign: Campaign, label: string, round: number, title: string | undefined, parts: Parts): Parts {
  const { voice, addresses } = campaign;
  const name = roundName(campaign, round);
  return box(
    'section',
    UNSEARCHED,
    paragraph(`${voice.say(label)} · ${name}`, 'kicker centred'),
    heading(2, title ?? name),
    parts,
    onward(addresses.round(round), voice.say('overview.read')),
  );
}

/** The lead of the last round that had any news. */
function latestNews(campaign: Campaign): Parts {
  const round = lastRoundWithNews(campaign);
  if (!round) return undefined;
  const lead = leadList(campaign, leadOf(campaign, round));
  return teaser(campaign, 'overview.latest', round.number, roundTitle(campaign, round), lead);
}

function latestStory(campaign: Campaign): Parts {
  const chapter = chaptersOf(campaign).findLast((each) => each.number > 0 && storiesIn(each).length > 0);
  if (!chapter) return undefined;
  const { number, title } = chapter;
  const story = articlesOf(campaign, storiesIn(chapter).slice(0, 1), 3, { title });
  return teaser(campaign, 'overview.story', number, title, articleList(story, true));
}

function victorsSection(campaign: Campaign): Parts {
  const { winners } = campaign.history.latest.state;
  const title = heading(2, campaign.voice.say('overview.victors', { count: winners.length }));
  return box(
    'section',
    { class: 'victors' },
    title,
    winners.map((id) => paragraph(chip(campaign, holderRef(campaign, id)))),
  );
}

export function overviewPage(campaign: Campaign): Page {
  const { history, voice, addresses, title } = campaign;
  const isOver = history.latest.state.status === 'finished';
  const opening = history.rounds[0]?.texts.filter(({ kind }) => kind === 'introduction') ?? [];
  const introduction = articlesOf(campaign, opening, 3, { title });
  const summary = waitingSummary(campaign);
  const cover = {
    title,
    grand: true,
    kicker: html`${progressOf(campaign)}`,
    subtitle: victoryOf(campaign) ?? (summary === undefined ? undefined : html`<a href="#waiting">${summary}</a>`),
  };
  const table = standingsOf(campaign, undefined, { brief: true });
  const waiting = waitingOf(campaign);
  return page(
    frameOf(campaign, {
      address: addresses.overview,
      cover,
      description: introduction[0]?.story.summary,
      sheets: ['appendix', ...leagueSheets(campaign)],
    }),
    spreadUnder(
      [ownFaction(campaign), latestNews(campaign)],
      mapsOf(campaign).withSlider(),
      isOver && victorsSection(campaign),
      leagueOverview(campaign),
      section(voice.say('nav.standings'), [
        { kind: 'standings', table },
        onward(addresses.standings, voice.say('overview.table')),
      ]),
      waiting && { kind: 'waiting', waiting },
      titlesSection(campaign),
      panelOf(campaign, { kind: 'overview' }),
      isOver && section(voice.say('overview.records'), recordList(campaign)),
    ),
    div(
      'column',
      latestStory(campaign),
      section(voice.say('overview.introduction'), articleList(introduction, true)),
      section(
        voice.say('overview.contents'),
        [contents(contentsOf(campaign)), onward(addresses.book, voice.say('book.offer'))],
        { id: 'contents' },
      ),
    ),
  );
}
