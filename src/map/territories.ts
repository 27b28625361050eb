import { groupBy } from '../model/groups.ts';
import type { Region, RegionShape } from '../model/scene.ts';
import { belonging, happeningsAt, type Drawer } from './drawer.ts';
import { within } from './geometry.ts';
import { glow, isGlobe } from './ground.ts';
import { holderOf, type Holder } from './inks.ts';
import { explain, explainHolder } from './legend.ts';
import { borderOf, RING } from './outlines.ts';
import { patternOf } from './patterns.ts';
import { define, put, reused } from './sheet.ts';
import { tag, TONE, whole } from './svg.ts';

/** What a holder's border goes round: for a globe, a ring of space. */
export function claimOf(region: Region): RegionShape {
  const { shape } = region;
  return shape.kind === 'circle' && isGlobe(region) ? { ...shape, radius: shape.radius + RING + 1 } : shape;
}

const SAMPLE = borderOf([{ kind: 'box', centre: { x: 0, y: 0 }, width: 24, height: 18 }])(0);

/** A wash that deepens towards a firm border, as on a map coloured by hand. A ring has no room for that, and is solid. */
function territory(drawer: Drawer, holder: Holder, regions: readonly Region[], wash: string): string {
  const border = borderOf(regions.map(claimOf));
  const d = border(2);
  const isRing = regions.every(({ shape }) => shape.kind === 'circle');
  const name = `${isRing ? 'r' : 'p'}${holder.index}`;
  const pattern = define(drawer.sheet, name, (id) => patternOf(holder, id, isRing ? undefined : wash), name + wash);
  const parts = [
    tag('path', {
      d,
      fill: `url(#${pattern})`,
      stroke: TONE.ink,
      'stroke-width': isRing ? 2.4 : 3.6,
      'stroke-opacity': '.5',
    }),
    tag('path', { d, 'stroke-width': isRing && 1.2 }),
    isRing ? '' : tag('path', { d: border(5), 'stroke-width': 6, opacity: '.3' }),
  ];
  return tag('g', { ...belonging(drawer, holder.id, regions[0]?.side), stroke: holder.colour }, parts.join(''));
}

/** A globe's ring tells its owner, so its side is told by the light round it. */
function drawAura(drawer: Drawer, region: Region): void {
  const { id, shape, owner } = region;
  const side = region.side && drawer.inks.holder(region.side);
  if (!side || shape.kind !== 'circle' || !isGlobe(region)) return;
  const fill = `url(#${define(drawer.sheet, `a${side.index}`, (name) => glow(name, side.colour, '.8'))})`;
  const light = () => tag('circle', { r: shape.radius * 2.7, fill });
  const marks = belonging(drawer, owner, side.id);
  put(
    drawer.sheet,
    'ground',
    `aura ${id}`,
    reused(drawer.sheet, `a${side.index}-${shape.radius}`, shape.centre, light, marks),
  );
  explainHolder(drawer, side);
}

const rim = (d: string, stroke: string): string =>
  tag('path', { d, fill: 'none', stroke, 'stroke-width': 5, 'stroke-dasharray': '2 2', 'stroke-linecap': 'butt' });

const stitched = (d: string): string =>
  tag('path', { d, 'fill-opacity': '.2', stroke: TONE.land, 'stroke-width': 2.2 }) +
  tag('path', { d, fill: 'none', stroke: TONE.ink, 'stroke-width': 1.1, 'stroke-dasharray': '3 3' });

function drawCaptures(drawer: Drawer, region: Region): void {
  const capture = happeningsAt(drawer, region).findLast(({ kind }) => kind === 'capture');
  if (!capture) return;
  const { sheet, inks } = drawer;
  const shape = claimOf(region);
  const round = shape.kind === 'circle';
  const fill = (capture.faction && !round && inks.holder(capture.faction)?.colour) || 'none';
  const mark = (of: RegionShape, id?: string): string => tag('g', { id }, stitched(borderOf([of])(round ? -3 : 4)));
  const shared = (id: string): string => mark({ ...shape, centre: { x: 0, y: 0 } }, id);
  const marks = { fill, ...belonging(drawer, capture.faction) };
  const markup =
    shape.kind === 'hex'
      ? tag('use', { href: `#${define(sheet, `k${shape.pointy}`, shared)}`, ...whole(shape.centre), ...marks })
      : tag('g', marks, mark(shape));
  put(sheet, 'captures', region.id, markup);
  explain(drawer, 'map.capture', () => tag('g', { fill: 'none' }, stitched(SAMPLE)));
}

export function drawTerritories(drawer: Drawer, regions: readonly Region[]): void {
  const { sheet, inks, options, stamps } = drawer;
  // Where ground comes in many colours, they show through a thinner wash.
  const wash = new Set(regions.map((region) => (isGlobe(region) ? undefined : region.ground))).size > 2 ? '.18' : '.33';
  for (const held of groupBy(regions, ({ owner, side }) => owner ?? side).values()) {
    const holder = held[0] && holderOf(held[0], inks);
    if (!holder) continue;
    stamps.stampLand(sheet, held, JSON.stringify([holder.id, held[0]?.side, wash, options.highlight]), () =>
      put(sheet, 'territories', holder.id, territory(drawer, holder, held, wash)),
    );
    if (held.some(({ shape }) => within(sheet.frame, shape.centre))) explainHolder(drawer, holder);
  }
  for (const region of regions) {
    drawAura(drawer, region);
    const occupier = region.occupier && inks.holder(region.occupier);
    if (occupier) {
      const d = borderOf([claimOf(region)])(region.shape.kind === 'circle' ? -3 : 6.5);
      put(sheet, 'captures', `rim ${region.id}`, tag('g', belonging(drawer, occupier.id), rim(d, occupier.colour)));
      explainHolder(drawer, occupier);
      explain(drawer, 'map.occupied', () => rim(SAMPLE, TONE.soft));
    }
    drawCaptures(drawer, region);
    if (region.place !== undefined && region.place === options.focus) {
      const d = borderOf([claimOf(region)])(region.shape.kind === 'circle' ? -2 : 0);
      const ring = (stroke: string, width: number): string => tag('path', { d, stroke, 'stroke-width': width });
      put(sheet, 'captures', 'focus', tag('g', {}, ring(TONE.land, 5) + ring(TONE.alarm, 2.5)));
    }
  }
}
