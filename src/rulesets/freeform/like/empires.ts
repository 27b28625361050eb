import type { Starter } from '../../../engine/rule-set.ts';
import { networkMap } from '../../../kit/board/generate.ts';
import { byId } from '../../../model/id.ts';
import type { WrittenKeys } from '../../../model/node.ts';
import { dealer } from '../../../model/random.ts';

const PLACES_EACH = 4;
const BEASTS = 'Boar Stag Heron Wolf Falcon Bear Otter Lynx Adder Raven Bull Hound Griffin Hare Swan Badger'.split(' ');

interface WrittenPlace extends WrittenKeys {
  readonly owner?: string;
  readonly points: number;
}

/** A capital is worth most, and every place pays gold in step with its points. */
function withGold({ links, ...place }: WrittenPlace): WrittenKeys {
  const points = place.owner === undefined ? place.points : 3;
  return { ...place, points, gold: 2 * points, links };
}

export const empires: Starter = {
  suits: 'Armies that march over a map by secret orders',
  factions: ['Ashen Company', 'Marsh Wardens', 'Iron Choir', 'Free Lances'],
  rounds: 6,
  make(request) {
    const { factions, random, places: wanted = factions.length * PLACES_EACH } = request;
    const map = networkMap(request, Math.max(wanted, factions.length), 'land');
    const places = Object.entries(map['places'] as Record<string, WrittenPlace>);
    const beast = dealer(BEASTS, random);
    function armiesOf(faction: string): WrittenKeys {
      const at = places.find(([, { owner }]) => owner === faction)?.[0];
      return byId([
        [`${beast()} Banner`, { type: 'Host', size: 1000, at }],
        [`${beast()} Banner`, { type: 'Outriders', size: 500, at }],
      ]);
    }
    return {
      setUp: {
        tracks: {
          gold: { start: 10, min: 0 },
          size: { of: 'units', start: 500, min: 0 },
          laurels: { of: 'units', min: 0, levels: { 0: 'Untried', 1: 'Proven', 3: 'Renowned' } },
        },
        options: {
          marches: 1,
          garrisons: false,
          held: 'points',
          win: { points: 1, gold: 5 },
          draw: { gold: 2 },
          loss: 0,
          effects: [
            { why: 'Pay and fodder', after: 'round', add: { gold: '-sum(size) / 250' } },
            {
              why: 'Most of the realm',
              after: 'round',
              if: `places > ${Math.floor(places.length / 2)}`,
              victory: true,
            },
          ],
        },
        factions: byId(factions.map((faction) => [faction, { units: armiesOf(faction) }])),
        map: { ...map, places: byId(places.map(([name, place]) => [name, withGold(place)])) },
      },
    };
  },
  notes: {
    rounds: 'After the last round, the faction with most points wins.',
    'tracks.gold':
      'Spent in a log, at prices of your own. We suggest 20 for a new army of size 500,\n10 to add 250 to one, and 5 to muster one that was driven off the map.',
    'tracks.size': 'What an army brings to the table, in the points of your own game.',
    'tracks.laurels': 'Give one to each army that wins a battle, as you report it.',
    'options.marches': 'How many links an army may march in a round.',
    'options.garrisons': 'With true, a place is defended even with no army on it. That makes for more games.',
    'options.held': 'A place counts its points for whoever holds it now. Remove this to have it pay them every round.',
    'options.effects': 'These run by themselves: armies cost gold, and holding most of the map wins at once.',
    factions: 'Each unit with "at" is an army. For alliances, add "sides:" and give each faction a "side".',
    map: 'Armies march along "links". Give a place "impassable: true" to bar it, or "from: 3" to reveal it in that round.',
  },
};
