import type { PanelPage } from '../../engine/rule-set.ts';
import { heading, paragraph, values, type Block } from '../../model/block.ts';
import { sum } from '../../model/figures.ts';
import { groupBy } from '../../model/groups.ts';
import { known } from '../../model/id.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, placeRef, say, sideRef, type Fact } from '../../model/phrase.ts';
import { drawSurface, occupierOf } from './draw.ts';
import { sharedForge, tracksPaid } from './income.ts';
import { planetIn } from './show.ts';
import { planetsToReachForge } from './sides.ts';
import type { SectorSight } from './types.ts';
import { PROFILES, yieldOf } from './worlds.ts';

function honourRace({ setting: { sides, goal }, state }: SectorSight): Block {
  const runners = sides.map((side) => ({ label: sideRef(side), amount: Number(state.sides[side]?.['honour']) }));
  return { kind: 'race', title: say('panel.honour'), runners, ...(goal !== undefined && { goal }) };
}

/** How far the invaders have come: towards every planet, or towards the half that opens the forge. */
function siegeRace({ setting, state }: SectorSight): Block[] {
  if (!setting.siege) return [];
  const { invaders, forge } = setting.siege;
  const runners = [{ label: sideRef(invaders), amount: state.sides[invaders]?.planets ?? 0 }];
  const goal = forge === undefined ? setting.planets.size : planetsToReachForge(setting);
  const title = say('panel.siege', { forge: forge === undefined ? null : placeRef(forge) });
  return [{ kind: 'race', title, runners, goal }];
}

function initiative({ state: { attacker, chooser, status, round } }: SectorSight): Block[] {
  if (status !== 'waiting' || round === 0) return [];
  const text =
    attacker === null
      ? say('panel.undecided', { chooser: chooser === null ? null : sideRef(chooser) })
      : say('panel.attacker', { side: sideRef(attacker) });
  return [paragraph(text)];
}

/** Planets by owner, sorted once for all the factions' pages. */
const planetsByOwner = onceEach(({ planets }: SectorSight['setting']) =>
  onceEach(({ places }: SectorSight['state']) => groupBy(planets.keys(), (id) => places[id]?.owner)),
);

function holdings(view: SectorSight, faction: string): Block[] {
  const ownerOf = (planet: string) => planetIn(view, planet).owner;
  const owned = planetsByOwner(view.setting)(view.state).of(faction);
  const planets = [...sharedForge(view.setting, faction, ownerOf), ...owned];
  if (planets.length === 0) return [];
  const tracks = tracksPaid(view.options);
  const rows = planets.map((id) => {
    const planet = planetIn(view, id);
    const place = placeRef(id);
    return [
      planet.occupied ? say('term.occupied', { place }) : place,
      say(`symbol.${planet.type}-world`),
      ...tracks.map((track) => yieldOf(planet, track)),
    ];
  });
  const totals = tracks.map((track) => sum(planets.map((id) => yieldOf(planetIn(view, id), track))));
  const head = [say('label.planet'), say('label.type'), ...tracks.map((track) => say(`figure.${track}`))];
  return [heading(say('panel.income')), { kind: 'table', head, rows: [...rows, [say('label.total'), '', ...totals]] }];
}

function planetFacts(view: SectorSight, id: string): Block[] {
  const planet = planetIn(view, id);
  const { type, side, defence, occupied } = planet;
  const { system, home } = known(view.setting.planets, id);
  const occupier = occupierOf(view, id);
  const rows: [Fact, Fact][] = [
    [say('label.system'), known(view.setting.systems, system).name],
    [say('label.type'), say(`symbol.${type}-world`)],
    [say('label.side'), side === null ? null : sideRef(side)],
    [say('label.home'), home === undefined ? null : factionRef(home)],
    [say('label.occupier'), occupier === null ? null : sideRef(occupier)],
    ...tracksPaid(view.options).map((track): [Fact, Fact] => [
      say(`figure.${track}`),
      say('panel.yield', { amount: yieldOf(planet, track), occupied }),
    ]),
    [say('label.defence'), defence],
    [say('label.terrain'), say('brief.terrain', { terrain: PROFILES[type].terrain })],
  ];
  const scene = drawSurface(view, id);
  const title = say('panel.surface', { place: placeRef(id) });
  return [values(rows), ...(scene ? ([heading(title), { kind: 'scene', title, scene }] as const) : [])];
}

export function panel(view: SectorSight, page: PanelPage): Block[] {
  if (page.kind === 'faction') return holdings(view, page.id);
  if (page.kind === 'place') return planetFacts(view, page.id);
  // Honour decides nothing in a System War.
  const honour = view.options.variant === 'system-war' ? [] : [honourRace(view)];
  return [...(page.kind === 'overview' ? initiative(view) : []), ...siegeRace(view), ...honour];
}
