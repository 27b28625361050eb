import type { Point, Region, RegionShape } from '../model/scene.ts';
import { along, cornersOf, boundsRound, shifted } from './geometry.ts';
import { fitted, heightOf, type Fitted } from './lettering.ts';
import { RING } from './outlines.ts';

/** A piece is drawn in a square of this side, and then scaled. */
export const PIECE = 18;

/** Where each thing stands in a region, so that none covers another. */
export interface Placement {
  readonly code: Point;
  readonly badge: Point;
  readonly pips: Point;
  readonly label: (Fitted & { readonly at: Point }) | undefined;
  readonly pieces: readonly Point[];
  readonly scale: number;
}

/** The largest that so many pieces can be, in rows that fill a space round a point. */
function rows(
  count: number,
  centre: Point,
  width: number,
  height: number,
  largest = 1,
): Pick<Placement, 'pieces' | 'scale'> {
  let [across, pitch] = [1, 0];
  for (let tried = count; tried >= 1; tried--) {
    const fits = Math.min(width / tried, height / Math.ceil(count / tried), (PIECE + 1) * largest);
    if (fits > pitch) [across, pitch] = [tried, fits];
  }
  const down = Math.ceil(count / across);
  const pieces = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    return shifted(centre, ((index % across) - (inRow - 1) / 2) * pitch, (row - (down - 1) / 2) * pitch);
  });
  return { pieces, scale: Math.round((pitch / (PIECE + 1)) * 20) / 20 };
}

function inHex({ shape: { centre }, code, badge, pips }: Region, name: string, count: number): Placement {
  const shared = code !== undefined && badge !== undefined;
  const set = name
    ? fitted(name, { width: count > 0 ? 42 : 47, lines: count > 0 ? 2 : 3, size: count > 0 ? 7.5 : 9 })
    : undefined;
  const below = set ? heightOf(set) : 0;
  const [top, bottom] = [-12, pips ? 17 : 21];
  const tall = count > 0 ? Math.min(bottom - top - below, set ? PIECE + 1 : Infinity) : 0;
  const start = Math.max(top, 2 - (tall + below) / 2);
  return {
    code: shifted(centre, shared ? -5.5 : 0, -14),
    badge: shifted(centre, shared ? 8.5 : 0, -16.5),
    pips: shifted(centre, 0, 19.5),
    label: set && { ...set, at: shifted(centre, 0, start + tall + below / 2) },
    ...rows(count, shifted(centre, 0, start + tall / 2), 46, tall, set ? 1 : 1.2),
  };
}

/** Pieces stand on an arc over a circle, and its name hangs below. */
function roundCircle(region: Region, radius: number, name: string, count: number): Placement {
  const { centre } = region.shape;
  const edge = radius + (region.ground ? RING : 0);
  const set = name ? fitted(name, { width: Math.max(82, radius * 3), lines: 2, size: 11.5 }) : undefined;
  const orbit = edge + 5;
  const turn = Math.min((PIECE + 2) / orbit, 3.4 / Math.max(count, 1));
  const first = -Math.PI / 2 - ((count - 1) / 2) * turn;
  const under = edge + (region.pips ? 9 : 3);
  return {
    code: shifted(centre, 0, 3),
    badge: along(centre, 0.6, edge),
    pips: shifted(centre, 0, edge + 5),
    label: set && { ...set, at: shifted(centre, 0, under + heightOf(set) / 2) },
    pieces: Array.from({ length: count }, (_, index) => along(centre, first + index * turn, orbit)),
    scale: Math.min(1, (turn * orbit) / (PIECE + 2)),
  };
}

function inBox(region: Region, shape: RegionShape, name: string, count: number): Placement {
  const bounds = boundsRound(cornersOf(shape));
  const { centre } = shape;
  const boxed = shape.kind === 'box';
  const width = boxed ? bounds.width - 14 : Math.max(bounds.width * 0.7, 60);
  const height = boxed ? bounds.height - 12 : Math.max(bounds.height * 0.7, 44);
  const lines = Math.max(1, Math.min(3, Math.floor((height - (count > 0 ? PIECE : 0)) / 12)));
  const set = name ? fitted(name, { width, lines, size: 12.5 }) : undefined;
  const above = set ? heightOf(set) + 2 : 0;
  const tall = count > 0 ? Math.min(height - above, Math.ceil((count * 22) / width) * 22) : 0;
  const top = -(above + tall) / 2;
  return {
    code: boxed
      ? { x: bounds.x + 14, y: bounds.y + 13 }
      : shifted(centre, region.badge === undefined ? 0 : -14, top - 4),
    badge: boxed ? { x: bounds.x + bounds.width - 3, y: bounds.y + 3 } : shifted(centre, 0, top - 9),
    pips: shifted(centre, 0, 5 - top),
    label: set && { ...set, at: shifted(centre, 0, top + above / 2) },
    ...rows(count, shifted(centre, 0, top + above + tall / 2), width, tall, 1.15),
  };
}

export const isProvince = (shape: RegionShape): boolean => shape.kind === 'polygon' && shape.province === true;

/** A province's symbol is part of the ground. Pieces stand over it, and its name hangs below. */
function inProvince({ shape: { centre } }: Region, name: string, count: number): Placement {
  const set = name ? fitted(name, { width: 74, lines: 2, size: 12 }) : undefined;
  const tall = count > 3 ? 30 : PIECE + 1;
  return {
    code: shifted(centre, -18, -2),
    badge: shifted(centre, 16, -2),
    pips: shifted(centre, -22, -8),
    label: set && { ...set, at: shifted(centre, 0, 5 + heightOf(set) / 2) },
    ...rows(count, shifted(centre, 0, -15 - tall / 2), 58, tall),
  };
}

export function placementIn(region: Region, name: string, pieces: number): Placement {
  const { shape } = region;
  if (shape.kind === 'hex') return inHex(region, name, pieces);
  if (isProvince(shape)) return inProvince(region, name, pieces);
  return shape.kind === 'circle' ? roundCircle(region, shape.radius, name, pieces) : inBox(region, shape, name, pieces);
}
