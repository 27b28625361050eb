import type { PanelPage } from '../../../engine/rule-set.ts';
import { headed, paragraph, values, type Block } from '../../../model/block.ts';
import { groupBy } from '../../../model/groups.ts';
import { known } from '../../../model/id.ts';
import { onceEach } from '../../../model/once.ts';
import { factionRef, orNone, placeRef, say } from '../../../model/phrase.ts';
import { sayInstallation } from '../events.ts';
import { sayIntelligence } from '../preparation/attempts.ts';
import type { ShownArmy } from '../shown.ts';
import type { PlanetarySight } from '../types.ts';
import { nameOf, section } from './blocks.ts';

const armyRow = ({ name, faction, at, strength, markers }: ShownArmy) => ({
  army: name,
  faction: factionRef(faction),
  tile: placeRef(at),
  strength,
  markers,
});

/** Sorted once, since every tile and faction has a page. */
const indexOf = onceEach(({ armies, places }: PlanetarySight['state']) => ({
  armiesAt: groupBy(Object.values(armies), ({ at }) => at),
  tilesOf: groupBy(Object.entries(places), ([, { owner }]) => owner),
}));

function fleetsOf({ state }: PlanetarySight, only?: string): Block[] {
  const fleets = Object.values(state.fleets).filter(({ faction }) => only === undefined || faction === only);
  const rows = fleets.map(({ name, faction, strength, cargo }) => ({
    fleet: name,
    faction: only === undefined ? factionRef(faction) : undefined,
    strength,
    cargo,
  }));
  return section('panel.fleets', rows);
}

function factionPanel(sight: PlanetarySight, id: string): Block[] {
  const { armies, characters, intelligence, factions } = sight.state;
  const own = <T extends { faction: string }>(things: Record<string, T>) =>
    Object.values(things).filter(({ faction }) => faction === id);
  const characterRows = own(characters).map(({ name, covert, status, with: force }) => ({
    character: covert ? say('panel.covert', { character: name }) : name,
    whereabouts: status && say('status', { status, force: force && nameOf(sight, force) }),
  }));
  const reports = intelligence
    .filter(({ to }) => to === id)
    .map((entry) => ({ round: entry.round, report: sayIntelligence(entry, (each) => nameOf(sight, each)) }));
  const installations = indexOf(sight.state)
    .tilesOf.of(id)
    .flatMap(([tile, { installation }]) =>
      installation ? { installation: say(`symbol.${installation}`), tile: placeRef(tile) } : [],
    );
  return [
    ...section('figure.installations', installations),
    ...section(
      'panel.armies',
      own(armies).map((army) => ({ ...armyRow(army), faction: undefined })),
    ),
    ...fleetsOf(sight, id),
    ...section('panel.characters', characterRows),
    ...section('panel.intelligence', reports.reverse()),
    ...(factions[id] && factions[id].reserve === undefined ? [paragraph(say('panel.fog'))] : []),
  ];
}

function placePanel({ setting, state }: PlanetarySight, id: string): Block[] {
  const { installation = null, disabled = [] } = state.places[id] ?? {};
  const about = values([
    [say('head.terrain'), say(`terrain.${known(setting.tiles, id).terrain}`)],
    [say('head.installation'), installation && sayInstallation(installation)],
    [say('symbol.disabled'), orNone(disabled.map(sayInstallation))],
  ]);
  const armies = indexOf(state).armiesAt.of(id);
  return [
    about,
    ...section(
      'panel.armies',
      armies.map((army) => ({ ...armyRow(army), tile: undefined })),
    ),
  ];
}

/** For a private briefing. Once they are public, each tile's page has them. */
function strengthsIn({ viewer, events }: PlanetarySight): Block[] {
  if (viewer === 'public') return [];
  const defended = new Set(events.flatMap(({ type, facts }) => (type === 'odds' ? facts.place.id : [])));
  return events.flatMap(({ type, facts }): Block[] => {
    if (type !== 'strength' || !defended.has(facts.place.id)) return [];
    const title = say('panel.force-at', { force: facts.force, place: facts.place });
    return [{ kind: 'sum', title, terms: facts.terms, total: facts.total }];
  });
}

/** For a private briefing. Once they are public, each faction's ledger has them. */
function accountsIn({ viewer, events }: PlanetarySight): Block[] {
  if (viewer === 'public') return [];
  return events.flatMap(({ type, facts }): Block[] => {
    if (type !== 'posting' || !facts.terms) return [];
    const before = facts.total - facts.amount;
    const opening = before > 0 ? [{ label: say('support.stored'), amount: before }] : [];
    return [{ kind: 'sum', title: facts.who, terms: [...opening, ...facts.terms], total: facts.total }];
  });
}

export function panel(sight: PlanetarySight, page: PanelPage): Block[] {
  if (page.kind === 'faction') return factionPanel(sight, page.id);
  if (page.kind === 'place') return placePanel(sight, page.id);
  if (page.kind === 'round')
    return [...headed(say('panel.strengths'), strengthsIn(sight)), ...headed(say('panel.accounts'), accountsIn(sight))];
  return page.kind === 'standings'
    ? [...section('panel.armies', Object.values(sight.state.armies).map(armyRow)), ...fleetsOf(sight)]
    : [];
}
