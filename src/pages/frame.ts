import type { Theme } from '../model/entities.ts';
import { onceEach } from '../model/once.ts';
import type { Html } from '../words/html.ts';
import type { Voice } from '../words/voice.ts';
import { fixturesAddress, hasFixtures } from './league/league.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import type { Link } from './parts/battles.ts';
import type { Campaign } from './parts/campaign.ts';
import { formsAddress } from './parts/forms.ts';

/** The head of a page. */
export interface Cover {
  readonly title: string;
  readonly kicker?: Html | undefined;
  readonly subtitle?: Html | undefined;
  /** A faction's or side's shield, and the style that lends its colour. */
  readonly crest?: { readonly shield: Html; readonly style: string } | undefined;
  /** Set on a title page. */
  readonly grand?: boolean;
}

/** A stylesheet that only some pages need. The appendix has all that a round's page does without. */
export type Stylesheet = 'appendix' | 'panels' | 'story' | 'forms' | 'editor' | 'briefing' | 'book' | 'league';

/** What surrounds every page. */
export interface Frame {
  readonly base: string;
  readonly language: string;
  readonly theme: Theme;
  /** The themes that the page shows besides its own. */
  readonly themes?: readonly Theme[];
  readonly labels: { readonly skip: string; readonly nav: string; readonly made: string };
  readonly sheets: readonly Stylesheet[];
  readonly title: string;
  readonly description: string;
  readonly cover: Cover;
  readonly masthead?: Link | undefined;
  readonly nav: readonly (Link & { readonly current: 'page' | 'true' | undefined })[];
  readonly footer: readonly Link[];
  readonly credit?: string | undefined;
  readonly canonical?: string | undefined;
  /** The picture for a link's preview. */
  readonly image?: string | undefined;
  /** Its content security policy. */
  readonly policy?: string;
  readonly feed?: string | undefined;
  readonly stylesheet?: string | undefined;
  /** The campaign under which search finds the page, if it should. */
  readonly searchUnder?: string | undefined;
}

interface FrameOptions {
  readonly address: string;
  readonly cover: Cover;
  /** The entry of the navigation that it belongs under. */
  readonly section?: 'overview' | 'rounds' | 'standings' | 'battles' | 'rules' | 'search';
  /** For the browser's tab and for search, where the cover's would not do. */
  readonly title?: string;
  readonly description?: string | undefined;
  /** The round whose map is its preview. By default, the latest. */
  readonly round?: number;
  readonly searchable?: boolean;
  readonly sheets?: readonly Stylesheet[];
}

export function frameLabels({ say }: Voice): Frame['labels'] {
  return { skip: say('site.skip'), nav: say('nav.label'), made: say('site.made') };
}

const commonOf = onceEach((campaign: Campaign) => {
  const { site, history, voice, addresses, stylesheet } = campaign;
  const link = (key: string, href: string) => ({ key, href, label: voice.say(`nav.${key}`) });
  return {
    base: site.base,
    language: voice.language,
    theme: history.about.theme,
    labels: frameLabels(voice),
    feed: addresses.feed,
    stylesheet,
    credit: voice.has('rules.credit') ? voice.say('rules.credit') : undefined,
    links: [
      link('overview', addresses.overview),
      link('rounds', addresses.rounds),
      link('standings', addresses.standings),
      ...(hasFixtures(campaign) ? [link('fixtures', fixturesAddress(campaign))] : []),
      link('battles', addresses.battles),
      link('rules', addresses.rules),
      link('search', addresses.search),
    ],
    footer: [
      link('home', addresses.home),
      link('forms', formsAddress(campaign)),
      link('book', addresses.book),
      link('feed', addresses.feed),
      link('state', addresses.state),
    ],
  };
});

export function frameOf(campaign: Campaign, options: FrameOptions): Frame {
  const { site, history, voice, addresses } = campaign;
  const { address, cover, section, title = cover.title, round = history.latest.number, searchable = true } = options;
  const { links, ...common } = commonOf(campaign);
  const picture = mapsOf(campaign).pictureAddress(round);
  const isOverview = address === addresses.overview;
  return {
    ...common,
    title: isOverview ? title : `${title} · ${campaign.title}`,
    description: options.description || voice.say('site.description', { campaign: campaign.title }),
    cover,
    sheets: options.sheets ?? ['appendix'],
    masthead: isOverview
      ? { href: addresses.home, label: voice.say('nav.home') }
      : { href: addresses.overview, label: campaign.title },
    nav: links.map(({ key, href, label }) => ({
      href,
      label,
      current: href === address ? 'page' : key === section ? 'true' : undefined,
    })),
    canonical: site.origin && site.origin + address,
    image: picture && (site.origin ?? '') + picture,
    searchUnder: searchable ? campaign.id : undefined,
  };
}
