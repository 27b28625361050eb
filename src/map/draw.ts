import { groupBy } from '../model/groups.ts';
import { lazily } from '../model/once.ts';
import type { Line, Point, Region, Scene } from '../model/scene.ts';
import { drawArrows } from './arrows.ts';
import type { Canvas, DrawOptions } from './canvas.ts';
import type { MapContext } from './context.ts';
import { drawOnce, type DrawnMap, type Part } from './drawn-map.ts';
import { cornersOf, distance, Extent, shifted, within, type Bounds } from './geometry.ts';
import { drawGround } from './ground.ts';
import { drawLines } from './lines.ts';
import { captionBox, captionSet, drawCaptions, drawLegibleNames } from './names.ts';
import { drawContents } from './pieces.ts';
import { isProvince } from './placement.ts';
import { drawPlace, type Presence } from './places.ts';
import { drawBackdrop, drawGlobe } from './sky.ts';
import { drawClaims, drawFocus, drawTerritories } from './territories.ts';

const MARGIN = 12;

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

const cornersOfBox = (box: Bounds): Point[] => [box, shifted(box, box.width, box.height)];

function boundsOf({ regions, lines = [], captions = [] }: Scene, context: MapContext, picture?: Bounds): Bounds {
  const extent = new Extent();
  for (const region of regions) extent.add(extentOf(region));
  if (picture) return extent.add(cornersOfBox(picture)).bounds();
  for (const line of lines) extent.add(reachOf(line));
  for (const caption of captions) extent.add(cornersOfBox(captionBox(captionSet(caption, context), caption.at)));
  return extent.bounds(MARGIN);
}

/** What shows of a region even beyond the frame, or in an outline. */
function drawUnder(canvas: Canvas, region: Region): void {
  drawGlobe(canvas, region);
  drawClaims(canvas, region);
}

/** A region is drawn once for all the maps whose scenes have that very object, as those from one fitter do. */
function drawRegion(canvas: Canvas, region: Region, presence: Presence | undefined): void {
  const { map, options, regionCalled } = canvas;
  const happenings = options.happenings?.get(region.place ?? '');
  const ends = presence?.arrows.map(({ through }) => regionCalled(through.at(-1) ?? ''));
  const setting = isProvince(region.shape) ? [options.legible, options.ground?.address] : options.legible;
  drawOnce(map, region, presence || happenings ? [setting, presence, ends, happenings] : setting, () => {
    drawUnder(canvas, region);
    drawContents(canvas, region, presence?.markers ?? []);
    drawPlace(canvas, region, presence ?? { markers: [], arrows: [] });
  });
}

function drawRegions(canvas: Canvas, scene: Scene): void {
  const { map, options } = canvas;
  const markers = groupBy(scene.markers ?? [], ({ region }) => region);
  const arrows = groupBy(scene.arrows ?? [], ({ through }) => through[0]);
  const isShown = ({ shape }: Region): boolean => !options.frame || within(map.frame, shape.centre);
  const captions = drawCaptions(canvas, scene);
  for (const region of scene.regions) {
    const { id } = region;
    const presence = markers.has(id) || arrows.has(id) ? { markers: markers.of(id), arrows: arrows.of(id) } : undefined;
    if (isShown(region)) drawRegion(canvas, region, presence);
    else drawUnder(canvas, region);
  }
  if (options.legible) drawLegibleNames(canvas, scene.regions.filter(isShown), markers, captions);
}

const isArt = ({ layer }: Part): boolean => layer !== 'places' && layer !== 'rows';

/** Draws any scene. It is pure, and so serves pages, pictures, the slider and forms alike. */
export function drawScene(scene: Scene, context: MapContext, options: DrawOptions = {}): DrawnMap {
  const { detail, prefix = 'm' } = options;
  const { regions } = scene;
  const frame = options.frame ?? boundsOf(scene, context, options.picture);
  const map: DrawnMap = { prefix, frame, backdrop: scene.backdrop, parts: [], memory: context.memory };
  const byId = lazily(() => new Map(regions.map((region) => [region.id, region])));
  const canvas: Canvas = { map, context, options, regionCalled: (id) => byId().get(id) };
  drawBackdrop(canvas);
  drawTerritories(canvas, regions);
  drawGround(canvas, regions);
  drawLines(canvas, scene.lines ?? []);
  drawArrows(canvas, scene.arrows ?? []);
  if (detail === 'outline') for (const region of regions) drawUnder(canvas, region);
  else drawRegions(canvas, scene);
  drawFocus(canvas, regions);
  return detail === 'art' ? { ...map, parts: map.parts.filter(isArt) } : map;
}
