import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOutNetwork } from '../../../src/boards/network.ts';
import { playAtRandom } from '../../../src/bot/play.ts';
import { fitterFor } from '../../../src/map/fit.ts';
import { pairs, within } from '../../../src/map/geometry.ts';
import { countryOf } from '../../../src/map/landscape/country.ts';
import { typeFinderFor } from '../../../src/map/place-types.ts';
import { LOOKS } from '../../../src/model/scene.ts';
import { TYPE_WORDS } from '../../../src/model/type-words.ts';
import { frontMatter, RULE_SETS } from '../../support/campaign.js';
import { mapsFor, placesIn } from '../../support/maps.js';

function landscapeOf(look, count, edges, pins = []) {
  const ids = Array.from({ length: count }, (_, index) => `p${index}`);
  const joins = (a, b) => a !== b && edges.some(([from, to]) => from % count === a && to % count === b);
  const listed = ids.map((id, a) => ({ id, links: ids.filter((_, b) => joins(a, b) || joins(b, a)), pin: pins[a] }));
  const { positions } = layOutNetwork(listed);
  return { look, nodes: listed.map(({ id, links, pin }) => ({ id, links, at: positions.get(id), pinned: !!pin })) };
}

const sceneOf = (landscape, regions) => ({
  landscape,
  regions: regions.map((region) => ({ place: region.id, ...region })),
});

it('never lies: provinces that touch are linked or barred, and every link has a way from seat to seat', () => {
  const pin = fc.option(fc.record({ x: fc.nat(100), y: fc.nat(100) }), { nil: undefined });
  const edges = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 45, size: 'max' });
  const pins = fc.oneof(fc.constant([]), fc.array(pin, { maxLength: 20, size: 'max' }));
  const drawn = fc.tuple(fc.constantFrom(...LOOKS), fc.integer({ min: 1, max: 20 }), edges, pins);
  const property = fc.property(drawn, (given) => {
    const landscape = landscapeOf(...given);
    const { provinces, borders, routes, owners, frame } = countryOf(landscape);
    const { legend } = fitterFor('en')(sceneOf(landscape, landscape.nodes)).options.ground;
    for (const { id, links } of landscape.nodes) {
      const own = provinces.get(id);
      expect(own.outline.every((point) => within(frame, point))).toBe(true);
      for (const other of [...provinces.values()].filter(({ node }) => id < node.id)) {
        const isBetween = ({ between }) => between.join() === `${id},${other.node.id}`;
        const isLinked = links.includes(other.node.id);
        const shared = own.outline.filter((point) => other.outline.includes(point));
        const barred = borders.filter((border) => isBetween(border) && border.isBarred).flatMap(({ points }) => points);
        expect(shared.filter((point) => barred.includes(point))).toEqual(isLinked ? [] : shared);
        if (!isLinked && shared.length > 0)
          expect(legend.includes('map.barred') || legend.includes('map.line.wall')).toBe(true);

        const route = routes.find(isBetween);
        expect(route !== undefined).toBe(isLinked);
        if (!route) continue;
        expect(route.cells[0] === other.seat && route.cells.at(-1) === own.seat).toBe(true);
        expect([...pairs(route.cells)].every(([a, b]) => a.sides.some(({ beyond }) => beyond === b))).toBe(true);
        const keepsWithin = route.cells.every((cell) => [own.node, other.node].includes(owners.get(cell)));
        expect(keepsWithin).toBe(shared.length > 0);
      }
    }
  });
  fc.assert(property, { seed: 22, numRuns: 30 });
});

