import type { ArrivalRoll } from './keys.ts';
import type { BattleId, Entrance, Item, Section } from './types.ts';

/** A unit that has a part in a battle. */
export interface Combatant {
  readonly id: string;
  readonly name: string;
  readonly section: Section;
  readonly enters: Entrance;
  readonly models: number;
  readonly items: readonly (Item & { readonly spent: boolean })[];
}

interface ArmyInBattle {
  readonly faction: string;
  readonly units: readonly Combatant[];
  /** Whether the rules let it have secret units here. It is true even if it has none, or that would be given away. */
  readonly hides: boolean;
}

/** A battle about to be fought, as one viewer may know it. */
export interface PendingBattle {
  readonly battle: BattleId;
  readonly hosts: readonly ArmyInBattle[];
}

/** What happened to one unit in a battle. */
export interface UnitReport {
  readonly unit: Combatant;
  onTable: boolean;
  rolls: readonly ArrivalRoll[];
  lost: number;
  wounds: number;
  readonly used: Item[];
}

/** What happened to one army in a battle. */
export interface ArmyReport {
  readonly host: ArmyInBattle;
  /** By unit. */
  readonly tallies: Map<string, UnitReport>;
  recovered: number;
}

export const tallyOf = (unit: Combatant): UnitReport => ({
  unit,
  onTable: unit.enters === 'start',
  rolls: [],
  lost: 0,
  wounds: 0,
  used: [],
});

export const emptyReport = (host: ArmyInBattle): ArmyReport => ({
  host,
  tallies: new Map(host.units.map((unit) => [unit.id, tallyOf(unit)])),
  recovered: 0,
});

export const talliesOf = ({ tallies }: ArmyReport): UnitReport[] => [...tallies.values()];

/** What follows the main battle. Only a pursuit leads to another. */
export function sequelOf(reports: readonly ArmyReport[], winner: string | undefined) {
  if (winner === undefined) return 'stalemate';
  const talliesWhere = (won: boolean) =>
    reports.filter(({ host }) => (host.faction === winner) === won).flatMap(talliesOf);
  if (!talliesWhere(false).some(({ unit, onTable }) => unit.section === 'rearguard' && !onTable)) return 'rout';
  return talliesWhere(true).some(({ unit, onTable, lost }) => onTable && lost < unit.models) ? 'pursuit' : 'unfought';
}

/** Whether a battle can be the campaign's last, as far as its reports tell. */
export function mayBeLast(battle: BattleId, reports: readonly ArmyReport[], winner: string | undefined): boolean {
  if (battle !== 'main') return battle === 'retreat';
  return reports.some(({ host }) => host.hides) || sequelOf(reports, winner) !== 'pursuit';
}
