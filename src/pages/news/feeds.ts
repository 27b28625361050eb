import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { roundNumbered, type Chapter } from '../../engine/history.ts';
import { html } from '../../words/html.ts';
import type { Campaign } from '../parts/campaign.ts';
import { chaptersOf, roundName } from '../parts/chapters.ts';
import { hasBody } from '../parts/event-index.ts';
import type { Site } from '../parts/site.ts';
import { storyOf } from '../stories/story.ts';
import { sentencesFor } from './lines.ts';

const MOST_ITEMS = 30;
const MOST_NEWS = 20;
const NEWS = new Set(['finished', 'battle', 'owner', 'unit-dead', 'unit-captured']);

const whole = ({ origin = '' }: Site, address: string): string => origin + address;

// The library leaves `]]>` as it is, though XML forbids it in text.
const documentOf = (top: ReturnType<typeof x>): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${toXml(top, { closeEmptyElements: true }).replaceAll(']]>', ']]&gt;')}\n`;

function descriptionOf(campaign: Campaign, { number, texts }: Chapter, link: string): string {
  const { history, voice } = campaign;
  const story = texts.find((text) => text.kind !== 'dispatch' && text.kind !== 'report' && hasBody(text));
  const events = number === 0 ? [] : (roundNumbered(history, number)?.events ?? []);
  const news = sentencesFor(campaign, events.filter(({ type }) => NEWS.has(type)).slice(-MOST_NEWS));
  return html`${story && html`<p>${storyOf(campaign, story).summary}</p>`}${news.length > 0 && html`<ul>${news.map((line) => html`<li>${line}</li>`)}</ul>`}<p><a href="${link}">${voice.say('feed.more')}</a></p>`
    .html;
}

function itemOf(campaign: Campaign, chapter: Chapter) {
  const { site, addresses, history, voice } = campaign;
  const { number, title, date } = chapter;
  const link = whole(site, addresses.round(number));
  const isWaiting = roundNumbered(history, number)?.state.status === 'waiting';
  const round = [roundName(campaign, number), title].filter(Boolean).join(': ');
  return x('item', [
    x('title', isWaiting ? voice.say('feed.under-way', { round }) : round),
    x('link', link),
    // A round is news twice: when it opens, and when it is over.
    x('guid', { isPermaLink: 'false' }, `${link}#${isWaiting ? 'opened' : 'over'}`),
    date === undefined ? undefined : x('pubDate', new Date(`${date}T12:00Z`).toUTCString()),
    x('description', descriptionOf(campaign, chapter, link)),
  ]);
}

/** RSS, since Atom wants a date for every entry, and a round need not have one. */
export function feedOf(campaign: Campaign): string {
  const { site, addresses, voice, title } = campaign;
  const chapters = chaptersOf(campaign).slice(-MOST_ITEMS).reverse();
  const channel = x('channel', [
    x('title', title),
    x('link', whole(site, addresses.overview)),
    x('description', voice.say('feed.about')),
    x('language', voice.language),
    x('atom:link', { rel: 'self', type: 'application/rss+xml', href: whole(site, addresses.feed) }),
    ...chapters.map((chapter) => itemOf(campaign, chapter)),
  ]);
  return documentOf(x('rss', { version: '2.0', 'xmlns:atom': 'http://www.w3.org/2005/Atom' }, [channel]));
}

/** `paths` are within the site's folder. */
export function sitemapOf(site: Site, paths: readonly string[]): string {
  const urls = paths.map((path) => x('url', [x('loc', whole(site, site.base + encodeURI(path)))]));
  return documentOf(x('urlset', { xmlns: 'http://www.sitemaps.org/schemas/sitemap/0.9' }, urls));
}
