import { readFile } from 'node:fs/promises';
import type { RoundHistory } from '../../engine/history.ts';
import { pathOf } from '../../model/addresses.ts';
import { onceEach } from '../../model/once.ts';
import type { CampaignMaps } from '../../pages/maps/campaign-maps.ts';
import { POSTER, posterOf } from '../../pages/maps/poster.ts';
import { emblemOf } from '../../pages/parts/chip.ts';
import type { Picture } from '../../stories/media.ts';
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
    const bytes = await (
      await open(await readFile(file))
    )
      .resize({ ...size, fit: 'inside' })
      .flatten({ background: 'white' })
      .jpeg()
      .toBuffer();
    return `data:image/jpeg;base64,${bytes.toString('base64')}`;
  });

const [embedded, embeddedEmblem] = [embedder(POSTER), embedder(EMBLEM)];

/** WhatsApp shows no preview of a link whose picture is heavier. */
const MOST_BYTES = 600_000;

/** A heavy picture gets fewer colours. With 16, even noise is light enough at a poster's size. */
async function fitForPreview(png: Buffer, colours = 256): Promise<Buffer> {
  if (png.length < MOST_BYTES) return png;
  const { default: sharp } = await import('sharp');
  const lighter = await sharp(png).png({ palette: true, colours, effort: 2 }).toBuffer();
  return colours > 16 ? fitForPreview(lighter, 16) : lighter;
}

async function pngOf(maps: CampaignMaps, round: RoundHistory): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const drawn = maps.forPicture(round);
  if (!drawn) throw new Error(`Round ${round.number} has no map`);
  let poster = posterOf(maps.campaign, round, drawn.map);
  const under = drawn.picture;
  if (under) poster = poster.replace(`href="${escapeHtml(under.src)}"`, `href="${await embedded(under)}"`);
  for (const id of maps.campaign.history.factions.keys()) {
    const emblem = emblemOf(maps.campaign, id);
    if (emblem)
      poster = poster.replaceAll(`href="${escapeHtml(emblem.small)}"`, `href="${await embeddedEmblem(emblem)}"`);
  }
  return fitForPreview((await renderAsync(poster, { font, logLevel: 'off' })).asPng());
}

/** Each round's map as a PNG. They are drawn on other threads, so ask for them early. A draft has none. */
export function mapPictures(maps: CampaignMaps): SiteFile[] {
  const { history, site } = maps.campaign;
  return history.rounds.flatMap((round) => {
    const address = maps.pictureAddress(round.number);
    return address ? [{ path: pathOf(site.base, address), content: () => pngOf(maps, round) }] : [];
  });
}
