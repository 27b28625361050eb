import { hexRegion, hexRegionsBy, type Hex } from '../../../boards/hex.ts';
import { known } from '../../../model/id.ts';
import { factionRef, say } from '../../../model/phrase.ts';
import type { Arrow, Marker, Region, Scene } from '../../../model/scene.ts';
import { sayInstallation } from '../events.ts';
import type { Terrain } from '../nouns.ts';
import type { PlanetarySight } from '../types.ts';

export const GROUND: Readonly<Record<Terrain, string>> = {
  urban: '#a9a9b2',
  ruins: '#b5a495',
  mountains: '#9c9488',
  rough: '#c2ab7d',
  forest: '#86a377',
  open: '#cbc79f',
};

function regionOf(setting: PlanetarySight['setting'], state: PlanetarySight['state'], hex: Hex): Region {
  const { id } = hex;
  const { terrain, name, label } = known(setting.tiles, id);
  const { owner = null, installation = null, disabled = [] } = state.places[id] ?? {};
  return {
    ...hexRegion(setting.board, hex, label),
    owner,
    label: name,
    ground: GROUND[terrain],
    terrain: terrain === 'open' ? undefined : terrain,
    symbols: installation ? [installation, ...(disabled.length > 0 ? ['disabled'] : [])] : [],
    details: disabled.length > 0 ? [say('detail.disabled', { parts: disabled.map(sayInstallation) })] : [],
  };
}

const regionsOf = hexRegionsBy(regionOf);

const ARROWS = { attacked: 'attack', came: 'move', retreated: 'retreat' } as const;

function arrowsOf({ events }: PlanetarySight): Arrow[] {
  return events.flatMap(({ type, facts }) => {
    if (type !== 'attacked' && type !== 'came' && type !== 'retreated') return [];
    const { who, army, from, place } = facts;
    return from.id === place.id
      ? []
      : { through: [from.id, place.id], style: ARROWS[type], faction: who.id, label: army };
  });
}

function markersOf({ state, events }: PlanetarySight): Marker[] {
  const armies = Object.values(state.armies).map(({ name, faction, at, strength, markers }) => ({
    region: at,
    symbol: markers > 0 ? 'marked' : 'army',
    faction,
    badge: strength,
    label: say('detail.army', { army: name, who: factionRef(faction), strength, markers }),
  }));
  const drops = events.flatMap(({ type, facts }) =>
    type === 'dropped'
      ? { region: facts.place.id, symbol: 'drop', faction: facts.who.id, label: say('detail.drop', { ...facts }) }
      : [],
  );
  return [...armies, ...drops];
}

export const draw = (sight: PlanetarySight): Scene => ({
  regions: regionsOf(sight.setting)(sight.state),
  arrows: arrowsOf(sight),
  markers: markersOf(sight),
});
