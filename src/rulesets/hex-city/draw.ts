import { edgeEnds, hexRegion, hexRegionsBy, type Hex } from '../../boards/hex.ts';
import { known } from '../../model/id.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import type { Arrow, Line, Marker, Region, Scene } from '../../model/scene.ts';
import type { CitySight } from './types.ts';

const INNER_GROUND = '#c9b99a';

function regionOf(setting: CitySight['setting'], state: CitySight['state'], hex: Hex): Region {
  const { id } = hex;
  const { name, label, points, sector, benefit } = known(setting.districts, id);
  const { owner = null, ruined = false, fortified = 0 } = state.places[id] ?? {};
  const marks = {
    barracks: setting.barracks === id,
    benefit: benefit !== undefined,
    sabotaged: state.sabotaged.includes(id),
    frozen: state.frozen.includes(id),
  };
  const details: (Fact | false | undefined)[] = [
    say('detail.worth', { points, ruined }),
    benefit,
    fortified > 0 && say('detail.fortified', { items: fortified }),
  ];
  return {
    ...hexRegion(setting.board, hex, label),
    owner,
    label: name,
    ground: sector !== undefined && sector !== 'outer' ? INNER_GROUND : undefined,
    terrain: ruined ? 'ruin' : undefined,
    symbols: Object.entries(marks).flatMap(([symbol, applies]) => (applies ? [symbol] : [])),
    badge: points === 1 || ruined ? undefined : points,
    pips: fortified,
    details: details.filter((detail) => detail !== undefined && detail !== false),
  };
}

const regionsOf = hexRegionsBy(regionOf);

function linesOf({ setting: { board } }: CitySight, style: Line['style'], edges: readonly string[]): Line[] {
  return edges.map((edge) => {
    const [a = '', b = ''] = edge.split('-');
    return { style, points: edgeEnds(board, known(board.hexes, a), known(board.hexes, b)) };
  });
}

function arrowsOf({ events }: CitySight): Arrow[] {
  return events.flatMap(({ type, facts }, index): Arrow[] => {
    if (type === 'retreated')
      return [{ through: [facts.from.id, facts.place.id], style: 'retreat', faction: facts.who.id }];
    if (type !== 'moved') return [];
    const next = events[index + 1];
    const attacks = next?.type === 'contact' && next.facts.who.id === facts.who.id;
    const style = attacks ? 'attack' : facts.how === 'infiltrate' ? 'covert' : 'move';
    return [{ through: [facts.from, ...facts.via, facts.place].map(({ id }) => id), style, faction: facts.who.id }];
  });
}

function tokensOf({ state }: CitySight): Marker[] {
  return Object.entries(state.factions).flatMap(([faction, { at }]) =>
    at === null ? [] : [{ region: at, faction, label: say('detail.team', { who: factionRef(faction) }) }],
  );
}

export function draw(sight: CitySight): Scene {
  const { setting, state } = sight;
  return {
    regions: regionsOf(setting)(state),
    lines: [
      ...linesOf(sight, 'wall', state.walls),
      ...linesOf(sight, 'breach', state.breaches),
      ...linesOf(sight, 'gate', setting.gates),
    ],
    arrows: arrowsOf(sight),
    markers: tokensOf(sight),
  };
}
