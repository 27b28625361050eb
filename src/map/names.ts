import type { Groups } from '../model/groups.ts';
import type { Caption, Marker, Point, Region, Scene } from '../model/scene.ts';
import type { Canvas } from './canvas.ts';
import type { MapContext } from './context.ts';
import { put } from './drawn-map.ts';
import { shifted, within, type Bounds } from './geometry.ts';
import { boxAt, legibleSize, placeLabels, type Name } from './labels.ts';
import { fitted, heightOf, lettered, widthOf, type Fitted } from './lettering.ts';
import { RING } from './outlines.ts';
import { countPieces, nameOn } from './pieces.ts';
import { isProvince, PIECE, placementIn } from './placement.ts';
import { isGlobe } from './sky.ts';
import { TONE } from './svg.ts';

export function captionSet({ text, size }: Caption, context: MapContext, least = 0): Fitted {
  const [width, lines, usual] = size === 'large' ? [220, 1, 16] : [150, 2, 10.5];
  const set = fitted(context.words(text), { width: width * Math.max(1, least / usual), lines, size: usual });
  return { ...set, size: Math.max(set.size, least) };
}

export const captionBox = (set: Fitted, at: Point): Bounds =>
  boxAt(at, Math.max(...set.lines.map(widthOf), 0) * set.size * 1.1, heightOf(set));

/** Gives the boxes that they fill. */
export function drawCaptions({ map, context, options }: Canvas, { captions = [] }: Scene): Bounds[] {
  return captions.map((caption, index) => {
    const set = captionSet(caption, context, options.legible ? legibleSize(map.frame) : 0);
    const style = caption.size === 'large' ? { 'letter-spacing': 1 } : { 'font-weight': 400 };
    put(map, 'labels', `caption ${index}`, lettered(set, caption.at, { ...style, fill: TONE.soft, stroke: TONE.back }));
    return captionBox(set, caption.at);
  });
}

/** A region's name, and all that a name must keep clear of there. */
function contentsOf(canvas: Canvas, region: Region, markers: readonly Marker[]): { name?: Name; filled: Bounds[] } {
  const { shape, code, badge, pips } = region;
  const words = nameOn(canvas, region);
  const placement = placementIn(region, words, countPieces(canvas, region, markers));
  const filled = [
    ...placement.pieces.map((at) => boxAt(at, PIECE * placement.scale)),
    code && !isGlobe(region) ? boxAt(shifted(placement.code, 0, -3), widthOf(code) * 7.5, 9) : [],
    badge === undefined ? [] : boxAt(placement.badge, 8 + 5 * String(badge).length, 12),
    pips ? boxAt(placement.pips, pips * 5, 5) : [],
    shape.kind === 'circle' ? boxAt(shape.centre, 1.7 * (shape.radius + (isGlobe(region) ? RING : 0))) : [],
    isProvince(shape) ? boxAt(shifted(shape.centre, 0, -5), 19) : [],
  ].flat();
  const { label } = placement;
  if (!label) return { filled };
  const size = Math.max(label.size, legibleSize(canvas.map.frame));
  const top = shifted(label.at, 0, -heightOf(label) / 2);
  const width = shape.kind === 'hex' ? 50 : Math.max(74, size * 4);
  return { name: { words, size, top, width, owner: shape.kind === 'circle' ? top : shape.centre }, filled };
}

/** Letters the regions of a small board, clear of each other, their pieces and the `captions`. */
export function drawLegibleNames(
  canvas: Canvas,
  regions: readonly Region[],
  markers: Groups<string, Marker>,
  captions: readonly Bounds[],
): void {
  const contents = regions.map((region) => ({ region, ...contentsOf(canvas, region, markers.of(region.id)) }));
  // At the edge of a neighbourhood a name would be pushed in among other places.
  const { x, y, width, height } = canvas.map.frame;
  const inner = { x: x + 14, y: y + 8, width: width - 28, height: height - 28 };
  const isShown = ({ shape }: Region): boolean => canvas.options.focus === undefined || within(inner, shape.centre);
  const named = contents.flatMap(({ region, name }) => (name && isShown(region) ? { region, name } : []));
  const obstacles = [...captions, ...contents.flatMap(({ filled }) => filled)];
  const labels = placeLabels(
    named.map(({ name }) => name),
    obstacles,
    canvas.map.frame,
  );
  named.forEach(({ region: { id, faint } }, index) => {
    const label = labels[index];
    if (label)
      put(
        canvas.map,
        'labels',
        id,
        lettered(label, label.at, { fill: faint ? TONE.soft : undefined, 'stroke-width': label.size / 4 }),
      );
  });
}
