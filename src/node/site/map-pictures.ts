import { readFile } from 'node:fs/promises';
import type { RoundHistory } from '../../engine/history.ts';
import type { Atlas } from '../../map/atlas.ts';
import { CARD, cardOf } from '../../map/card.ts';
import { onceEach } from '../../model/once.ts';
import { pathOf } from '../../pages/parts/addresses.ts';
import { emblemOf } from '../../pages/parts/chip.ts';
import type { Picture } from '../../stories/show/media.ts';
import { escapeHtml } from '../../words/html.ts';
import { compiledFile, MAP_FONT } from '../compiled.ts';
import type { SiteFile } from './site-file.ts';

// With no system fonts, every machine draws the same bytes.
const font = {
  loadSystemFonts: false,
  fontFiles: [compiledFile(MAP_FONT)],
  defaultFontFamily: 'Barlow Semi Condensed',
};

const EMBLEM = { width: 96, height: 96 };

const embedder = (size: typeof EMBLEM) =>
  onceEach(async ({ file }: Picture): Promise<string> => {
    const { open } = await import('../pictures/decode.ts');
    const bytes = await open(await readFile(file))
      .resize({ ...size, fit: 'inside' })
      .flatten({ background: 'white' })
      .jpeg()
      .toBuffer();
    return `data:image/jpeg;base64,${bytes.toString('base64')}`;
  });

const [embedded, embeddedEmblem] = [embedder(CARD), embedder(EMBLEM)];

async function pngOf(atlas: Atlas, round: RoundHistory): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const sheet = atlas.sheetOf(round);
  if (!sheet) throw new Error(`Round ${round.number} has no map`);
  let card = cardOf(atlas.campaign, round, sheet);
  const under = atlas.pictureUnder(round);
  if (under) card = card.replace(`href="${escapeHtml(under.src)}"`, `href="${await embedded(under)}"`);
  for (const id of atlas.campaign.history.factions.keys()) {
    const emblem = emblemOf(atlas.campaign, id);
    if (emblem) card = card.replaceAll(`href="${escapeHtml(emblem.small)}"`, `href="${await embeddedEmblem(emblem)}"`);
  }
  return (await renderAsync(card, { font, logLevel: 'off' })).asPng();
}

/** Each round's map as a PNG. They are drawn on other threads, so ask for them early. A draft has none. */
export function mapPictures(atlas: Atlas): SiteFile[] {
  const { history, site } = atlas.campaign;
  return history.rounds.flatMap((round) => {
    const address = atlas.pictureAddress(round.number);
    return address ? [{ path: pathOf(site.base, address), content: () => pngOf(atlas, round) }] : [];
  });
}
