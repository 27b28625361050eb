import { hexbin } from 'd3-hexbin';
import { HEX_RADIUS } from '../boards/hex.ts';
import { isRef, placeRef, say, type Fact } from '../model/phrase.ts';
import type { Arrow, Marker, Region } from '../model/scene.ts';
import { escapeHtml } from '../words/html.ts';
import { happeningsAt, type Canvas } from './canvas.ts';
import { holderOf } from './context.ts';
import { define, put, reused } from './drawn-map.ts';
import { groundPiece } from './ground-file.ts';
import { borderOf } from './outlines.ts';
import { short, tag, whole } from './svg.ts';
import { claimOf } from './territories.ts';

/** Path data for a pointy-topped hexagon round the origin. */
export const hexagon = (radius: number): string =>
  hexbin()
    .hexagon(radius)
    .replace(/-?[\d.]+(?:e-?\d+)?/g, (number) => String(short(Number(number))));

const HEX_TARGET = hexagon(HEX_RADIUS - 1);

function target({ map, options: { ground } }: Canvas, region: Region): string {
  const { shape } = region;
  const shared = ground && groundPiece(ground, ground.outlines?.get(region.id) ?? '');
  if (shared) return shared;
  const claim = claimOf(region);
  if (claim.kind === 'circle')
    return reused(map, `h${claim.radius}`, claim.centre, () => tag('circle', { r: claim.radius }));
  if (shape.kind !== 'hex') return tag('path', { d: borderOf([claim])(0) });
  const outline = (id: string): string => tag('path', { id, d: HEX_TARGET, transform: !shape.pointy && 'rotate(30)' });
  const href = `#${define(map, shape.pointy ? 'v' : 'h', outline)}`;
  return tag('use', { href, ...whole(shape.centre) });
}

function nameOf({ context }: Canvas, { place, label, code }: Region): string {
  const name = context.words(
    place === undefined || (isRef(label) && label.id === place) ? (label ?? '') : placeRef(place),
  );
  return !code || name === code ? name : name ? `${name} (${code})` : code;
}

/** What stands in a region or starts from it. */
export interface Presence {
  readonly markers: readonly Marker[];
  readonly arrows: readonly Arrow[];
}

/** All that the drawing shows of a region, in words. Its details come first, and nothing that they tell is told again. */
function notesOn(canvas: Canvas, region: Region, { markers, arrows }: Presence): string[] {
  const { context, regionCalled } = canvas;
  const holderNamed = (id: string | undefined): string | null => (id && context.holder(id)?.name) ?? null;
  const journey = ({ style, faction, through, label }: Arrow): Fact => {
    const end = regionCalled(through.at(-1) ?? '');
    const what = label ?? say(`map.arrow.${style}`);
    return say('map.journey', { what, who: holderNamed(faction), to: end ? nameOf(canvas, end) : '' });
  };
  const details = (region.details ?? []).map(context.words);
  const told = details.join('\n').toLowerCase();
  const shown: Fact[] = [
    ...[region.terrain ?? [], region.symbols ?? []]
      .flat()
      .filter((name) => Object.hasOwn(context.symbols, name))
      .map((name) => say(`symbol.${name}`)),
    ...(region.occupier ? [say('map.occupied-by', { who: holderNamed(region.occupier) })] : []),
    ...markers.map(({ label }) => label),
    ...arrows.filter(({ style }) => style !== 'untaken').map(journey),
  ];
  const more = shown.map(context.words).filter((note) => !told.includes(note.toLowerCase()));
  return [
    ...details,
    ...new Set(more),
    ...happeningsAt(canvas, region).map(({ label }) => context.words(label)),
  ].filter(Boolean);
}

/** A region's link on the map and its row of the table, which is also what a tap shows. The two lists keep in step. */
export function drawPlace(canvas: Canvas, region: Region, presence: Presence): void {
  const { map, context } = canvas;
  const { id, place } = region;
  const name = nameOf(canvas, region);
  const notes = notesOn(canvas, region, presence);
  if (place === undefined && !(name && notes.length > 0)) return;
  const href = place === undefined ? undefined : context.address?.(place);
  const holder = holderOf(region, context)?.name;
  const title = tag('title', {}, escapeHtml(holder ? `${name}: ${holder}` : name));
  const inner = title + target(canvas, region);
  const link = (tabindex: number | false): string =>
    tag(href ? 'a' : 'g', { href, 'data-place': place ?? id, role: !href && 'button', tabindex }, inner);
  put(map, 'places', id, link(!href && 0), link(-1));
  // HTML needs no end tags for cells, and a board has hundreds.
  const cells = `<td>${escapeHtml(holder ?? '—')}<td>${notes.map(escapeHtml).join('<br>')}`;
  const row = (heading: string): string => `<tr><th scope="row">${heading}${cells}`;
  put(map, 'rows', id, row(escapeHtml(name)), row(href ? tag('a', { href }, escapeHtml(name)) : escapeHtml(name)));
}
