import { groupBy } from '../model/groups.ts';
import { lazily, onceEach } from '../model/once.ts';
import type { Caption, Line, Point, Region, Scene } from '../model/scene.ts';
import { drawArrows } from './arrows.ts';
import { happeningsAt, type Canvas, type DrawOptions } from './canvas.ts';
import type { MapContext } from './context.ts';
import { drawOnce, put, type DrawnMap, type Part } from './drawn-map.ts';
import { cornersOf, distance, Extent, shifted, within, type Bounds } from './geometry.ts';
import { drawGround } from './ground.ts';
import { fitted, heightOf, lettered, widthOf, type Fitted } from './lettering.ts';
import { drawLines } from './lines.ts';
import { newMemory } from './memory.ts';
import { drawContents } from './pieces.ts';
import { drawPlace, type Presence } from './places.ts';
import { drawBackdrop, drawGlobe, isGlobe } from './sky.ts';
import { TONE } from './svg.ts';
import { drawClaims, drawFocus, drawTerritories } from './territories.ts';

const MARGIN = 12;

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

/** What shows of a region even beyond the frame, or in an outline. */
function drawUnder(canvas: Canvas, region: Region): void {
  const happenings = happeningsAt(canvas, region);
  if (!isGlobe(region) && !region.occupier && happenings.length === 0) return;
  drawOnce(canvas.map, `under ${region.id}`, [region, happenings], () => {
    drawGlobe(canvas, region);
    drawClaims(canvas, region);
  });
}

function drawRegion(canvas: Canvas, region: Region, presence: Presence): void {
  const ends = presence.arrows.map(({ through }) => canvas.regionCalled(through.at(-1) ?? ''));
  drawOnce(canvas.map, `region ${region.id}`, [region, presence, ends, happeningsAt(canvas, region)], () => {
    drawContents(canvas, region, presence.markers);
    drawPlace(canvas, region, presence);
  });
}

const memoryOf = onceEach((_: MapContext) => newMemory<readonly Part[]>());

const isArt = ({ layer }: Part): boolean => layer !== 'places' && layer !== 'rows';

/** Draws any scene. It is pure, and so serves pages, pictures, the slider and forms alike. */
export function drawScene(scene: Scene, context: MapContext, options: DrawOptions = {}): DrawnMap {
  const { detail, prefix = 'm' } = options;
  const { regions } = scene;
  const frame = options.frame ?? boundsOf(scene, context, options.picture);
  const map: DrawnMap = { prefix, frame, backdrop: scene.backdrop, parts: [], memory: memoryOf(context) };
  const byId = lazily(() => new Map(regions.map((region) => [region.id, region])));
  const canvas: Canvas = { map, context, options, regionCalled: (id) => byId().get(id) };
  drawBackdrop(canvas);
  drawTerritories(canvas, regions);
  for (const region of regions) drawUnder(canvas, region);
  drawFocus(canvas, regions);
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
  return detail === 'art' ? { ...map, parts: map.parts.filter(isArt) } : map;
}
