// On a small board every name is large enough to read on a phone, so names are moved and wrapped until none overlaps.
import type { Point } from '../model/scene.ts';
import { distance, shifted, type Bounds } from './geometry.ts';
import { heightOf, widthOf, wrappedTo, type Fitted } from './lettering.ts';

export const MOST_LEGIBLE = 30;
/** The most room that a map has on a phone, in pixels, and the least size of a name there. */
const PHONE = { width: 354, height: 670, name: 11.1 };

/** The label font is narrower than `widthOf` allows for, but other alphabets come in the reader's own bold. */
const breadthOf = (words: string): number => (/[\u0250-\u1fff]/.test(words) ? 1.15 : 0.9);

/** The size, in a map's units, of a name that can be read on a phone. */
export const legibleSize = ({ width, height }: Bounds): number =>
  Math.ceil(PHONE.name * Math.max(width / PHONE.width, height / PHONE.height) * 10) / 10;

export interface Name {
  readonly words: string;
  readonly size: number;
  /** The middle of its top edge, where it would best stand. */
  readonly top: Point;
  /** The middle of what it names. */
  readonly owner: Point;
  /** The width that it should keep to. */
  readonly width: number;
}

export interface Label extends Fitted {
  readonly at: Point;
}

export const boxAt = ({ x, y }: Point, width: number, height = width): Bounds => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const boxOf = (label: Label): Bounds =>
  boxAt(
    label.at,
    (Math.max(...label.lines.map((line) => widthOf(line) * breadthOf(line))) + 0.2) * label.size,
    heightOf(label) + label.size * 0.2,
  );

function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** Moves of up to a few lines each way, in lines, shortest first. */
const MOVES = Array.from({ length: 19 * 21 }, (_, index) => ({
  x: ((index % 19) - 9) * 0.45,
  y: (Math.floor(index / 19) - 13) * 0.35,
}))
  .map((move) => ({ move, length: Math.hypot(move.x, move.y) }))
  .sort((a, b) => a.length - b.length);

/** The ways to set a name, each with how much worse it is. Cutting it short is the last resort. */
function settingsOf({ words, size, width }: Name): { set: Fitted; cost: number }[] {
  const tries = [
    [width / size / breadthOf(words), 3, 0],
    [4, 4, 0.7],
    [16, 2, 0.9],
    [7, 2, 6],
    [4, 1, 12],
  ] as const;
  return tries.map(([ems, lines, cost]) => {
    const set = { lines: wrappedTo(words, ems, lines, cost > 1 ? ems : 16), size };
    return { set, cost: cost + (set.lines.some((line) => line.endsWith('…')) ? 4 : 0) };
  });
}

function bestFor(
  name: Name,
  taken: readonly Bounds[],
  owners: readonly Point[],
  frame: Bounds,
): { label: Label; isClear: boolean } | undefined {
  let best: { label: Label; isClear: boolean; cost: number } | undefined;
  const near = taken.filter((box) => overlap(box, boxAt(name.top, name.size * 26, name.size * 16)) > 0);
  for (const { set, cost: worse } of settingsOf(name)) {
    const usual = shifted(name.top, 0, heightOf(set) / 2 + set.size * 0.1);
    const { width, height } = boxOf({ ...set, at: usual });
    for (const { move, length } of MOVES) {
      if (best && best.cost <= worse + length) break;
      const at = shifted(usual, move.x * set.size, move.y * set.size);
      const box = boxAt(at, width, height);
      const covered = near.reduce((sum, other) => sum + overlap(box, other), width * height - overlap(box, frame));
      const isAstray = owners.some((other) => distance(other, at) < distance(name.owner, at));
      const cost = worse + length + (isAstray ? 3 : 0) + (covered > 0.01 ? 30 + covered : 0);
      if (!best || cost < best.cost) best = { label: { ...set, at }, isClear: covered <= 0.01, cost };
    }
  }
  return best;
}

/** A label for each name, clear of the others and of the `obstacles`, as far as there is room. */
export function placeLabels(
  names: readonly Name[],
  obstacles: readonly Bounds[],
  frame: Bounds,
): (Label | undefined)[] {
  const owners = names.map(({ owner }) => owner);
  const labels: (Label | undefined)[] = [];
  const boxes: (Bounds | undefined)[] = [];
  // A name that was set early may be in the way of a later one, and gives way on the next pass.
  for (let pass = 0, isSettled = false; pass < 4 && !isSettled; pass++) {
    isSettled = true;
    names.forEach((name, index) => {
      const others = boxes.flatMap((box, at) => (box && at !== index ? box : []));
      const best = bestFor(name, [...obstacles, ...others], owners, frame);
      [labels[index], boxes[index]] = [best?.label, best && boxOf(best.label)];
      isSettled &&= best?.isClear ?? true;
    });
  }
  return labels;
}
