import { mayKnow, ORGANISER_ONLY, type Audience, type Viewer } from '../../model/audience.ts';
import { fail, lineOf } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import type { Location } from '../../model/node.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import { talliesOf, type Combatant, type PendingBattle, type ArmyReport } from './battle-report.ts';
import { battleKind } from './report-form.ts';
import type { BattleId, Entrance, Force, ArmyUnit, VanguardGame } from './types.ts';
import { fighting, partPhrase, worthOfAll } from './units.ts';

export const STAKES: Readonly<Record<BattleId, number>> = { vanguards: 2, stray: 1, main: 4, retreat: 2 };

export interface Contingent extends Force {
  readonly units: readonly ArmyUnit[];
}

interface Fought {
  readonly winner: string | undefined;
  readonly reports: readonly ArmyReport[];
  /** For the events that follow from it. */
  readonly note: Note;
}

function combatantOf(unit: ArmyUnit, enters: Entrance): Combatant {
  const { id, name, section } = unit;
  const items = unit.items.map((item) => ({ ...item, spent: unit.spent.has(item.id) }));
  return { id, name, section, enters, models: unit.alive[fighting(unit)], items };
}

/** Whether a force may have secret units. Pursuers have none, nor has a vanguard after battle 1. */
export const mayHide = (battle: BattleId, { force }: Force): boolean =>
  force === 'vanguard' ? battle === 'vanguards' : force !== 'pursuers';

function battleAsKnownTo(
  game: VanguardGame,
  battle: BattleId,
  contingents: readonly Contingent[],
  viewer: Viewer,
): PendingBattle {
  const hosts = game.setting.map((faction) => {
    const own = contingents.filter((each) => each.faction === faction);
    const seesAll = mayKnow(viewer, [faction]);
    const units = own.flatMap(({ units, enters }) =>
      units.filter(({ stood }) => seesAll || stood).map((unit) => combatantOf(unit, enters)),
    );
    return { faction, units, hides: !seesAll && own.some((force) => mayHide(battle, force)) };
  });
  return { battle, hosts };
}

const unitsById = (contingents: readonly Contingent[], faction: string) =>
  new Map(
    contingents.filter((each) => each.faction === faction).flatMap(({ units }) => units.map((unit) => [unit.id, unit])),
  );

/** Who may read a battle's file. It is secret if it has arrival rolls for a secret unit that never came. */
function readersOf(reports: readonly ArmyReport[], contingents: readonly Contingent[]): Audience {
  const keepers = reports.filter((report) => {
    const units = unitsById(contingents, report.host.faction);
    return talliesOf(report).some(({ unit, onTable, rolls }) => rolls[0] && !onTable && !known(units, unit.id).stood);
  });
  if (keepers.length === 0) return 'public';
  return keepers.length === 1 ? keepers.map(({ host }) => host.faction) : ORGANISER_ONLY;
}

function tellDeployment(game: VanguardGame, contingents: readonly Contingent[], note: Note): void {
  for (const { faction, force, enters, units } of contingents) {
    if (enters !== 'start') continue;
    const parts = units.map((unit) => ({ unit, models: unit.alive[fighting(unit)] }));
    const facts = { who: factionRef(faction), force, units: parts.map(partPhrase), worth: worthOfAll(parts) };
    game.emit('deployed', facts, note);
  }
}

function tellArrivals(
  game: VanguardGame,
  report: ArmyReport,
  units: ReadonlyMap<string, ArmyUnit>,
  cause: Location,
): void {
  const { faction } = report.host;
  for (const { unit: combatant, onTable, rolls } of talliesOf(report)) {
    const { id, enters, models } = combatant;
    const unit = known(units, id);
    const facts = { who: factionRef(faction), unit: partPhrase({ unit, models }) };
    const dice = rolls.map(({ number, die }) => say('roll', { number, die }));
    const note = { rule: 'arrival', cause, audience: onTable || unit.stood ? 'public' : [faction] } as const;
    if (onTable && enters !== 'start')
      game.emit('arrived', { ...facts, edge: say(`edge.${enters}`), rolls: dice[0] ? dice : null }, note);
    else if (dice[0]) game.emit('never-came', { ...facts, rolls: dice }, note);
  }
}

