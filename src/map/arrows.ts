import { groupBy } from '../model/groups.ts';
import type { Arrow, Point, Region, RegionShape } from '../model/scene.ts';
import { belonging, type Canvas } from './canvas.ts';
import { define, put, type DrawnMap } from './drawn-map.ts';
import { along, bearing, between, distance, pairs } from './geometry.ts';
import { explain, explainHolder } from './legend.ts';
import { fitted, lettered } from './lettering.ts';
import { moved, short, step, tag, TONE } from './svg.ts';
import { claimOf } from './territories.ts';

interface Style {
  readonly width: number;
  readonly head: number;
  readonly dashes?: string;
  /** Part of a diagram: straight, and in plain ink. */
  readonly plain?: boolean;
}

const STYLES: Record<Arrow['style'], Style> = {
  move: { width: 2.8, head: 8.5 },
  attack: { width: 5, head: 12 },
  retreat: { width: 2.6, head: 8.5, dashes: '4 5' },
  covert: { width: 2.8, head: 8, dashes: '0 5' },
  way: { width: 2.2, head: 8.5, plain: true },
  untaken: { width: 1.1, head: 6.5, dashes: '3 4', plain: true },
};

interface Leg {
  readonly from: Point;
  readonly bend: Point;
  readonly to: Point;
}

/** How far from a shape's centre an arrow starts or ends. */
function reach(shape: RegionShape, angle: number): number {
  if (shape.kind === 'circle') return shape.radius + 2;
  if (shape.kind !== 'box') return 13;
  return Math.min(shape.width / 2 / Math.abs(Math.cos(angle)), shape.height / 2 / Math.abs(Math.sin(angle))) + 3;
}

/** `lane` moves the leg aside from others between the same two regions. */
function legBetween(a: Region, b: Region, lane: number, bow: number, [first, last]: [boolean, boolean]): Leg {
  const [from, to] = [a.shape.centre, b.shape.centre];
  const angle = bearing(from, to);
  const aside = (point: Point, by: number): Point => along(point, angle + Math.PI / 2, by);
  const most = distance(from, to) * 0.46;
  const start = first ? along(from, angle, Math.min(reach(claimOf(a), angle), most)) : from;
  const end = last ? along(to, angle, -Math.min(reach(claimOf(b), angle), most)) : to;
  const bulge = Math.min(distance(start, end) * bow, 30);
  return {
    from: aside(start, lane),
    bend: aside(between(start, end), lane + (lane > 0 ? bulge : -bulge)),
    to: aside(end, lane),
  };
}

/** It points along the x axis from the origin, and takes the fill of whatever uses it. */
function headOf({ head, plain }: Style, id: string): string {
  const [length, spread] = [short(head * 0.95), short(head * 0.55)];
  const edge = plain ? { stroke: 'none' } : { stroke: TONE.ink, 'stroke-width': 1.7, 'paint-order': 'stroke' };
  return tag('path', {
    id,
    d: `M${short(head * 0.72)} 0l${-length} ${spread}L0 0l${short(head * 0.72 - length)} ${-spread}z`,
    ...edge,
  });
}

function arrowAlong(map: DrawnMap, legs: readonly Leg[], name: Arrow['style'], colour: string): string {
  const [last, style] = [legs.at(-1), STYLES[name]];
  if (!last) return '';
  const angle = bearing(last.bend, last.to);
  const neck = along(last.to, angle, -style.head * 0.72);
  // It is drawn from the head backwards, so that one position places both.
  let [d, pen] = ['M0 0', neck];
  for (const { bend, from } of legs.toReversed()) [d, pen] = [`${d}q${step(pen, bend)} ${step(pen, from)}`, from];
  const shaft = (stroke: string, more: number): string =>
    tag('path', { d, 'stroke-width': style.width + more, 'stroke-dasharray': style.dashes, stroke });
  const href = `#${define(map, name, (id) => headOf(style, id))}`;
  const head = tag('use', {
    href,
    transform: `rotate(${Math.round((angle * 36) / Math.PI) * 5})`,
    fill: colour,
  });
  return tag('g', { transform: moved(neck) }, (style.plain ? '' : shaft(TONE.ink, 1.7)) + head + shaft(colour, 0));
}

const SAMPLE: Leg = { from: { x: -12, y: 0 }, bend: { x: 0, y: 0 }, to: { x: 13, y: 0 } };

export function drawArrows(canvas: Canvas, arrows: readonly Arrow[]): void {
  const { map, context, regionCalled } = canvas;
  const routes = arrows.map((arrow) => {
    const passed = arrow.through
      .filter((id, index) => id !== arrow.through[index - 1])
      .flatMap((id) => regionCalled(id) ?? []);
    return { arrow, steps: [...pairs(passed)] };
  });
  const road = ([a, b]: [Region, Region]): string => JSON.stringify([a.id, b.id].sort());
  const traffic = groupBy(
    routes.flatMap(({ steps }) => steps),
    road,
  );
  for (const [index, { arrow, steps }] of routes.entries()) {
    const style = STYLES[arrow.style];
    const legs = steps.map((pair, at) => {
      const [a, b] = pair;
      const sharing = traffic.of(road(pair));
      const lane = (sharing.indexOf(pair) - (sharing.length - 1) / 2) * Math.min(10, 30 / sharing.length);
      return legBetween(a, b, a.id < b.id ? lane : -lane, style.plain ? 0 : 0.16, [at === 0, at === steps.length - 1]);
    });
    const middle = legs[Math.floor(legs.length / 2)];
    if (!middle) continue;
    const holder = arrow.faction === undefined ? undefined : context.holder(arrow.faction);
    const neutral = arrow.style === 'way' ? TONE.ink : style.plain ? TONE.soft : TONE.land;
    const key = `${index} ${arrow.through.join(' ')}`;
    put(
      map,
      'arrows',
      key,
      tag('g', belonging(holder?.id), arrowAlong(map, legs, arrow.style, holder?.colour ?? neutral)),
    );
    if (holder) explainHolder(canvas, holder);
    explain(canvas, `map.arrow.${arrow.style}`, () =>
      tag(
        'g',
        { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
        arrowAlong(map, [SAMPLE], arrow.style, neutral),
      ),
    );
    // Only a diagram has room to letter its arrows. The table tells of the others.
    if (style.plain && arrow.label !== undefined) {
      const set = fitted(context.words(arrow.label), { width: 70, lines: 2, size: 9.5 });
      put(map, 'labels', `arrow ${key}`, lettered(set, middle.bend, { stroke: TONE.back, 'stroke-width': 5 }));
    }
  }
}
