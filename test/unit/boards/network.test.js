import { expect, test } from 'vitest';
import { layOutNetwork, NETWORK_RADIUS } from '../../../src/boards/network.ts';
import { seeded } from '../../../src/model/seeded.ts';

function network(count, pairs, pins = {}) {
  const nodes = Array.from({ length: count }, (_, index) => ({ id: `n${index}`, links: [], pin: pins[index] }));
  for (const [a, b] of pairs) {
    nodes[a].links.push(`n${b}`);
    nodes[b].links.push(`n${a}`);
  }
  return nodes;
}

const range = (count) => [...Array(count).keys()];
const random = seeded(7);
const GRID = range(36).flatMap((n) => [...(n % 6 < 5 ? [[n, n + 1]] : []), ...(n < 30 ? [[n, n + 6]] : [])]);
const RING = range(12).map((n) => [n, (n + 1) % 12]);

test.each([
  ['no links', network(23, [])],
  ['a grid', network(36, GRID)],
  ['a ring and some strays', network(17, [...RING, [12, 13]])],
  [
    'a star',
    network(
      20,
      range(19).map((n) => [19, n]),
    ),
  ],
  [
    'a tree',
    network(
      150,
      range(149).map((n) => [n + 1, random(n + 1)]),
    ),
  ],
  [
    'all linked to all',
    network(
      8,
      range(8).flatMap((a) => range(a).map((b) => [a, b])),
    ),
  ],
  ['some pins', network(14, RING, { 0: { x: 10, y: 10 }, 6: { x: 90, y: 90 } })],
])('with %s, places keep clear of each other, and stand the same every time', (_, nodes) => {
  const points = [...layOutNetwork(nodes).positions.values()];
  const gaps = points.flatMap((a, index) => points.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(points).toHaveLength(nodes.length);
  expect(Math.min(...gaps)).toBeGreaterThan(NETWORK_RADIUS * 4);
  expect([...layOutNetwork(nodes).positions.values()]).toEqual(points);
});

test.each([
  ['a grid', 36, GRID],
  ['a ring', 12, RING],
])('no links of %s cross', (_, count, pairs) => {
  const { positions } = layOutNetwork(network(count, pairs));
  const lines = pairs.map((pair) => pair.map((index) => positions.get(`n${index}`)));
  const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const parts = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;
  expect(lines.filter((one) => lines.some((other) => parts(one, other) && parts(other, one)))).toEqual([]);
});

test('a pinned place stays put', () => {
  const { positions, scale } = layOutNetwork(network(12, RING, { 3: { x: 25, y: 50 } }));
  expect(positions.get('n3')).toEqual({ x: Math.round(25 * scale), y: Math.round(50 * scale) });
});