function applyLosses(
  game: VanguardGame,
  battle: BattleId,
  report: ArmyReport,
  units: ReadonlyMap<string, ArmyUnit>,
  note: Note,
) {
  const present = talliesOf(report)
    .filter(({ onTable }) => onTable)
    .map((tally) => ({ ...tally, unit: known(units, tally.unit.id) }));
  for (const { unit, lost, wounds, used } of present) {
    const part = fighting(unit);
    if (part === 'standing') unit.stood = battle;
    unit.alive[part] -= lost;
    unit.wounds += wounds;
    for (const { id } of used) unit.spent.add(id);
  }

  const who = factionRef(report.host.faction);
  const items = present.flatMap(({ unit, used }): Fact[] =>
    used.map(({ name }) => say('item', { item: name, unit: unit.name })),
  );
  const fallen = present.filter(({ lost }) => lost > 0).map(({ unit, lost }) => ({ unit, models: lost }));
  const hurt = present
    .filter(({ wounds }) => wounds > 0)
    .map(({ unit, wounds }) => say('wound', { unit: unit.name, wounds }));
  if (items.length > 0) game.emit('used', { who, items }, note);
  if (fallen.length > 0) game.emit('lost', { who, units: fallen.map(partPhrase), worth: worthOfAll(fallen) }, note);
  if (hurt.length > 0) game.emit('wounded', { who, units: hurt }, note);
}

function refuseSecondEntry(game: VanguardGame): void {
  const [first, second] = game.entries();
  if (first && second)
    fail(
      'given-twice',
      second.node.at,
      `Round ${game.round} is one battle, which already has an entry in ${lineOf(first.node.at)}.`,
      'Keep one. Battle 1 stands in round 1, battle 2 in round 2, and so on.',
    );
}

function askResult(game: VanguardGame, battle: BattleId, contingents: readonly Contingent[]) {
  const knownTo = (viewer: Viewer) => battleAsKnownTo(game, battle, contingents, viewer);
  const byFaction = new Map(game.setting.map((faction) => [faction, knownTo(faction)]));
  for (const { units, enters } of contingents) for (const unit of units) game.state.awaited.set(unit, enters);
  const result = game.battle({
    between: game.setting,
    name: say(`battle.${battle}`),
    kind: battleKind,
    context: knownTo('organiser'),
    secret: { audience: ORGANISER_ONLY, blind: { kind: battleKind, context: knownTo('public'), byFaction } },
    audience: 'public',
    reportAudience: (reports) => readersOf(reports, contingents),
  });
  game.state.awaited.clear();
  return result;
}

const forcesIn = (contingents: readonly Contingent[]): Force[] =>
  contingents.filter(({ units }) => units.length > 0).map(({ faction, force, enters }) => ({ faction, force, enters }));

/** Waits for a battle's outcome, then reveals who was there, applies the losses and scores the win. */
export function fight(game: VanguardGame, battle: BattleId, contingents: readonly Contingent[]): Fought {
  const { battles } = game.state.course;
  game.phase(battle);
  refuseSecondEntry(game);
  battles[battle] = { status: 'pending', winner: null, forces: forcesIn(contingents) };
  const { winners, answer: reports, at } = askResult(game, battle, contingents);
  const [winner] = winners;
  const note = { audience: 'public', cause: at } as const;

  tellDeployment(game, contingents, note);
  for (const report of reports) tellArrivals(game, report, unitsById(contingents, report.host.faction), at);
  for (const report of reports)
    applyLosses(game, battle, report, unitsById(contingents, report.host.faction), { ...note, rule: 'toll' });
  const present = contingents.filter(
    ({ enters, units }) => enters === 'start' || units.some(({ stood }) => stood === battle),
  );
  battles[battle] = { status: 'fought', winner: winner ?? null, forces: forcesIn(present) };
  if (winner !== undefined)
    game.post({ who: winner, track: 'points', amount: STAKES[battle], why: say(`why.${battle}`) }, note);
  return { winner, reports, note };
}
