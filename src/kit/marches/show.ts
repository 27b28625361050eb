import type { PanelPage, Sight } from '../../engine/rule-set.ts';
import type { Battle } from '../../model/battle.ts';
import { heading, paragraph, type Block } from '../../model/block.ts';
import { battlesAmong, type Event } from '../../model/event.ts';
import { groupBy } from '../../model/groups.ts';
import { factionRef, placeRef, say, type Ref, type UnitRef } from '../../model/phrase.ts';
import type { Arrow, Marker, Scene } from '../../model/scene.ts';
import { linkedTo } from '../board/sites.ts';
import type { Units } from '../units/units.ts';
import type { Marches } from './armies.ts';

type MarchSight = Sight<Marches & Units>;

/** One faction's armies on one place. */
interface Stack {
  readonly faction: string;
  readonly at: string;
  readonly units: UnitRef[];
}

function stacksIn({ state }: MarchSight): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const [unit, { faction, name, at, status }] of Object.entries(state.units ?? {})) {
    if (at === null || status === 'captive') continue;
    const stack = stacks.get(`${faction} ${at}`) ?? { faction, at, units: [] };
    stacks.set(`${faction} ${at}`, stack);
    stack.units.push({ unit, name });
  }
  return [...stacks.values()];
}

const markerOf = ({ faction, at, units }: Stack): Marker => ({
  region: at,
  faction,
  badge: units.length > 1 ? units.length : undefined,
  label: say('march.stack', { units, who: factionRef(faction) }),
});

interface Moved {
  readonly who: Ref;
  readonly from: Ref;
  readonly place: Ref;
  readonly route?: readonly string[];
}

/** Armies of one faction that go the same way share an arrow. */
function arrowsOf(events: readonly Event[]): Arrow[] {
  const fields = new Set(battlesAmong(events).map(({ place }) => place));
  const arrows = events
    .filter(({ type }) => type === 'marched' || type === 'fell-back')
    .map(({ type, facts }): Arrow => {
      const { who, from, place, route = [from.id, place.id] } = facts as unknown as Moved;
      const style = type === 'fell-back' ? 'retreat' : fields.has(place.id) ? 'attack' : 'move';
      return { through: route, style, faction: who.id };
    });
  return [...new Map(arrows.map((arrow) => [JSON.stringify(arrow), arrow])).values()];
}

export function draw(sight: MarchSight, under?: Scene): Scene | undefined {
  const [markers, arrows] = [stacksIn(sight).map(markerOf), arrowsOf(sight.events)];
  if (!under || markers.length + arrows.length === 0) return under;
  return { ...under, markers: [...(under.markers ?? []), ...markers], arrows: [...(under.arrows ?? []), ...arrows] };
}

function armiesTable(stacks: readonly Stack[], withPlaces: boolean): Block {
  const head = [say('march.faction'), say('march.armies'), ...(withPlaces ? [say('briefing.place')] : [])];
  const rows = stacks.map(({ faction, at, units }) => [
    factionRef(faction),
    units,
    ...(withPlaces ? [placeRef(at)] : []),
  ]);
  return { kind: 'table', head, rows };
}

/** The armies at a game's place, and those on the places linked to it. */
export function briefing(sight: MarchSight, { place, between }: Battle): Block[] {
  const stacks = groupBy(stacksIn(sight), ({ at }) => at);
  if (sight.options.marches === 0 || place === undefined || !stacks.has(place)) return [];
  const [here, near] = [stacks.of(place), linkedTo(sight.setting, place).flatMap((next) => stacks.of(next))];
  const holder = between.find((id) => id === sight.state.places[place]?.owner);
  const isGarrison = sight.options.garrisons && holder !== undefined && !here.some(({ faction }) => faction === holder);
  return [
    heading(say('march.in-the-field')),
    armiesTable(here, false),
    ...(isGarrison ? [paragraph(say('march.garrison', { who: factionRef(holder) }))] : []),
    heading(say('march.nearby')),
    near.length > 0 ? armiesTable(near, true) : paragraph(say('march.none-nearby')),
  ];
}

export function panel(sight: MarchSight, page: PanelPage): Block[] {
  if (page.kind !== 'place' || sight.options.marches === 0) return [];
  const here = stacksIn(sight).filter(({ at }) => at === page.id);
  return [
    ...(sight.setting.sites.get(page.id)?.impassable ? [paragraph(say('holding.impassable'))] : []),
    ...(here.length > 0 ? [heading(say('march.armies')), armiesTable(here, false)] : []),
  ];
}
