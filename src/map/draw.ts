import { groupBy } from '../model/groups.ts';
import { lazily } from '../model/once.ts';
import type { Caption, Line, Point, Region, Scene } from '../model/scene.ts';
import { drawArrows } from './arrows.ts';
import { happeningsAt, type Drawer, type DrawOptions } from './drawer.ts';
import { cornersOf, distance, Extent, shifted, within, type Bounds } from './geometry.ts';
import { drawBackdrop, drawGround } from './ground.ts';
import type { Inks } from './inks.ts';
import { fitted, heightOf, lettered, widthOf, type Fitted } from './lettering.ts';
import { drawLines } from './lines.ts';
import { drawContents } from './pieces.ts';
import { drawPlace, type Company } from './places.ts';
import { put, type Sheet } from './sheet.ts';
import { stampBoxOf } from './stamps.ts';
import { TONE } from './svg.ts';
import { drawTerritories } from './territories.ts';

const MARGIN = 12;
/** On a wider map a phone shows places too small to be stops of their own, and the table serves the keyboard. */
const WIDEST_TABBABLE = 680;

const captionSet = ({ text, size }: Caption, inks: Inks): Fitted =>
  fitted(
    inks.words(text),
    size === 'large' ? { width: 220, lines: 1, size: 16 } : { width: 150, lines: 2, size: 10.5 },
  );

/** A circle leaves room for the pieces over it and the name under it, whether or not it has them this round. */
function extentOf({ shape, label }: Region): readonly Point[] {
  if (shape.kind !== 'circle') return cornersOf(shape);
  const across = Math.max(shape.radius + 12, label === undefined ? 0 : 36);
  return [
    shifted(shape.centre, -across, -shape.radius - 12),
    shifted(shape.centre, across, shape.radius + (label === undefined ? 6 : 32)),
  ];
}

function reachOf({ style, points }: Line): readonly Point[] {
  const [centre, on] = points;
  return style === 'orbit' && centre && on
    ? cornersOf({ kind: 'circle', centre, radius: distance(centre, on) })
    : points;
}

function cornersOfCaption(caption: Caption, inks: Inks): readonly Point[] {
  const set = captionSet(caption, inks);
  const width = Math.max(...set.lines.map(widthOf), 0) * set.size * 1.1;
  return cornersOf({ kind: 'box', centre: caption.at, width, height: heightOf(set) });
}

function boundsOf({ regions, lines = [], captions = [] }: Scene, inks: Inks, picture?: Bounds): Bounds {
  const extent = new Extent();
  for (const region of regions) extent.add(extentOf(region));
  if (picture) return extent.add([picture, shifted(picture, picture.width, picture.height)]).bounds();
  for (const line of lines) extent.add(reachOf(line));
  for (const caption of captions) extent.add(cornersOfCaption(caption, inks));
  return extent.bounds(MARGIN);
}

function drawCaptions({ sheet, inks }: Drawer, captions: readonly Caption[]): void {
  for (const [index, caption] of captions.entries()) {
    const style = caption.size === 'large' ? { 'letter-spacing': 1 } : { 'font-weight': 400 };
    put(
      sheet,
      'labels',
      `caption ${index}`,
      lettered(captionSet(caption, inks), caption.at, { ...style, fill: TONE.soft, stroke: TONE.back }),
    );
  }
}

function drawRegion(drawer: Drawer, region: Region, company: Company): void {
  const { sheet, options, stamps, regionCalled } = drawer;
  const { markers, arrows } = company;
  const happenings = happeningsAt(drawer, region);
  const pieces = markers.length + happenings.length > 0 ? JSON.stringify([markers, happenings, options.highlight]) : '';
  stamps.stampRegion(sheet, region, `contents${pieces}`, () => drawContents(drawer, region, markers));
  if (options.detail === 'art') return;

  const tabbable = sheet.frame.width <= WIDEST_TABBABLE;
  const link = tabbable ? (options.unpicked ? 'stop' : 'picked stop') : options.unpicked ? 'link' : 'picked link';
  const journeys =
    arrows.length > 0 ? JSON.stringify(arrows.map((arrow) => [arrow, regionCalled(arrow.through.at(-1) ?? '')])) : '';
  stamps.stampRegion(sheet, region, link + pieces + journeys, () => drawPlace(drawer, region, company, tabbable));
}

/** Draws any scene. It is pure, and so serves pages, pictures, the slider and forms alike. */
export function drawScene(scene: Scene, inks: Inks, options: DrawOptions = {}): Sheet {
  const { detail, prefix = 'm' } = options;
  const stamps = stampBoxOf(inks);
  const regions = stamps.originals(scene.regions);
  const frame = options.frame ?? boundsOf(scene, inks, options.picture);
  const sheet: Sheet = { prefix, frame, stars: scene.backdrop === 'stars', parts: [], stock: stamps.stock };
  const byId = lazily(() => new Map(regions.map((region) => [region.id, region])));
  const drawer: Drawer = { sheet, inks, options, stamps, regionCalled: (id) => byId().get(id) };
  drawBackdrop(drawer);
  drawTerritories(drawer, regions);
  drawGround(drawer, regions);
  drawLines(drawer, scene.lines ?? []);
  drawArrows(drawer, scene.arrows ?? []);
  if (detail === 'outline') return sheet;

  drawCaptions(drawer, scene.captions ?? []);
  const markers = groupBy(scene.markers ?? [], ({ region }) => region);
  const arrows = groupBy(scene.arrows ?? [], ({ through }) => through[0]);
  for (const region of regions) {
    if (options.frame && !within(frame, region.shape.centre)) continue;
    drawRegion(drawer, region, { markers: markers.of(region.id), arrows: arrows.of(region.id) });
  }
  return sheet;
}
