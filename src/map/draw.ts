import { groupBy } from '../model/groups.ts';
import { lazily } from '../model/once.ts';
import type { Caption, Line, Point, Region, Scene } from '../model/scene.ts';
import { drawArrows } from './arrows.ts';
import { happeningsAt, type Canvas, type DrawOptions } from './canvas.ts';
import type { MapContext } from './context.ts';
import { put, type DrawnMap } from './drawn-map.ts';
import { cornersOf, distance, Extent, shifted, within, type Bounds } from './geometry.ts';
import { drawBackdrop, drawGround } from './ground.ts';
import { fitted, heightOf, lettered, widthOf, type Fitted } from './lettering.ts';
import { drawLines } from './lines.ts';
import { partCacheOf } from './part-cache.ts';
import { drawContents } from './pieces.ts';
import { drawPlace, type Presence } from './places.ts';
import { TONE } from './svg.ts';
import { drawTerritories } from './territories.ts';

const MARGIN = 12;
/** On a wider map a phone shows places too small to be stops of their own, and the table serves the keyboard. */
const WIDEST_TABBABLE = 680;

const captionSet = ({ text, size }: Caption, context: MapContext): Fitted =>
  fitted(
    context.words(text),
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

function cornersOfCaption(caption: Caption, context: MapContext): readonly Point[] {
  const set = captionSet(caption, context);
  const width = Math.max(...set.lines.map(widthOf), 0) * set.size * 1.1;
  return cornersOf({ kind: 'box', centre: caption.at, width, height: heightOf(set) });
}

function boundsOf({ regions, lines = [], captions = [] }: Scene, context: MapContext, picture?: Bounds): Bounds {
  const extent = new Extent();
  for (const region of regions) extent.add(extentOf(region));
  if (picture) return extent.add([picture, shifted(picture, picture.width, picture.height)]).bounds();
  for (const line of lines) extent.add(reachOf(line));
  for (const caption of captions) extent.add(cornersOfCaption(caption, context));
  return extent.bounds(MARGIN);
}

function drawCaptions({ map, context }: Canvas, captions: readonly Caption[]): void {
  for (const [index, caption] of captions.entries()) {
    const style = caption.size === 'large' ? { 'letter-spacing': 1 } : { 'font-weight': 400 };
    put(
      map,
      'labels',
      `caption ${index}`,
      lettered(captionSet(caption, context), caption.at, { ...style, fill: TONE.soft, stroke: TONE.back }),
    );
  }
}

function drawRegion(canvas: Canvas, region: Region, presence: Presence): void {
  const { map, options, cache, regionCalled } = canvas;
  const { markers, arrows } = presence;
  const happenings = happeningsAt(canvas, region);
  const pieces = markers.length + happenings.length > 0 ? JSON.stringify([markers, happenings, options.highlight]) : '';
  cache.forRegion(map, region, `contents${pieces}`, () => drawContents(canvas, region, markers));
  if (options.detail === 'art') return;

  const tabbable = map.frame.width <= WIDEST_TABBABLE;
  const link = tabbable ? (options.unpicked ? 'stop' : 'picked stop') : options.unpicked ? 'link' : 'picked link';
  const journeys =
    arrows.length > 0 ? JSON.stringify(arrows.map((arrow) => [arrow, regionCalled(arrow.through.at(-1) ?? '')])) : '';
  cache.forRegion(map, region, link + pieces + journeys, () => drawPlace(canvas, region, presence, tabbable));
}

/** Draws any scene. It is pure, and so serves pages, pictures, the slider and forms alike. */
export function drawScene(scene: Scene, context: MapContext, options: DrawOptions = {}): DrawnMap {
  const { detail, prefix = 'm' } = options;
  const cache = partCacheOf(context);
  const regions = cache.originals(scene.regions);
  const frame = options.frame ?? boundsOf(scene, context, options.picture);
  const map: DrawnMap = { prefix, frame, stars: scene.backdrop === 'stars', parts: [], shared: cache.shared };
  const byId = lazily(() => new Map(regions.map((region) => [region.id, region])));
  const canvas: Canvas = { map, context, options, cache, regionCalled: (id) => byId().get(id) };
  drawBackdrop(canvas);
  drawTerritories(canvas, regions);
  drawGround(canvas, regions);
  drawLines(canvas, scene.lines ?? []);
  drawArrows(canvas, scene.arrows ?? []);
  if (detail === 'outline') return map;

  drawCaptions(canvas, scene.captions ?? []);
  const markers = groupBy(scene.markers ?? [], ({ region }) => region);
  const arrows = groupBy(scene.arrows ?? [], ({ through }) => through[0]);
  for (const region of regions) {
    if (options.frame && !within(frame, region.shape.centre)) continue;
    drawRegion(canvas, region, { markers: markers.of(region.id), arrows: arrows.of(region.id) });
  }
  return map;
}
