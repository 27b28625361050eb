import { STAR_COLOURS, type Point } from '../../model/scene.ts';
import { inkOn } from '../palette.ts';
import { typeLookOf } from '../place-types.ts';
import { moved, tag, TONE, trace } from '../svg.ts';
import { drawn } from '../symbols.ts';
import { curves, line, path, type Runs } from './brushes.ts';
import type { Country, Province } from './country.ts';
import { cornersAlong, loopsRound, nth } from './mesh.ts';
import { openRoutes, pointsOf, provincesIn, SAMPLE_RUN, symbolAt, type Painter } from './scenery.ts';

const CLOUDS = ['#7a4fd0', '#1f9ab5', '#c2457f'];

/** Clouds of gas, as faint sheets one within another, which fade towards the edge of the chart. */
function paintClouds({ mesh, noise, frame }: Country): string {
  const outwards = ({ x, y }: Point): number =>
    Math.hypot((2 * (x - frame.x)) / frame.width - 1, (2 * (y - frame.y)) / frame.height - 1);
  const sheets = CLOUDS.flatMap((fill, layer) => {
    const thickness = mesh.cells.map(({ at, sides }) =>
      sides.length === 0
        ? -1
        : noise(at, 240, 20 + layer) * 0.75 + noise(at, 55, 30 + layer) * 0.25 - outwards(at) ** 4 * 0.4,
    );
    return [-0.1, 0.05, 0.2, 0.35, 0.5].map((least) => {
      const loops = loopsRound(mesh.cells.filter((_, index) => nth(thickness, index) > least));
      const rounded = loops
        .filter(({ length }) => length > 11)
        .map((loop) =>
          cornersAlong([...loop, nth(loop, 0)]).filter((_, index) => index % 3 === 0 || index === loop.length),
        );
      return path(curves(rounded), { fill, 'fill-opacity': '.065' });
    });
  });
  return tag('g', { opacity: TONE.night }, sheets.join(''));
}

function paintSeat({ seat }: Province, symbol: string | undefined): string {
  const look = typeLookOf(symbol);
  const disc = (r: number, fill: string, opacity?: string): string =>
    tag('circle', { r, fill, 'fill-opacity': opacity });
  const colour = look?.ground ?? nth(STAR_COLOURS, Math.floor(seat.luck * STAR_COLOURS.length));
  const body =
    look && symbol !== 'type.star'
      ? disc(14, colour, '.14') +
        disc(10.5, colour) +
        path('M7.4-7.4A10.5 10.5 0 0 1-7.4 7.4 13 13 0 0 0 7.4-7.4', { fill: '#000', 'fill-opacity': '.3' }) +
        tag('g', { color: inkOn(colour), transform: 'scale(.56)', opacity: '.8' }, drawn(look))
      : disc(14, colour, '.08') +
        disc(9.5, colour, '.16') +
        disc(6.5, colour, '.35') +
        path('M0-14 1.4-1.4 14 0 1.4 1.4 0 14-1.4 1.4-14 0-1.4-1.4', { fill: colour }) +
        disc(4.4, colour) +
        disc(2.8, '#fff');
  return tag('g', { transform: moved(symbolAt(seat)) }, body);
}

const lane = (runs: Runs): string =>
  line(curves(runs), '#6fb7ff', 4, { 'stroke-opacity': '.14' }) + line(curves(runs), TONE.soft, 1);
const rift = (runs: Runs): string =>
  line(trace(runs), TONE.alarm, 4, { 'stroke-dasharray': '1 2', 'stroke-linecap': 'butt' });

export const paintStars: Painter = (country, present) => {
  const sectors = provincesIn(country, present);
  const lanes = openRoutes(country, present).map(({ cells, isDirect }) => {
    const [from, to] = [symbolAt(nth(cells, 0)), symbolAt(nth(cells, cells.length - 1))];
    return isDirect ? [from, to] : [from, ...pointsOf(cells, 4).slice(1, -1), to];
  });
  const rifts = country.borders.filter(({ isBarred, between }) => isBarred && between.every((id) => present.has(id)));
  const edges = trace(
    sectors.map(({ outline }) => outline),
    true,
  );
  return {
    ground: paintClouds(country) + path(edges, { fill: TONE.soft, 'fill-opacity': '.05' }),
    relief: [
      line(edges, TONE.soft, 0.6, { 'stroke-opacity': '.3' }),
      rift(rifts.map(({ points }) => points)),
      lane(lanes),
      ...sectors.map((sector) => paintSeat(sector, present.get(sector.node.id))),
    ].join(''),
    legend: {
      'map.line.link': lanes.length > 0 && lane([SAMPLE_RUN]),
      'map.barred': rifts.length > 0 && rift([SAMPLE_RUN]),
    },
  };
};
