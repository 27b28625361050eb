import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hexBoard, hexShape, parseHex, rectangle, SHIFTS } from '../../../src/boards/hex.ts';
import { mapContextOf } from '../../../src/map/context.ts';
import { drawScene } from '../../../src/map/draw.ts';
import { collate } from '../../../src/map/drawn-map.ts';
import { fitterFor } from '../../../src/map/fit.ts';
import { distance, outlineOf } from '../../../src/map/geometry.ts';
import { fitted, widthOf } from '../../../src/map/lettering.ts';
import { svgOf } from '../../../src/map/map-view.ts';
import { markupOf } from '../../../src/map/markup.ts';
import { paletteOf } from '../../../src/map/palette.ts';
import { motifOf } from '../../../src/map/patterns.ts';
import { PIECE, placementIn } from '../../../src/map/placement.ts';
import { messagesFor } from '../../../src/words/catalogue.ts';
import { voiceOf } from '../../../src/words/voice.ts';

const partsOf = (map, layer) => markupOf(collate(map).of(layer));

const SEEDED = { seed: 7, numRuns: 100 };
const hex = (id, more) => ({ id, place: id, shape: hexShape({ shift: 'down' }, parseHex(id)), ...more });

function context(name = (id) => id) {
  const voice = voiceOf('en', messagesFor('en'), ({ id }) => ({ name: name(id) }));
  const palette = paletteOf(
    ['orks', 'guard', 'eldar'].map((id) => ({ id, name: name(id) })),
    [],
  );
  return mapContextOf(voice, palette, { tower: { fill: 'M0 0h9v9z' }, wood: { stroke: 'M0 0h9' } });
}

describe('territories', () => {
  const loops = (...ids) => outlineOf(ids.map((id) => hex(id).shape)).map((loop) => loop.length);

  it('have one border where they touch, and one round each hole', () => {
    expect(loops('A1', 'A2')).toEqual([10]);
    expect(loops('A1', 'C3')).toEqual([6, 6]);
    expect(loops('C2', 'C4', 'B2', 'B3', 'D2', 'D3').sort()).toEqual([18, 6]);
  });

  it('are bordered on just the edges that have no neighbour, in any layout', () => {
    const property = fc.property(fc.constantFrom(...SHIFTS), fc.subarray(rectangle(7, 6)), (shift, cells) => {
      const board = hexBoard(cells, shift);
      const open = [...board.hexes.values()].reduce((sum, { neighbours }) => sum + 6 - neighbours.length, 0);
      expect(outlineOf(cells.map((cell) => hexShape(board, cell))).flat()).toHaveLength(open);
    });
    fc.assert(property, SEEDED);
  });

  it('never share both colour and pattern, among 40 factions', () => {
    const palette = paletteOf(
      Array.from({ length: 40 }, (_, id) => ({ id: `f${id}`, name: `F${id}` })),
      [],
    );
    expect(new Set(Array.from(palette.values(), (livery) => livery.colour + motifOf(livery))).size).toBe(40);
  });
});

it('fits any name to its space', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), (name) => {
    const { lines, size } = fitted(name, { width: 44, lines: 2, size: 9 });
    expect(lines.length).toBeLessThanOrEqual(2);
    for (const line of lines) expect(widthOf(line) * size).toBeLessThanOrEqual(44.01);
  });
  fc.assert(property, SEEDED);
});

it.each([
  hex('A1').shape,
  { kind: 'circle', centre: { x: 0, y: 0 }, radius: 19 },
  { kind: 'box', centre: { x: 0, y: 0 }, width: 120, height: 60 },
])('sets apart the pieces in a $kind', (shape) => {
  for (let count = 2; count <= 9; count++) {
    const { pieces, scale } = placementIn({ id: 'a', shape }, 'The Old Mill', count);
    const gaps = pieces.flatMap((a, index) => pieces.slice(index + 1).map((b) => distance(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual((PIECE - 1) * scale);
  }
});

it('sets apart arrows between the same two places, whichever way they run', () => {
  const arrows = [
    ['A1', 'A2'],
    ['A1', 'A2'],
    ['A2', 'A1'],
  ].map((through) => ({ through, style: 'move' }));
  const drawn = partsOf(drawScene({ regions: [hex('A1'), hex('A2')], arrows }, context()), 'arrows');
  expect(new Set(Array.from(drawn.matchAll(/translate\((-?\d+)/g), ([, x]) => x)).size).toBe(3);
});

it('explains just what is shown', () => {
  const map = drawScene(
    { regions: [hex('A1', { owner: 'orks', symbols: ['tower', 'constructor'] }), hex('A2')] },
    context(),
  );
  expect(
    collate(map)
      .of('legend')
      .map(({ key }) => key),
  ).toEqual(['@orks', 'symbol.tower']);
});

it('names each place, and tells in the table what the drawing shows', () => {
  const scene = {
    regions: [hex('A1', { owner: 'orks', terrain: 'wood', occupier: 'guard', details: ['Worth 2'] }), hex('A2')],
    markers: [{ region: 'A1', faction: 'eldar', label: 'Scouts' }],
    arrows: [{ through: ['A1', 'A2'], style: 'attack', faction: 'orks' }],
  };
  const map = drawScene(scene, { ...context(), address: (id) => `/${id}/` });
  expect(partsOf(map, 'places')).toContain('<a href="/A1/" data-place="A1"><title>A1: orks</title>');
  expect(partsOf(map, 'rows')).toContain(
    '<td>orks<td>Worth 2<br>Wood<br>Contested by guard<br>Scouts<br>Attack (orks) → A2<tr>',
  );
});

it('keeps users’ text as text', () => {
  const nasty = '"><script>x</script>';
  const look = { owner: 'orks', code: nasty, label: nasty, badge: nasty, details: [nasty], ground: nasty };
  const scene = {
    regions: [
      hex('A1', look),
      { ...look, id: nasty, place: nasty, shape: { kind: 'circle', centre: { x: 0, y: 0 }, radius: 19 } },
    ],
    markers: [{ region: 'A1', faction: 'guard', badge: nasty, label: nasty }],
    captions: [{ at: { x: 0, y: 0 }, text: nasty }],
  };
  const map = drawScene(
    scene,
    context(() => nasty),
  );
  expect(svgOf(map, nasty) + partsOf(map, 'legend') + partsOf(map, 'rows')).not.toContain('<script');
});

it('draws a scene the same, whatever the same context drew before it', () => {
  const look = fc.record({
    owner: fc.constantFrom(null, 'orks', 'guard'),
    side: fc.constantFrom(null, 'eldar'),
    ground: fc.constantFrom(undefined, '#86a377', '#c2ab7d', '#9c9488'),
    terrain: fc.constantFrom(undefined, 'wood'),
    faint: fc.boolean(),
  });
  const regions = fc.tuple(look, look, look).map((looks) => looks.map((each, index) => hex(`A${index + 1}`, each)));
  const markers = fc.subarray([{ region: 'A1', faction: 'orks', label: 'A mob' }]);
  const options = fc.record({
    prefix: fc.constantFrom('m1', 'm2'),
    detail: fc.constantFrom('full', 'art', 'outline'),
  });
  const [used, fit] = [context(), fitterFor('en')];
  const property = fc.property(fc.record({ regions, markers }), options, (scene, how) => {
    expect(drawScene(fit(scene).scene, used, how).parts).toEqual(drawScene(scene, context(), how).parts);
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});
