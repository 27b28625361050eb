import { groupBy } from '../model/groups.ts';
import { hashOf } from '../model/hash.ts';
import type { Region, RegionShape } from '../model/scene.ts';
import { belonging, happeningsAt, type Canvas } from './canvas.ts';
import { holderOf, type Holder } from './context.ts';
import { ANY_PREFIX, define, drawOnce, put, reused } from './drawn-map.ts';
import { cornersOf, within } from './geometry.ts';
import { explain, explainHolder } from './legend.ts';
import { borderOf, loopsRoundProvinces, RING } from './outlines.ts';
import { patternOf } from './patterns.ts';
import { isProvince } from './placement.ts';
import { glow, isGlobe } from './sky.ts';
import { tag, TONE, trace, whole, type Attributes } from './svg.ts';

/** What a holder's border goes round: for a globe, a ring of space. */
export function claimOf(region: Region): RegionShape {
  const { shape } = region;
  return shape.kind === 'circle' && isGlobe(region) ? { ...shape, radius: shape.radius + RING + 1 } : shape;
}

const SAMPLE = borderOf([{ kind: 'box', centre: { x: 0, y: 0 }, width: 24, height: 18 }])(0);

/** Scenery shows through a plain wash, and the holder's pattern keeps to a band inside the border. */
function provinces({ map }: Canvas, holder: Holder, regions: readonly Region[]): string {
  const d = trace(loopsRoundProvinces(regions.map(({ shape }) => cornersOf(shape))), true);
  const id = `${ANY_PREFIX}b${holder.index}-${hashOf(d).toString(36)}`;
  const pattern = define(map, `r${holder.index}`, (name) => patternOf(holder, name, undefined));
  const band = (paint: Attributes): string => tag('use', { href: `#${id}`, ...paint });
  const bands =
    band({
      fill: holder.colour,
      'fill-opacity': '.36',
      stroke: `url(#${pattern})`,
      'stroke-width': 14,
      'stroke-opacity': '.65',
    }) + band({ stroke: holder.colour, 'stroke-width': 5 });
  const clip = tag('clipPath', { id: `${id}c` }, tag('path', { id, d }));
  return tag('g', { ...belonging(holder.id, regions[0]?.side), 'clip-path': `url(#${id}c)` }, clip + bands);
}

/** A wash that deepens towards a firm border, as on a map coloured by hand. A ring has no room for that, and is solid. */
function territory(canvas: Canvas, holder: Holder, regions: readonly Region[], wash: string): string {
  if (regions.every(({ shape }) => isProvince(shape))) return provinces(canvas, holder, regions);
  const border = borderOf(regions.map(claimOf));
  const d = border(2);
  const isRing = regions.every(({ shape }) => shape.kind === 'circle');
  const name = `${isRing ? 'r' : 'p'}${holder.index}`;
  const pattern = define(
    canvas.map,
    name,
    (id) => patternOf(holder, id, isRing ? undefined : wash),
    isRing ? undefined : wash,
  );
  const parts = [
    tag('path', {
      d,
      fill: `url(#${pattern})`,
      stroke: TONE.ink,
      'stroke-width': isRing ? 2.4 : 3.6,
      'stroke-opacity': '.5',
    }),
    tag('path', { d, 'stroke-width': isRing && 1.2 }),
    isRing ? '' : tag('path', { d: border(5), 'stroke-width': 6, 'stroke-opacity': '.3' }),
  ];
  return tag('g', { ...belonging(holder.id, regions[0]?.side), stroke: holder.colour }, parts.join(''));
}

/** A globe's ring tells its owner, so its side is told by the light round it. */
function drawAura(canvas: Canvas, region: Region): void {
  const { id, shape, owner } = region;
  const side = region.side && canvas.context.holder(region.side);
  if (!side || shape.kind !== 'circle' || !isGlobe(region)) return;
  const fill = `url(#${define(canvas.map, `a${side.index}`, (name) => glow(name, side.colour, '.8'))})`;
  const light = () => tag('circle', { r: shape.radius * 2.7, fill });
  const marks = belonging(owner, side.id);
  put(
    canvas.map,
    'ground',
    `aura ${id}`,
    reused(canvas.map, `a${side.index}-${shape.radius}`, shape.centre, light, marks),
  );
  explainHolder(canvas, side);
}