describe.each(LOOKS)('the look "%s"', (look) => {
  const ring = () =>
    landscapeOf(
      look,
      6,
      [0, 1, 2, 3, 4, 5].map((from) => [from, from + 1]),
    );

  it('is the same every time, and refers to nothing', () => {
    const [one, again] = [ring(), ring()].map((each) => fitterFor('en')(sceneOf(each, each.nodes)).options.ground.art);
    expect(one).toEqual(again);
    expect([...one.values()].join()).not.toMatch(/NaN|undefined|url\(|href/);
  });

  it('keeps its shapes when a place appears or changes its type', () => {
    const [landscape, fit] = [ring(), fitterFor('en')];
    const early = fit(sceneOf(landscape, landscape.nodes.slice(0, 5)));
    const late = fit(
      sceneOf(
        landscape,
        landscape.nodes.map(({ id }) => ({ id, type: id === 'p0' ? 'Mine' : undefined })),
      ),
    );
    const shapes = ({ scene }) => scene.regions.slice(0, 5).map(({ shape }) => shape);
    expect([shapes(late), late.options.frame]).toEqual([shapes(early), early.options.frame]);
    expect([early, late].map(({ options }) => options.ground.legend.includes('type.mine'))).toEqual([false, true]);
    expect([early, late].map(({ options }) => options.ground.outlines.size)).toEqual([5, 6]);
  });
});

it('draws a network as land, unless it is plain or has outlines of its own', () => {
  const backdropOf = (map) =>
    mapsFor({ 'campaign.md': frontMatter(`rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: ${map}`) }).board()
      .backdrop;
  const maps = ['{ places: { A: {} } }', '{ look: stars, places: { A: {} } }', '{ look: plain, places: { A: {} } }'];
  const outlined = '{ places: { A: { outline: [[0, 0], [9, 0], [0, 9]] } } }';
  expect([...maps, outlined].map(backdropOf)).toEqual(['sea', 'stars', undefined, undefined]);
});

it('shows a late place and a changed one from their round on, and moves nothing for them', () => {
  const places = '{ Mill: { type: mill, owner: orks }, Weir: { links: Mill }, Isle: { from: 2, links: Weir } }';
  const game = 'battles: [{ between: [orks, guard], winner: orks }]';
  const maps = mapsFor({
    'campaign.md': frontMatter(`rules: freeform\nfactions: { orks: {}, guard: {} }\nmap: { places: ${places} }`),
    'rounds/1.md': frontMatter(game),
    'rounds/2.md': frontMatter(`${game}\nrulings: [{ why: Dug, place: Mill, becomes: { name: Delve, type: mine } }]`),
  });
  const [early, late] = [1, 2].map((round) => maps.board({ round }));
  expect([early, late].map(placesIn)).toEqual([
    ['mill', 'weir'],
    ['mill', 'weir', 'isle'],
  ]);
  expect([early, late].map(({ legend }) => />(Mill|Mine)</.exec(legend.html)[1])).toEqual(['Mill', 'Mine']);
  const fixed = ({ svg }) => svg.html.match(/viewBox="[^"]*"|<text [^>]*>Weir</g);
  expect(fixed(late)).toEqual(fixed(early));
  expect(maps.files().filter(({ path }) => path.endsWith('.svg'))).toHaveLength(2);
});

describe('a type', () => {
  it.each([
    ['en', 'Iron Mines', 'mine'],
    ['en', 'Forge world', 'factory'],
    ['en', 'marshes', 'marsh'],
    ['en', 'camp', 'camp'],
    ['ca', 'camp', 'fields'],
    ['ca', "Torres d'or", 'tower'],
    ['ca', 'granges', 'farm'],
    ['es', 'CIUDADES', 'city'],
    ['es', 'castle', 'castle'],
  ])('in %s, "%s" is a %s', (language, typed, type) => {
    expect(typeFinderFor(language)(typed)).toBe(`type.${type}`);
  });

  it('has no word twice in a language, and none for what it does not know', () => {
    for (const [language, types] of Object.entries(TYPE_WORDS))
      for (const [type, words] of Object.entries(types))
        expect(new Set(words.split(' ').map(typeFinderFor(language))), words).toEqual(new Set([`type.${type}`]));
    expect(['constructor', '', '🐉'].map(typeFinderFor('en'))).toEqual([undefined, undefined, undefined]);
  });

  it.each(['network', 'city', 'stars', 'hexes', 'systems'])('is given by the starter to each place of %s', (board) => {
    const view = mapsFor(playAtRandom(RULE_SETS.get('freeform'), { seed: 4, rounds: 1, flags: { board } })).board();
    const types = Array.from(view.rows.html.matchAll(/<td>[^<]*<td>([^<]*)/g), ([, type]) => type);
    expect(types).toHaveLength(placesIn(view).length);
    for (const type of types) expect(view.legend.html.toLowerCase()).toContain(`</svg>${type}<`);
  });
});
