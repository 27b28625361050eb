import { hexbin } from 'd3-hexbin';
import { HEX_RADIUS } from '../boards/hex.ts';
import { placeRef, say, type Fact } from '../model/phrase.ts';
import type { Arrow, Marker, Region } from '../model/scene.ts';
import { escapeHtml } from '../words/html.ts';
import { happeningsAt, type Drawer } from './drawer.ts';
import { holderOf } from './inks.ts';
import { borderOf } from './outlines.ts';
import { define, put, reused } from './sheet.ts';
import { short, tag, whole } from './svg.ts';
import { claimOf } from './territories.ts';

/** Path data for a pointy-topped hexagon round the origin. */
export const hexagon = (radius: number): string =>
  hexbin()
    .hexagon(radius)
    .replace(/-?[\d.]+(?:e-?\d+)?/g, (number) => String(short(Number(number))));

const HEX_TARGET = hexagon(HEX_RADIUS - 1);

function target({ sheet }: Drawer, region: Region): string {
  const { shape } = region;
  const claim = claimOf(region);
  if (claim.kind === 'circle')
    return reused(sheet, `h${claim.radius}`, claim.centre, () => tag('circle', { r: claim.radius }));
  if (shape.kind !== 'hex') return tag('path', { d: borderOf([claim])(0) });
  const outline = (id: string): string => tag('path', { id, d: HEX_TARGET, transform: !shape.pointy && 'rotate(30)' });
  const href = `#${define(sheet, shape.pointy ? 'v' : 'h', outline)}`;
  return tag('use', { href, ...whole(shape.centre) });
}

function nameOf({ inks }: Drawer, { place, label, code }: Region): string {
  const name = inks.words(place === undefined ? (label ?? '') : placeRef(place));
  return !code || name === code ? name : name ? `${name} (${code})` : code;
}

/** What stands in a region or starts from it. */
export interface Company {
  readonly markers: readonly Marker[];
  readonly arrows: readonly Arrow[];
}

/** All that the drawing shows of a region, in words. Its details come first, and nothing that they tell is told again. */
function notesOn(drawer: Drawer, region: Region, { markers, arrows }: Company): string[] {
  const { inks, regionCalled } = drawer;
  const holderNamed = (id: string | undefined): string | null => (id && inks.holder(id)?.name) ?? null;
  const journey = ({ style, faction, through, label }: Arrow): Fact => {
    const end = regionCalled(through.at(-1) ?? '');
    const what = label ?? say(`map.arrow.${style}`);
    return say('map.journey', { what, who: holderNamed(faction), to: end ? nameOf(drawer, end) : '' });
  };
  const details = (region.details ?? []).map(inks.words);
  const told = details.join('\n').toLowerCase();
  const shown: Fact[] = [
    ...[region.terrain ?? [], region.symbols ?? []]
      .flat()
      .filter((name) => Object.hasOwn(inks.symbols, name))
      .map((name) => say(`symbol.${name}`)),
    ...(region.occupier ? [say('map.occupied-by', { who: holderNamed(region.occupier) })] : []),
    ...markers.map(({ label }) => label),
    ...arrows.filter(({ style }) => style !== 'untaken').map(journey),
  ];
  const more = shown.map(inks.words).filter((note) => !told.includes(note.toLowerCase()));
  return [...details, ...new Set(more), ...happeningsAt(drawer, region).map(({ label }) => inks.words(label))].filter(
    Boolean,
  );
}

/** A region's link on the map and its row of the table, which is also what a tap shows. The two lists keep in step. */
export function drawPlace(drawer: Drawer, region: Region, company: Company, tabbable: boolean): void {
  const { sheet, inks } = drawer;
  const { id, place } = region;
  const name = nameOf(drawer, region);
  const notes = notesOn(drawer, region, company);
  if (place === undefined && !(name && notes.length > 0)) return;
  const href = place === undefined ? undefined : inks.address?.(place);
  const holder = holderOf(region, inks)?.name;
  const title = tag('title', {}, escapeHtml(holder ? `${name}: ${holder}` : name));
  const picked = href && drawer.options.unpicked ? '' : (place ?? id);
  const marks = { 'data-place': picked, role: !href && 'button', tabindex: tabbable ? !href && 0 : -1 };
  put(sheet, 'places', id, tag(href ? 'a' : 'g', { href, ...marks }, title + target(drawer, region)));
  const heading = href && !tabbable ? tag('a', { href }, escapeHtml(name)) : escapeHtml(name);
  const cells = `<th scope="row">${heading}</th><td>${escapeHtml(holder ?? '—')}</td><td>${notes.map(escapeHtml).join('<br>')}</td>`;
  put(sheet, 'rows', id, tag('tr', {}, cells));
}
