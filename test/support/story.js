import sharp from 'sharp';
import { historyFor } from '../../src/engine/history-for.ts';
import { addressesOf } from '../../src/model/addresses.ts';
import { loadFolder } from '../../src/node/campaigns.ts';
import { publishedOf } from '../../src/node/site/media.ts';
import { campaignsOf } from '../../src/pages/parts/campaign.ts';
import { storyOf } from '../../src/pages/stories/story.ts';
import { frontMatter } from './campaign.js';
import { scratch } from './command.js';

export const setUp = (more = '', body = '') =>
  `---
title: Fen
rules: freeform
factions:
  herons: { name: The Grey Herons }
  otters: {}
map: { size: 2x2, hexes: { B2: { name: Old Weir } } }
${more}
---
${body}`;

/** A finished round whose body starts on line 4. */
export const round = (body) => frontMatter('battles: [{ at: A1, between: [herons, otters], winner: herons }]', body);

/** Files as a repository holds them. */
export const inRepository = (files, id = 'fen') =>
  Object.fromEntries(
    Object.entries({ 'campaign.md': setUp(), ...files }).map(([path, content]) => [`campaigns/${id}/${path}`, content]),
  );

export const plain = (width, height, background = 'teal') =>
  sharp({ create: { width, height, channels: 3, background } });

/** Reads a campaign, and tells the story in `file` as a site under /club/ would. */
export async function tell(files, { file = Object.keys(files)[0], level, beside = {} } = {}) {
  const loaded = await loadFolder(`${scratch({ ...inRepository(files), ...beside })}/campaigns/fen`, {
    viewers: ['public'],
  });
  const { diagnostics } = loaded;
  const faults = diagnostics.map(({ severity, code, line }) => `${severity} ${code} ${line}`);
  if (!loaded.replay.record) return { diagnostics, faults };
  const history = historyFor(loaded.replay, 'public');
  const published = publishedOf(loaded, history, addressesOf('/club/', 'fen'));
  const [campaign] = campaignsOf({
    base: '/club/',
    draft: true,
    campaigns: [{ id: 'fen', history, media: published.media }],
  });
  const text = [...history.rounds.flatMap(({ texts }) => texts), ...history.lore].find((each) => each.file === file);
  const story = text && storyOf(campaign, text, level);
  const html = story?.parts.map((part) => part.html ?? `[${part.kind}]`).join('');
  return { diagnostics, faults, story, html, campaign, ...published };
}

export const tellRound = (body, files = {}, options = {}) => tell({ 'rounds/1.md': round(body), ...files }, options);
