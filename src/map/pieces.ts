import type { Marker, Point, Region } from '../model/scene.ts';
import { belonging, happeningsAt, type Canvas, type Happening } from './canvas.ts';
import type { Holder } from './context.ts';
import { define, nameIn, put, reused } from './drawn-map.ts';
import { along, ORIGIN } from './geometry.ts';
import { explain, explainHolder } from './legend.ts';
import { lettered, steppedFrom, widthOf } from './lettering.ts';
import { isProvince, placementIn } from './placement.ts';
import { isGlobe } from './sky.ts';
import { moved, tag, text, TONE, xy } from './svg.ts';
import { drawingNamed, drawn, SWORDS, symbolNamed } from './symbols.ts';

const MOST_PIPS = 8;

/** A figure in a roundel, which widens for a long one. */
function roundel(figure: string, { x, y }: Point, size: number, [fill, ink]: readonly [string, string]): string {
  const height = size * 1.3;
  const width = Math.max(height, (widthOf(figure) + 0.45) * size);
  const shape = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  return (
    tag('rect', { ...shape, fill, stroke: ink, 'stroke-width': 0.6 }) +
    text(figure, { x, y: y + size * 0.36, 'font-size': size, fill: ink })
  );
}

/** A card counter, with a shadow. It takes the fill of whatever uses it. */
const card = (id: string): string =>
  `<g id="${id}"><rect x="-7.5" y="-7.2" width="17" height="17" rx="3" fill="#000" fill-opacity=".35"/><rect x="-8.5" y="-8.5" width="17" height="17" rx="2.6" stroke="${TONE.ink}" stroke-width=".8"/></g>`;

/** Its emblem on a white ground, which leaves its colour as a frame, or else its initials. */
function badgeOf({ map, context }: Canvas, { id, index, initials, ink }: Holder): string {
  const href = context.emblem?.(id);
  if (!href) return text(initials, { y: 3.2, 'font-size': 9, fill: ink });
  const square = { x: -6.5, y: -6.5, width: 13, height: 13 };
  const emblem = tag('rect', { ...square, rx: 1, fill: '#fff' }) + tag('image', { href, ...square });
  return tag('use', { href: `#${define(map, `e${index}`, (name) => tag('g', { id: name }, emblem))}` });
}

function counter(canvas: Canvas, { faction, symbol, badge }: Marker): string {
  const holder = faction === undefined ? undefined : canvas.context.holder(faction);
  if (holder) explainHolder(canvas, holder);
  const [fill, ink] = holder ? [holder.colour, holder.ink] : [TONE.land, TONE.ink];
  const href = symbol && symbolNamed(canvas, symbol);
  const face = href ? tag('use', { href, color: ink, transform: 'scale(.58)' }) : holder ? badgeOf(canvas, holder) : '';
  const figure = badge === undefined ? '' : roundel(String(badge), { x: 6, y: 7 }, 7, [TONE.land, TONE.ink]);
  return tag('use', { href: `#${define(canvas.map, 'c', card)}`, fill }) + face + figure;
}

const BURST = `M${Array.from({ length: 20 }, (_, index) => xy(along(ORIGIN, (index * Math.PI) / 10, index % 2 ? 31 : 41))).join(' ')}z`;
const swords = (color: string): string => tag('g', { color, transform: 'scale(.49)' }, drawn(SWORDS));

const BATTLES = {
  battle:
    tag('path', { d: BURST, fill: '#b3261e', stroke: '#fff', 'stroke-width': 3, transform: 'scale(.25)' }) +
    swords('#fff'),
  pending:
    tag('circle', { r: 9, fill: TONE.land, stroke: TONE.alarm, 'stroke-width': 1.5, 'stroke-dasharray': '3.2 1.5' }) +
    swords(TONE.alarm),
};

/** One mark for a place's games of each kind, with their number. */
function battleMarks(canvas: Canvas, happenings: readonly Happening[]): string[] {
  return (['battle', 'pending'] as const).flatMap((kind) => {
    const count = happenings.filter((happening) => happening.kind === kind).length;
    if (count === 0) return [];
    const mark = tag('use', { href: `#${define(canvas.map, kind, (id) => tag('g', { id }, BATTLES[kind]))}` });
    explain(canvas, `map.${kind}`, () => mark);
    return [mark + (count > 1 ? roundel(String(count), { x: 6, y: 7 }, 7, [TONE.land, TONE.ink]) : '')];
  });
}

