import { toId } from '../model/id.ts';
import { html, trusted } from '../words/html.ts';
import { frameOf, type Frame } from './frame.ts';
import { siteFrame } from './home.ts';
import { page } from './layout.ts';
import type { Page } from './page.ts';
import { campaignsOf } from './parts/campaign.ts';
import type { Site } from './parts/site.ts';

/** A page that a club has written in its own Astro project. */
export interface OwnPage {
  readonly title: string;
  readonly description?: string | undefined;
  readonly campaign?: string | undefined;
  readonly address: string;
  /** Markup, which the club's own code has made. */
  readonly body: string;
}

function frameFor(site: Site, { title, description, campaign: typed, address }: OwnPage): Frame {
  if (typed === undefined) {
    const frame = siteFrame(site, 'missing');
    return { ...frame, title, description: description ?? title, cover: { title } };
  }
  const campaign = campaignsOf(site).find(({ id }) => id === toId(typed));
  if (!campaign)
    throw new Error(`The page ${address} names the campaign "${typed}", but none has a folder of that name.`);
  return frameOf(campaign, { address, cover: { title }, description });
}

export const ownPage = (site: Site, own: OwnPage): Page =>
  page(frameFor(site, own), html`<article class="column article story">${trusted(own.body)}</article>`);
