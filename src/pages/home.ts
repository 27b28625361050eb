import { messagesFor } from '../words/catalogue.ts';
import { html } from '../words/html.ts';
import { voiceOf } from '../words/voice.ts';
import type { Frame } from './frame.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { campaignsOf, type Campaign } from './parts/campaign.ts';
import { progressOf } from './parts/chapters.ts';
import { shield } from './parts/chip.ts';
import type { Site } from './parts/site.ts';
import { waitingSummary } from './parts/waiting.ts';
import { leadOf } from './standings.ts';

const MOST_SHIELDS = 12;

/** What all the campaigns agree on, if they do. */
function agreed<Value>(site: Site, valueOf: (campaign: Campaign) => Value): Value | undefined {
  const values = new Set(campaignsOf(site).map(valueOf));
  return values.size === 1 ? [...values][0] : undefined;
}

/** The frame of a page that belongs to no one campaign. */
export function siteFrame(site: Site, page: 'home' | 'missing'): Frame {
  const language = agreed(site, ({ voice }) => voice.language) ?? 'en';
  const { say } = voiceOf(language, messagesFor(language), () => undefined);
  const [title, description] = [say(`${page}.title`), say(`${page}.subtitle`)];
  return {
    base: site.base,
    language,
    theme: agreed(site, ({ history }) => history.about.theme) ?? 'plain',
    themes: campaignsOf(site).map(({ history }) => history.about.theme),
    stylesheet: agreed(site, ({ stylesheet }) => stylesheet),
    say,
    title,
    description,
    cover: { title, subtitle: html`${description}`, grand: true },
    nav: [],
    footer: page === 'home' ? [] : [{ href: site.base, label: say('nav.home') }],
    canonical: page === 'home' ? site.origin && site.origin + site.base : undefined,
  };
}

function volumeOf(campaign: Campaign) {
  const { title, history, voice, addresses } = campaign;
  const factions = Object.keys(history.latest.state.factions);
  return {
    title,
    href: addresses.overview,
    language: voice.language,
    theme: history.about.theme,
    rules: voice.has('rules.name') ? voice.say('rules.name') : undefined,
    progress: progressOf(campaign),
    lead: leadOf(campaign),
    waiting: waitingSummary(campaign),
    map: mapsOf(campaign).thumbnail(),
    shields: html`${factions.slice(0, MOST_SHIELDS).map((id) => shield(campaign, id))}`,
  };
}

export const homePage = (site: Site) => ({
  kind: 'home' as const,
  frame: siteFrame(site, 'home'),
  volumes: campaignsOf(site).map(volumeOf),
});

export const missingPage = (site: Site) => ({
  kind: 'missing' as const,
  frame: siteFrame(site, 'missing'),
  contents: campaignsOf(site).map((campaign) => ({
    href: campaign.addresses.overview,
    title: campaign.title,
    note: progressOf(campaign),
  })),
});
