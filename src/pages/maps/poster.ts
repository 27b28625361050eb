import type { RoundHistory } from '../../engine/history.ts';
import { collate } from '../../map/drawn-map.ts';
import type { Layer } from '../../map/layers.ts';
import { clipped, fitted } from '../../map/lettering.ts';
import { markupOfLayers, viewBoxOf } from '../../map/markup.ts';
import { motifOf } from '../../map/patterns.ts';
import { tag, text, TONE } from '../../map/svg.ts';
import { withTones } from '../../map/tones.ts';
import { factionRef } from '../../model/phrase.ts';
import type { Region } from '../../model/scene.ts';
import type { Campaign } from '../parts/campaign.ts';
import { figureOf } from '../parts/standings.ts';
import { tablesOf, type Table } from '../parts/tables.ts';
import type { CampaignMaps } from './campaign-maps.ts';

export const POSTER = { width: 1200, height: 630 } as const;

const PANEL = 400;
const PAD = 44;
const ROW = 33;
const MOST_ROWS = 8;
/** Below this many pixels to a unit, lettering is only specks, and is slow to set. */
const SMALLEST_LETTERED = 0.6;
const FINE_PRINT: readonly Layer[] = ['codes', 'labels', 'terrain'];
/** The picture's font is narrower than those that `fitted` allows for. */
const NARROW = 1.22;

/** The first of some texts whose letters the fonts all have. */
type Legible = (...texts: (string | undefined)[]) => string | undefined;

/** The top of each table, under its division's name where there are several and room for that. */
function rowsOf(campaign: Campaign, round: RoundHistory, most: number): { table: Table; id?: string }[] {
  const tables = tablesOf(campaign, round).filter(({ of, ranked }) => of === 'faction' && ranked.size > 0);
  const each = Math.max(1, Math.floor(most / tables.length));
  const rows = tables.flatMap((table) => {
    const heading = tables.length > 1 && each > 1 ? [{ table }] : [];
    return [...heading, ...Array.from(table.ranked.keys(), (id) => ({ table, id }))].slice(0, each);
  });
  return rows.slice(0, most);
}

/** Those that lead, with the figure that ranks them. */
function leaders(campaign: Campaign, round: RoundHistory, room: number, legible: Legible): string {
  const { palette, voice } = campaign;
  const rows = rowsOf(campaign, round, Math.min(MOST_ROWS, Math.floor(room / ROW)));
  const lines = rows.map(({ table: { division, asOf, ranking }, id }, index) => {
    const y = POSTER.height - PAD - (rows.length - 1 - index) * ROW;
    if (id === undefined)
      return text(clipped(legible(division?.name, division?.id) ?? '', 12 * NARROW), { x: PAD, y, fill: TONE.soft });
    const score = figureOf(asOf, factionRef(id), ranking[0]?.key ?? '');
    const livery = palette.get(id);
    const motif = livery && tag('path', { d: motifOf(livery), fill: 'none', stroke: livery.ink, opacity: 0.6 });
    return (
      tag(
        'svg',
        { x: PAD, y: y - 18, width: 20, height: 20, viewBox: '0 0 10 10' },
        tag('path', { d: 'M0 0h10v10H0', fill: livery?.colour }) + (motif ?? ''),
      ) +
      text(clipped(legible(voice.text(factionRef(id)), id) ?? '', 10 * NARROW), { x: PAD + 32, y }) +
      (score === undefined ? '' : text(voice.number(score), { x: PANEL - 24, y, 'text-anchor': 'end' }))
    );
  });
  return tag('g', { 'font-size': 23, fill: TONE.ink }, lines.join(''));
}

function panel(campaign: Campaign, round: RoundHistory, legible: Legible): string {
  let y = PAD - 6;
  function block(words: string, size: number, lines: number, fill: string): string {
    const set = fitted(words, { width: (PANEL - PAD - 20) * NARROW, lines, size });
    const markup = set.lines.map((line) =>
      text(line, { x: PAD, y: (y += set.size * 1.08), 'font-size': set.size, fill }),
    );
    y += 14;
    return markup.join('');
  }
  const name = campaign.voice.say('map.still', { round: round.number });
  const title = legible(round.title) ?? name;
  const heading =
    block(legible(campaign.title, campaign.id) ?? '', 27, 2, TONE.soft) +
    block(title, 54, 3, TONE.ink) +
    (title !== name ? block(name, 27, 1, TONE.alarm) : '');
  const rule = tag('rect', { x: PAD, y: y + 8, width: 64, height: 4, fill: TONE.alarm });
  const ground = tag('rect', { width: PANEL, height: POSTER.height, fill: TONE.land });
  return ground + heading + rule + leaders(campaign, round, POSTER.height - PAD - y - 20, legible);
}

/**
 * A round's map beside its title and leaders, as an SVG document that needs no style sheet. A name with a letter that
 * is `missing` from the fonts gives way to its code, and any other missing sign is left out.
 */
export function posterOf(maps: CampaignMaps, round: RoundHistory, missing: readonly string[] = []): string {
  const { campaign } = maps;
  const letters = missing.filter((sign) => /\p{L}/u.test(sign));
  const legible: Legible = (...texts) => texts.find((each) => each && !letters.some((letter) => each.includes(letter)));
  function relabel(region: Region, index: number): Region {
    const name = letters.length > 0 && campaign.voice.text(region.label ?? null);
    return !name || legible(name) ? region : { ...region, label: legible(region.code, region.id) ?? `#${index + 1}` };
  }
  const map = maps.forPicture(round, relabel);
  if (!map) throw new Error(`Round ${round.number} has no map`);
  const space = { x: PANEL + 14, y: 14, width: POSTER.width - PANEL - 28, height: POSTER.height - 28 };
  const scale = Math.min(space.width / map.frame.width, space.height / map.frame.height);
  const wanted = (layer: Layer): boolean => scale >= SMALLEST_LETTERED || !FINE_PRINT.includes(layer);
  const layers = collate({ ...map, parts: map.parts.filter(({ layer }) => wanted(layer)) });
  const board = tag(
    'svg',
    { ...space, viewBox: viewBoxOf(map.frame), overflow: 'visible' },
    markupOfLayers(layers, map.prefix),
  );
  const drawn = tag('rect', { ...POSTER, fill: TONE.back }) + board + panel(campaign, round, legible);
  const whole = missing.reduce((svg, sign) => svg.replaceAll(sign, ''), drawn);
  const svg = tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...POSTER }, whole);
  return withTones(svg, campaign.history.about.theme, map.backdrop);
}
