import { readHexMap } from '../../boards/hex-map.ts';
import { neighboursOf } from '../../boards/hex.ts';
import { readSystems } from '../../boards/systems.ts';
import { namesOf } from '../../engine/name-index.ts';
import { findOwner, findPlace, wholeNames } from '../../engine/names.ts';
import type { SetUp } from '../../engine/rule-set.ts';
import { fail, mapAll, together } from '../../model/diagnostic.ts';
import type { Place } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { entriesOf, isGiven, locate, valueUnder, type Located, type Node } from '../../model/node.ts';
import type { Point } from '../../model/scene.ts';
import type { Output } from '../../schema/read.ts';
import type { Vocabulary } from '../formulas/check.ts';
import { placeKeys } from './keys.ts';
import type { Board, Layout, Site } from './types.ts';
import { readWorth } from './worth.ts';

interface Position {
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  readonly outline?: Located<readonly Point[]> | undefined;
}

type Listed = Place & { readonly keys: Output<typeof placeKeys> & Position; readonly beside?: readonly string[] };

const BOARD_OF_KEY = new Map([
  ['size', 'hexes'],
  ['holes', 'hexes'],
  ['shift', 'hexes'],
  ['hexes', 'hexes'],
  ['systems', 'systems'],
  ['places', 'places'],
  ['image', 'places'],
]);

/** Which sort of board a map's keys describe. */
function kindOf(map: Node | undefined): string | undefined {
  const given = entriesOf(map).filter((entry) => BOARD_OF_KEY.has(entry.id) && isGiven(entry));
  const [first] = given;
  const kind = first && BOARD_OF_KEY.get(first.id);
  const clash = given.find(({ id }) => BOARD_OF_KEY.get(id) !== kind);
  if (first && clash)
    fail(
      'illegal-setup',
      clash.at,
      `A map cannot have both "${first.key}" and "${clash.key}".`,
      'A map is one of three things: hexes ("size" and "hexes"), "systems", or "places" with an optional "image".',
    );
  return kind;
}

function listPlaces({ node, own: { map } }: SetUp<Board>): { layout: Layout; listed: readonly Listed[] } {
  const kind = kindOf(valueUnder(node, 'map'));
  const at = locate(node, 'map');
  if (!map || !kind) return { layout: { kind: 'none' }, listed: [] };
  if (kind === 'hexes') {
    const { board, places } = readHexMap(map, placeKeys, at);
    const listed = places.map((place) => ({ ...place, beside: neighboursOf(board, place.id) }));
    return { layout: { kind, hexes: board }, listed };
  }
  if (map.systems) {
    const { systems, places } = readSystems(map.systems, at);
    const planetsOf = new Map(systems.map(({ id, planets }) => [id, planets]));
    const listed = places.map((place) => ({ ...place, beside: known(planetsOf, place.system) }));
    return { layout: { kind: 'systems', systems }, listed };
  }
  const listed = (map.places ?? []).map(({ id, key, value }) => ({ id, name: key.value, at: key.at, keys: value }));
  return { layout: { kind: 'places', image: map.image, look: map.look }, listed };
}

function linksAmong(listed: readonly Listed[]): Map<string, Set<string>> {
  const names = namesOf([], [], listed);
  const links = new Map(listed.map(({ id }) => [id, new Set<string>()]));
  mapAll(listed, ({ id, keys }) =>
    mapAll(wholeNames(names, keys.links, 'place'), (typed) => {
      const other = findPlace(names, typed);
      if (other === id)
        fail('illegal-setup', typed.at, `"${typed.value}" is linked to itself.`, 'Name another place, or remove it.');
      known(links, id).add(other);
      known(links, other).add(id);
    }),
  );
  return links;
}

function positionOf({ name, at, keys: { x, y, outline } }: Listed): Pick<Site, 'position' | 'outline'> {
  if ((x === undefined) !== (y === undefined))
    fail(
      'missing-key',
      at,
      `"${name}" has only one of "x" and "y".`,
      'Give both: how far across the map it is, and how far down, in percent.',
    );
  if (outline && outline.value.length < 3)
    fail(
      'bad-value',
      outline.at,
      `The outline of "${name}" has fewer than three corners.`,
      'Add corners, or give "x" and "y" in place of the outline.',
    );
  return { position: x === undefined || y === undefined ? undefined : { x, y }, outline: outline?.value };
}

/** The set-up's map, of whichever sort. */
export function readBoard(
  setUp: SetUp<Board>,
  vocabulary: Vocabulary,
): { layout: Layout; places: Place[]; sites: Map<string, Site> } {
  const { layout, listed } = listPlaces(setUp);
  const readPlace = (each: Listed) => {
    const { id, name, at, aliases = [], keys, beside = [] } = each;
    const { type, benefit, impassable } = keys;
    const from = (keys.from ?? 0) < setUp.firstRound ? undefined : keys.from;
    const owner = findOwner(setUp.names, keys.owner);
    return {
      place: { id, name, at, aliases, owner, from },
      site: { id, name, type, benefit, impassable, ...readWorth(keys.tracks, vocabulary), beside, ...positionOf(each) },
    };
  };
  const [links, read] = together(
    () => linksAmong(listed),
    () => mapAll(listed, readPlace),
  );
  const sites = new Map(read.map(({ site }) => [site.id, { ...site, links: [...known(links, site.id)] }]));
  return { layout, places: read.map(({ place }) => place), sites };
}