const rim = (d: string, stroke: string): string =>
  tag('path', { d, fill: 'none', stroke, 'stroke-width': 5, 'stroke-dasharray': '2 2', 'stroke-linecap': 'butt' });

const stitched = (d: string): string =>
  tag('path', { d, 'fill-opacity': '.2', stroke: TONE.land, 'stroke-width': 2.2 }) +
  tag('path', { d, fill: 'none', stroke: TONE.ink, 'stroke-width': 1.1, 'stroke-dasharray': '3 3' });

function drawCaptures(canvas: Canvas, region: Region): void {
  const capture = happeningsAt(canvas, region).findLast(({ kind }) => kind === 'capture');
  if (!capture) return;
  const { map, context } = canvas;
  const shape = claimOf(region);
  const round = shape.kind === 'circle';
  const fill = (capture.faction && !round && context.holder(capture.faction)?.colour) || 'none';
  const mark = (of: RegionShape, id?: string): string => tag('g', { id }, stitched(borderOf([of])(round ? -3 : 4)));
  const shared = (id: string): string => mark({ ...shape, centre: { x: 0, y: 0 } }, id);
  const marks = { fill, ...belonging(capture.faction) };
  const markup =
    shape.kind === 'hex'
      ? tag('use', { href: `#${define(map, `k${shape.pointy}`, shared)}`, ...whole(shape.centre), ...marks })
      : tag('g', marks, mark(shape));
  put(map, 'captures', region.id, markup);
  explain(canvas, 'map.capture', () => tag('g', { fill: 'none' }, stitched(SAMPLE)));
}

/** The marks on a region of those who do not own it outright: its side, an occupier, and whoever has just taken it. */
export function drawClaims(canvas: Canvas, region: Region): void {
  if (region.side) drawAura(canvas, region);
  const occupier = region.occupier && canvas.context.holder(region.occupier);
  if (occupier) {
    const d = borderOf([claimOf(region)])(region.shape.kind === 'circle' ? -3 : 6.5);
    put(canvas.map, 'captures', `rim ${region.id}`, tag('g', belonging(occupier.id), rim(d, occupier.colour)));
    explainHolder(canvas, occupier);
    explain(canvas, 'map.occupied', () => rim(SAMPLE, TONE.soft));
  }
  drawCaptures(canvas, region);
}

export function drawFocus({ map, options: { focus } }: Canvas, regions: readonly Region[]): void {
  const region = focus === undefined ? undefined : regions.find(({ place }) => place === focus);
  if (!region) return;
  const d = borderOf([claimOf(region)])(region.shape.kind === 'circle' ? -2 : 0);
  const ring = (stroke: string, width: number): string => tag('path', { d, stroke, 'stroke-width': width });
  put(map, 'captures', 'focus', tag('g', {}, ring(TONE.land, 5) + ring(TONE.alarm, 2.5)));
}

export function drawTerritories(canvas: Canvas, regions: readonly Region[]): void {
  const { map, context } = canvas;
  // Where ground comes in many colours, they show through a thinner wash.
  const wash = new Set(regions.map((region) => (isGlobe(region) ? undefined : region.ground))).size > 2 ? '.18' : '.33';
  for (const held of groupBy(regions, ({ owner, side }) => owner ?? side).values()) {
    const holder = held[0] && holderOf(held[0], context);
    if (!holder) continue;
    const key = `${holder.id} holds ${held.map(({ id }) => id).join()}`;
    drawOnce(map, key, [held.map(claimOf), held[0]?.side, wash], () =>
      put(map, 'territories', holder.id, territory(canvas, holder, held, wash)),
    );
    if (held.some(({ shape }) => within(map.frame, shape.centre))) explainHolder(canvas, holder);
  }
}
