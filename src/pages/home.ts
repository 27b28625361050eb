import { messagesFor } from '../words/catalogue.ts';
import { html } from '../words/html.ts';
import { voiceOf, type Voice } from '../words/voice.ts';
import { frameLabels, type Frame } from './frame.ts';
import { contents, div, page, section } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { CampaignCard, Page } from './page.ts';
import { campaignsOf, type Campaign } from './parts/campaign.ts';
import { progressOf } from './parts/chapters.ts';
import { shield } from './parts/chip.ts';
import { START_PATH, type Site } from './parts/site.ts';
import { waitingSummary } from './parts/waiting.ts';
import { leaderLine } from './standings.ts';

const MOST_SHIELDS = 12;

/** What all the campaigns agree on, if they do. */
function agreed<Value>(site: Site, valueOf: (campaign: Campaign) => Value): Value | undefined {
  const values = new Set(campaignsOf(site).map(valueOf));
  return values.size === 1 ? [...values][0] : undefined;
}

/** A campaign's, if all are in one language. */
function siteVoice(site: Site): Voice {
  const shared = agreed(site, ({ voice }) => voice.language) && campaignsOf(site)[0]?.voice;
  return shared || voiceOf('en', messagesFor('en'), () => undefined);
}

/** The frame of a page that belongs to no one campaign. */
export function siteFrame(site: Site, kind: 'home' | 'missing'): Frame {
  const voice = siteVoice(site);
  const [title, description] = [voice.say(`${kind}.title`), voice.say(`${kind}.subtitle`)];
  return {
    base: site.base,
    language: voice.language,
    theme: agreed(site, ({ history }) => history.about.theme) ?? 'plain',
    themes: campaignsOf(site).map(({ history }) => history.about.theme),
    stylesheet: agreed(site, ({ stylesheet }) => stylesheet),
    labels: frameLabels(voice),
    sheets: ['appendix'],
    title,
    description,
    cover: { title, subtitle: html`${description}`, grand: true },
    nav: [],
    footer: kind === 'home' ? [] : [{ href: site.base, label: voice.say('nav.home') }],
    canonical: kind === 'home' ? site.origin && site.origin + site.base : undefined,
  };
}

function cardOf(campaign: Campaign, { theme }: Frame): CampaignCard {
  const { title, history, voice, addresses } = campaign;
  const factions = Object.keys(history.latest.state.factions);
  return {
    title,
    href: addresses.overview,
    language: voice.language,
    theme: history.about.theme === theme ? undefined : history.about.theme,
    rules: voice.has('rules.name') ? voice.say('rules.name') : undefined,
    progress: progressOf(campaign),
    lead: leaderLine(campaign),
    waiting: waitingSummary(campaign),
    map: mapsOf(campaign).thumbnail(),
    shields: html`${factions.slice(0, MOST_SHIELDS).map((id) => shield(campaign, id))}`,
  };
}

export function homePage(site: Site): Page {
  const frame = siteFrame(site, 'home');
  const start =
    site.start &&
    html`<p class="centred" lang="en"><a class="button" href="${site.base}${START_PATH}">Start a campaign</a></p>`;
  return page(frame, start, { kind: 'campaigns', cards: campaignsOf(site).map((campaign) => cardOf(campaign, frame)) });
}

export function missingPage(site: Site): Page {
  const entries = campaignsOf(site).map((campaign) => ({
    href: campaign.addresses.overview,
    title: campaign.title,
    note: progressOf(campaign),
  }));
  return page(
    siteFrame(site, 'missing'),
    div('column', section(siteVoice(site).say('missing.heading'), contents(entries))),
  );
}
