// What the painters of all looks share.
import type { Drawing, Point } from '../../model/scene.ts';
import { shifted } from '../geometry.ts';
import { typeLookOf } from '../place-types.ts';
import { moved, tag, TONE } from '../svg.ts';
import { drawn } from '../symbols.ts';
import type { Border, Country, Province } from './country.ts';
import type { Cell } from './mesh.ts';
import type { Route } from './routes.ts';

/** The provinces that exist in a round, each with the symbol of its type if it has one. */
export type Present = ReadonlyMap<string, string | undefined>;

export interface Painting {
  /** Under the holders' colours, and over them. */
  readonly ground: string;
  readonly relief: string;
  /** Samples by message, for those that are drawn. */
  readonly legend: Readonly<Record<string, string | false>>;
}

export type Painter = (country: Country, present: Present) => Painting;

export const SAMPLE_RUN: readonly Point[] = [
  { x: -12, y: 0 },
  { x: 12, y: 0 },
];

export const provincesIn = ({ provinces }: Country, present: Present): Province[] =>
  [...provinces.values()].filter(({ node }) => present.has(node.id));

export const openRoutes = ({ routes }: Country, present: Present): Route[] =>
  routes.filter(({ between }) => between.every((id) => present.has(id)));

export const openBorders = ({ borders }: Country, present: Present): Border[] =>
  borders.filter(({ isBarred, between }) => !isBarred && between.some((id) => present.has(id)));

/** Its symbol stands a little above its seat, and its name below. */
export const symbolAt = ({ at }: Cell): Point => shifted(at, 0, -5);

/** Whether a point is where a province's symbol or name will stand. */
export const isNearSeat = ({ seat }: Province, { x, y }: Point, across = 24): boolean =>
  Math.hypot((x - seat.at.x) / across, (y - seat.at.y - 4) / 19) < 1;

/** A symbol in ink, on a pale halo that parts it from the scenery. */
export function inkedSymbol(symbol: string, at: Point, scale: number): string {
  const look: Drawing = typeLookOf(symbol) ?? {};
  const d = `${look.fill ?? ''}${look.stroke ?? ''}`;
  const halo = tag('path', {
    d,
    transform: 'translate(-12-12)',
    fill: TONE.land,
    stroke: TONE.land,
    'stroke-width': 5,
  });
  return tag('g', { transform: moved(at, scale), color: TONE.ink }, halo + drawn(look));
}

/** A route's points, with the steps between cells evened out. */
export function pointsOf(cells: readonly Cell[], stride = 2): Point[] {
  const points = cells.map(({ at }) => at);
  return points.filter((_, index) => index % stride === 0 || index === points.length - 1);
}
