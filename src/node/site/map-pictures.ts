import { readFile } from 'node:fs/promises';
import type { RoundHistory } from '../../engine/history.ts';
import { pathOf } from '../../model/addresses.ts';
import { onceEach } from '../../model/once.ts';
import type { CampaignMaps } from '../../pages/maps/campaign-maps.ts';
import { POSTER, posterOf } from '../../pages/maps/poster.ts';
import { scenesOf } from '../../pages/maps/scenes.ts';
import { emblemOf } from '../../pages/parts/chip.ts';
import type { Picture } from '../../stories/media.ts';
import { escapeHtml } from '../../words/html.ts';
import { fontsFor } from './map-fonts.ts';
import type { SiteFile } from './site-file.ts';
import { framesAmong, timeLapseOf } from './time-lapse.ts';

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

/** Sharp encodes on another thread. A heavy picture gets fewer colours, and with 16 even noise is light enough. */
async function previewPngOf(pixels: Buffer): Promise<Buffer> {
  const { sharp } = await import('../pictures/decode.ts');
  const picture = sharp(pixels, { raw: { ...POSTER, channels: 4 } }).removeAlpha();
  let png = await picture.png({ compressionLevel: 3 }).toBuffer();
  for (const colours of [256, 16])
    if (png.length >= MOST_BYTES)
      png = await picture.png({ palette: true, colours, dither: 0, effort: 1, compressionLevel: 6 }).toBuffer();
  return png;
}

/** The poster's own pictures go inside it, since it is drawn with no site round it. */
async function withPictures(maps: CampaignMaps, round: RoundHistory, poster: string): Promise<string> {
  const under = scenesOf(maps.campaign).pictureUnder(round);
  let svg = under ? poster.replace(`href="${escapeHtml(under.src)}"`, `href="${await embedded(under)}"`) : poster;
  for (const id of maps.campaign.history.factions.keys()) {
    const emblem = emblemOf(maps.campaign, id);
    if (emblem) svg = svg.replaceAll(`href="${escapeHtml(emblem.small)}"`, `href="${await embeddedEmblem(emblem)}"`);
  }
  return svg;
}

async function pngOf(maps: CampaignMaps, round: RoundHistory): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const whole = posterOf(maps, round);
  const { options, missing } = await fontsFor(whole);
  const poster = missing.length > 0 ? posterOf(maps, round, missing) : whole;
  const { pixels } = await renderAsync(await withPictures(maps, round, poster), options);
  return previewPngOf(pixels);
}

/**
 * Each round's map as a PNG, and a finished campaign's time-lapse. They are drawn on other threads, so ask for them
 * early. A draft has none.
 */
export function mapPictures(maps: CampaignMaps): SiteFile[] {
  const { history, site } = maps.campaign;
  const file = (address: string | undefined, content: () => Promise<Buffer>): SiteFile[] =>
    address ? [{ path: pathOf(site.base, address), content }] : [];
  const timeLapse = maps.timeLapseAddress();
  const frames = timeLapse ? framesAmong(history.rounds) : [];
  const frameOf = onceEach((round: RoundHistory) => pngOf(maps, round));
  return [
    ...history.rounds.flatMap((round) =>
      file(maps.pictureAddress(round.number), () => (frames.includes(round) ? frameOf(round) : pngOf(maps, round))),
    ),
    ...file(timeLapse, async () => timeLapseOf(await Promise.all(frames.map(frameOf)))),
  ];
}
