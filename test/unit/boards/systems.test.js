import { expect, test } from 'vitest';
import { starChart } from '../../../src/boards/star-chart.ts';

const systemsOf = (sizes) =>
  sizes.map((size, system) => ({
    id: `s${system}`,
    name: `System ${system}`,
    planets: Array.from({ length: size }, (_, planet) => `s${system}-${planet}`),
  }));

const SIZES = {
  'one planet': [1],
  'every small system': [1, 2, 3, 4, 5, 6, 7, 8],
  'one crowded system': [61],
  'a giant among dwarfs': [2, 40, 1, 3, 3],
  'many systems': Array.from({ length: 200 }, (_, index) => 1 + (index % 4)),
};

test.each(Object.entries(SIZES))('a chart of %s leaves room round every planet', (_, sizes) => {
  const systems = systemsOf(sizes);
  const { regions, captions } = starChart(systems, () => ({}));
  expect(regions.flatMap(({ place }) => place ?? [])).toEqual(systems.flatMap(({ planets }) => planets));
  expect(captions.map(({ text }) => text)).toEqual(systems.map(({ name }) => name));
  const centres = regions.map(({ shape }) => shape.centre);
  const nearest = centres.flatMap((a, index) =>
    index === 0 ? [] : Math.min(...centres.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
  );
  expect(Math.min(...nearest)).toBeGreaterThan(60);
});

test('a chart of many systems is a little taller than it is wide', () => {
  const centres = starChart(systemsOf(SIZES['many systems']), () => ({})).regions.map(({ shape }) => shape.centre);
  const extent = (axis) => Math.max(...centres.map((at) => at[axis])) - Math.min(...centres.map((at) => at[axis]));
  expect(extent('y') / extent('x')).toBeGreaterThan(1);
  expect(extent('y') / extent('x')).toBeLessThan(1.8);
});
