import type { Starter, StarterRequest } from '../../engine/rule-set.ts';
import { hexMap, networkMap, systemsMap } from '../../kit/board/generate.ts';
import { byId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';

const BOARDS = new Map<string, (request: StarterRequest, count: number) => WrittenKeys>([
  ['network', (request, count) => networkMap(request, count, 'land')],
  ['city', (request, count) => networkMap(request, count, 'city')],
  ['stars', (request, count) => networkMap(request, count, 'stars')],
  ['hexes', hexMap],
  ['systems', systemsMap],
]);

export const starter: Starter = {
  suits: 'Any game on any map, or a league with none',
  flags: { board: { about: 'The sort of map (with none, it is a league)', choices: [...BOARDS.keys(), 'none'] } },
  factions: ['Ashen Company', 'Marsh Wardens', 'Iron Choir', 'Free Lances'],
  make(request) {
    const { factions, flags, places = factions.length * 3 } = request;
    const map = BOARDS.get(flags['board'] ?? 'network')?.(request, Math.max(places, factions.length));
    return {
      setUp: {
        options: { win: 3, draw: 1, loss: 0 },
        factions: byId(factions.map((faction) => [faction, {}])),
        map,
      },
      firstRound: { open: true },
    };
  },
};
