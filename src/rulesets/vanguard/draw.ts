import { factionRef, say, type Fact } from '../../model/phrase.ts';
import type { Arrow, Marker, Region, Scene } from '../../model/scene.ts';
import { STAKES } from './fight.ts';
import { BATTLES, type BattleId, type Course, type Engagement, type Stop, type VanguardSight } from './types.ts';

type Box = Stop | 'chase';

// Steps that always happen are on the left and the others on the right, so that no arrow crosses a box.
const CENTRES: Readonly<Record<Box, readonly [x: number, y: number]>> = {
  vanguards: [0, 0],
  chase: [170, -20],
  stray: [170, 56],
  main: [0, 96],
  retreat: [170, 144],
  count: [0, 192],
};

const ROADS: readonly (readonly [from: Stop, to: Stop])[] = [
  ['vanguards', 'stray'],
  ['vanguards', 'main'],
  ['stray', 'main'],
  ['main', 'retreat'],
  ['main', 'count'],
  ['retreat', 'count'],
];

function box(id: Box, rest: Omit<Region, 'id' | 'shape'>): Region {
  const [x, y] = CENTRES[id];
  return { id, shape: { kind: 'box', centre: { x, y }, width: 126, height: 58 }, label: say(`box.${id}`), ...rest };
}

function resultOf(engagement: Engagement | undefined, isPassed: boolean): Fact {
  if (!engagement) return say(isPassed ? 'board.passed' : 'board.ahead');
  const { status, winner } = engagement;
  return say(`board.${status}`, { who: winner === null ? null : factionRef(winner) });
}

function battleBox({ way, battles }: Course, battle: BattleId, index: number): Region {
  const engagement = battles[battle];
  const isPassed = !way.includes(battle) && way.includes(battle === 'stray' ? 'main' : 'count');
  return box(battle, {
    label: say('board.numbered', { number: index + 1, name: say(`box.${battle}`) }),
    owner: engagement?.winner,
    badge: `+${STAKES[battle]}`,
    faint: isPassed,
    details: [resultOf(engagement, isPassed), say('board.stakes', { points: STAKES[battle] })],
  });
}

function chaseBox({ way, chaser }: Course): Region {
  const isPassed = chaser === null && way.length > 1;
  const detail =
    chaser === null
      ? say(isPassed ? 'board.no-chase' : 'board.ahead')
      : say('board.chase', { who: factionRef(chaser) });
  return box('chase', { owner: chaser, faint: isPassed, details: [detail] });
}

function countBox({ setting, state }: VanguardSight): Region {
  const counts = setting.flatMap((faction) => {
    const count = state.factions[faction]?.count;
    return count === undefined ? [] : { faction, count };
  });
  const [most, least] = counts.toSorted((a, b) => b.count - a.count);
  const details = counts.map(({ faction, count }) => say('board.count', { who: factionRef(faction), count }));
  return box('count', {
    label: say('box.count', { first: counts[0]?.count, second: counts[1]?.count }),
    owner: most && most.count !== least?.count ? most.faction : null,
    details: details.length > 0 ? details : [say('board.ahead')],
  });
}

function arrowsOf({ way, chaser }: Course): Arrow[] {
  const roads = ROADS.map(([from, to]): Arrow => {
    const isTaken = way.includes(from) && way[way.indexOf(from) + 1] === to;
    return { through: [from, to], style: isTaken ? 'way' : 'untaken' };
  });
  return [...roads, { through: ['vanguards', 'chase'], style: chaser === null ? 'untaken' : 'way' }];
}

/** A force has a marker on every table that it reached. */
function markersOf({ battles, chaser }: Course): Marker[] {
  const marker = (region: Box, faction: string, force: string, enters: string): Marker => ({
    region,
    faction,
    symbol: force,
    label: say('board.force', {
      who: factionRef(faction),
      force: say(`symbol.${force}`),
      enters: say(`enters.${enters}`),
    }),
  });
  const forces = BATTLES.flatMap((battle) => {
    const { status, forces = [] } = battles[battle] ?? {};
    return forces
      .filter(({ enters }) => status !== 'pending' || enters === 'start')
      .map(({ faction, force, enters }) => marker(battle, faction, force, enters));
  });
  return chaser === null ? forces : [...forces, marker('chase', chaser, 'pursuers', 'chase')];
}

export function draw(sight: VanguardSight): Scene {
  const { course } = sight.state;
  return {
    regions: [...BATTLES.map((battle, index) => battleBox(course, battle, index)), chaseBox(course), countBox(sight)],
    arrows: arrowsOf(course),
    markers: markersOf(course),
  };
}