/** What is built in a region stands on a round plate. */
function fixtures(canvas: Canvas, region: Region): string[] {
  return (region.symbols ?? []).flatMap((name) => {
    const href = symbolNamed(canvas, name);
    if (!href) return [];
    const plate = tag('circle', { r: 8.6, fill: TONE.land, stroke: TONE.soft, 'stroke-width': 0.6 });
    const draw = (id: string): string => tag('g', { id }, plate + tag('use', { href, transform: 'scale(.58)' }));
    return [tag('use', { href: `#${define(canvas.map, `o${nameIn(href)}`, draw)}` })];
  });
}

function pipsAt({ x, y }: Point, count: number): string {
  const shown = Math.min(count, MOST_PIPS);
  const d = `M${Math.round(x - (shown - 1) * 2.5)} ${Math.round(y)}h0${'m5 0h0'.repeat(shown - 1)}`;
  const dots = (stroke: string, width: number): string =>
    tag('path', { d, stroke, 'stroke-width': width, 'stroke-linecap': 'round' });
  return tag('g', {}, dots(TONE.land, 5) + dots(TONE.ink, 3.2));
}

/** The name that is lettered on a region: none, where its code says as much. */
export function nameOn({ context }: Canvas, { label, code, place, shape }: Region): string {
  const name = context.words(label ?? null);
  return name === code || (code && name === place && shape.kind === 'hex') ? '' : name;
}

export function countPieces(canvas: Canvas, region: Region, markers: readonly Marker[]): number {
  const built = (region.symbols ?? []).filter((name) => drawingNamed(canvas.context, name));
  const games = new Set(happeningsAt(canvas, region).flatMap(({ kind }) => (kind in BATTLES ? kind : [])));
  return built.length + markers.length + games.size;
}

/** Everything that stands in a region: its lettering, what is built there, counters and battles. */
export function drawContents(canvas: Canvas, region: Region, markers: readonly Marker[]): void {
  const { map, options } = canvas;
  const { id, code, badge, pips, faint } = region;
  const { centre } = region.shape;
  const pieces = [
    ...fixtures(canvas, region).map((face) => ({ face, of: undefined })),
    ...markers.map((marker) => ({ face: counter(canvas, marker), of: marker.faction })),
    ...battleMarks(canvas, happeningsAt(canvas, region)).map((face) => ({ face, of: undefined })),
  ];
  const placement = placementIn(region, nameOn(canvas, region), pieces.length);
  if (code && !isGlobe(region)) put(map, 'codes', id, text(code, steppedFrom(centre, placement.code)));
  if (placement.label && !options.legible)
    put(
      map,
      'labels',
      id,
      lettered(placement.label, placement.label.at, { fill: faint ? TONE.soft : undefined }, centre),
    );
  for (const [index, { face, of }] of pieces.entries()) {
    const transform = moved(placement.pieces[index] ?? ORIGIN, placement.scale);
    put(map, 'pieces', `${id} ${index}`, tag('g', { transform, ...belonging(of) }, face));
  }
  if (badge !== undefined) {
    const figure = roundel(String(badge), ORIGIN, region.shape.kind === 'hex' || isProvince(region.shape) ? 7.5 : 9.5, [
      TONE.ink,
      TONE.land,
    ]);
    put(map, 'pieces', `${id} badge`, tag('g', { transform: moved(placement.badge) }, figure));
    explain(canvas, 'map.badge', () =>
      tag('g', { 'text-anchor': 'middle' }, roundel('2', ORIGIN, 12, [TONE.ink, TONE.land])),
    );
  }
  if (pips && pips >= 1) {
    const [count, drop] = [Math.floor(pips), Math.round(placement.pips.y - centre.y)];
    put(
      map,
      'pieces',
      `${id} pips`,
      reused(map, `d${count}-${drop}`, centre, () => pipsAt({ x: 0, y: drop }, count)),
    );
    explain(canvas, 'map.pips', () => tag('g', { transform: 'scale(1.5)' }, pipsAt(ORIGIN, 3)));
  }
}
