import { hexShape } from '../../boards/hex.ts';
import { starChart, type PlanetLook } from '../../boards/star-chart.ts';
import { groupBy } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, say, sideRef, type Fact } from '../../model/phrase.ts';
import type { Arrow, Marker, Scene } from '../../model/scene.ts';
import { tracksPaid } from './income.ts';
import { MOST_DEFENCE } from './purchases.ts';
import { planetIn } from './show.ts';
import { enemyOf } from './sides.ts';
import { groundAt } from './surface.ts';
import type { SectorSight } from './types.ts';
import { featureOn, yieldOf, type WorldType } from './worlds.ts';

const GROUNDS: Readonly<Record<WorldType, string>> = {
  forge: '#b5482a',
  fortress: '#66748a',
  knight: '#2f6fb0',
  hive: '#7d55a8',
  armoury: '#9a7422',
  research: '#1f8a8f',
  war: '#8c2f45',
  agri: '#47893a',
  ravaged: '#4d4540',
};

/** The side that Occupies a planet. */
export function occupierOf(view: SectorSight, id: string): string | null {
  const { occupied, side } = planetIn(view, id);
  return occupied && side !== null ? enemyOf(view.setting, side) : null;
}

function lookOf(view: SectorSight, id: string): PlanetLook {
  const planet = planetIn(view, id);
  const { owner, side, type, defence } = planet;
  const { home } = known(view.setting.planets, id);
  const occupier = occupierOf(view, id);
  const details: Fact[] = [
    ...(side === null || owner === null ? [] : [sideRef(side)]),
    ...(home === undefined ? [] : [say('detail.home', { who: factionRef(home) })]),
    ...(occupier === null ? [] : [say('detail.occupied', { side: sideRef(occupier) })]),
    ...tracksPaid(view.options).map((track) => say(`detail.${track}`, { amount: yieldOf(planet, track) })),
    say('detail.defence', { defence }),
  ];
  return {
    owner,
    side,
    occupier,
    ground: GROUNDS[type],
    terrain: `${type}-world`,
    symbols: home === undefined ? undefined : ['home-world'],
    ...(defence > MOST_DEFENCE ? { badge: `+${defence}` } : { pips: defence }),
    details,
  };
}

/** About two systems. Longer arrows would hide the chart that they cross. */
const LONGEST_ARROW = 560;

/** For a faction and a planet, the nearest other planet that the faction owns, if an arrow can reach. */
function basesOn({ regions }: Scene): (faction: string, target: string) => string | undefined {
  const centres = new Map(regions.map(({ id, shape }) => [id, shape.centre]));
  const holdings = groupBy(regions, ({ owner }) => owner);
  return (faction, target) => {
    const { x, y } = known(centres, target);
    const distanceTo = (id: string) => Math.hypot(known(centres, id).x - x, known(centres, id).y - y);
    const others = holdings
      .of(faction)
      .map(({ id }) => id)
      .filter((id) => id !== target && distanceTo(id) <= LONGEST_ARROW);
    return others.sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  };
}

/** One list for every round, so that the chart is laid out once. */
const systemsOf = onceEach(({ systems }: SectorSight['setting']) => [...systems.values()]);

/** The star chart, with an arrow for each attacker that has a planet to set out from, and a token for everyone else. */
export function draw(view: SectorSight): Scene {
  const chart = starChart(systemsOf(view.setting), (id) => lookOf(view, id));
  const baseOf = basesOn(chart);
  const [arrows, markers]: [Arrow[], Marker[]] = [[], []];
  for (const event of view.events) {
    if (event.type !== 'deployed') continue;
    const { who, place } = event.facts;
    const label = say('event.deployed', event.facts);
    const base = event.phase === 'attack' ? baseOf(who.id, place.id) : undefined;
    if (base === undefined) markers.push({ region: place.id, faction: who.id, label });
    else arrows.push({ through: [base, place.id], style: 'attack', faction: who.id });
  }
  return { ...chart, arrows, markers };
}

/** The hex of a planet that is at stake in the round. */
export function stakeAt({ events }: SectorSight, planet: string): string | undefined {
  for (const event of events) if (event.type === 'stake' && event.facts.place.id === planet) return event.facts.hex;
  return undefined;
}

/** A planet's surface, if it has one, with a mark on the hex at `stake`. */
export function drawSurface(view: SectorSight, id: string, stake?: string): Scene | undefined {
  const planet = planetIn(view, id);
  const { surface } = known(view.setting.planets, id);
  if (!planet.surface || !surface) return undefined;
  const invaded = new Set(planet.invaded);
  const occupier = occupierOf(view, id);
  const regions = Array.from(surface, ([hex, cell]) => ({
    id: hex,
    shape: hexShape({ shift: 'down', hexes: new Map() }, cell),
    ...(invaded.has(hex) ? { side: occupier } : { owner: planet.owner, side: planet.side }),
    code: hex,
    terrain: featureOn(planet.type, cell.feature),
    details: [groundAt({ type: planet.type, surface }, hex)],
  }));
  return { regions, markers: stake ? [{ region: stake, symbol: 'stake', label: say('symbol.stake') }] : [] };
}
