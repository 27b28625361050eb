import { findFaction } from '../../engine/names.ts';
import { fail, mapAll, noTwice, together } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { idIn } from '../../model/name-match.ts';
import { locate, type Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import type { Named } from '../../schema/structures.ts';
import { refuseRepeats } from './army.ts';
import {
  emptyReport,
  mayBeLast,
  talliesOf,
  type PendingBattle,
  type ArmyReport,
  type UnitReport,
} from './battle-report.ts';
import { isHit } from './keys.ts';
import type { VanguardEntry } from './types.ts';

const KEYS_BY_FACTION = ['losses', 'wounds', 'used', 'arrived', 'arrivals', 'recovered'] as const;

/** Checks the factions that an entry names, which needs no army. */
export function checkEntry({ own }: VanguardEntry, _: unknown, names: Names): void {
  mapAll(KEYS_BY_FACTION, (listKey) => {
    const once = noTwice();
    mapAll(own[listKey], ({ key }: Named<unknown>) =>
      once(findFaction(names, key), `"${listKey}" for "${key.value}"`, key.at),
    );
  });
}

const unitNames = (report: ArmyReport, fits: (tally: UnitReport) => boolean): string[] =>
  talliesOf(report)
    .filter(fits)
    .map(({ unit }) => unit.name);

const isReinforcement = ({ unit }: UnitReport): boolean => unit.enters !== 'start';

/** An unknown name is no fault while the army may have secret units: then this gives nothing. */
function findReinforcement(report: ArmyReport, { value, at }: Located<string>): UnitReport | undefined {
  const tally = report.tallies.get(idIn(report.tallies, value));
  if (tally ? isReinforcement(tally) : report.host.hides) return tally;
  const hint = tally
    ? 'It starts on the table, so remove it here.'
    : suggest(value, unitNames(report, isReinforcement));
  fail('illegal-result', at, `"${value}" is not a reinforcement of ${report.host.faction} in this battle.`, hint);
}

/** An unknown name is no fault while the army may have secret units: then this gives nothing. */
function findOnTable(report: ArmyReport, { value, at }: Located<string>): UnitReport | undefined {
  const tally = report.tallies.get(idIn(report.tallies, value));
  if (tally ? tally.onTable : report.host.hides) return tally;
  const present = unitNames(report, ({ onTable }) => onTable);
  const hint = tally ? 'If it came on, say so under "arrived" or "arrivals".' : suggest(value, present);
  fail('illegal-result', at, `"${value}" is not on the table for ${report.host.faction} in this battle.`, hint);
}

function refuseUnitsTwice({ tallies }: ArmyReport, what: string, entries: readonly { key: Located<string> }[]): void {
  const names = entries.map(({ key }) => key);
  refuseRepeats(what, names, (typed) => idIn(tallies, typed));
}

function takeArrivals(
  report: ArmyReport,
  arrived: readonly Located<string>[],
  rolled: VanguardEntry['own']['arrivals'][0]['value'],
) {
  const calls = [...arrived.map((key) => ({ key, value: undefined })), ...rolled];
  mapAll(calls, ({ key, value: rolls }) => {
    const tally = findReinforcement(report, key);
    if (tally) Object.assign(tally, { onTable: rolls?.some(isHit) ?? true, rolls: rolls ?? [] });
  });
  refuseUnitsTwice(report, 'The arrival of', calls);
}

function takeLoss(report: ArmyReport, { key, value: { value: lost, at } }: Named<Located<number | 'all'>>): void {
  const tally = findOnTable(report, key);
  if (!tally) return;
  const { models } = tally.unit;
  if (lost !== 'all' && lost > models)
    fail(
      'illegal-result',
      at,
      `"${key.value}" cannot lose ${lost} models: it has ${models} on the table.`,
      `Write the models lost in this battle alone: ${models} at most, or "all".`,
    );
  tally.lost = lost === 'all' ? models : lost;
}

function takeWounds(report: ArmyReport, { key, value }: Named<number>): void {
  const tally = findOnTable(report, key);
  if (tally) tally.wounds = value;
}

function takeItems(report: ArmyReport, used: readonly Located<string>[]): void {
  const carried = new Map(
    talliesOf(report).flatMap((bearer) => bearer.unit.items.map((item) => [item.id, { item, bearer }] as const)),
  );
  const usable = [...carried.values()].filter(({ item, bearer }) => bearer.onTable && !item.spent);
  const candidates = usable.map(({ item }) => item.name);
  mapAll(used, ({ value, at }) => {
    const { item, bearer } = carried.get(idIn(carried, value)) ?? {};
    const refuse = (cause: string, hint: string) => fail('illegal-result', at, `"${value}" ${cause}.`, hint);
    if (!item || !bearer) {
      if (!report.host.hides)
        refuse(`is not an item of any unit that ${report.host.faction} has on the table`, suggest(value, candidates));
    } else if (item.spent)
      refuse('was used in an earlier battle', 'An item works in one battle only, so remove it here.');
    else if (!bearer.onTable)
      refuse('cannot be used: its bearer is not on the table', 'Remove it, or say that its bearer arrived.');
    else bearer.used.push(item);
  });
  refuseRepeats('The item', used, (typed) => idIn(carried, typed));
}

function readReport(report: ArmyReport, { own }: VanguardEntry, names: Names): void {
  const given = <T>(byFaction: readonly Named<T>[]): T | undefined =>
    byFaction.find(({ key }) => findFaction(names, key) === report.host.faction)?.value;
  // Who is on the table comes first: after a fault in that, the rest would be its consequences.
  takeArrivals(report, given(own.arrived) ?? [], given(own.arrivals) ?? []);
  together(
    () => mapAll(given(own.losses) ?? [], (loss) => takeLoss(report, loss)),
    () => mapAll(given(own.wounds) ?? [], (wounds) => takeWounds(report, wounds)),
    () => mapAll([given(own.losses), given(own.wounds)], (each = []) => refuseUnitsTwice(report, 'The unit', each)),
    () => takeItems(report, given(own.used) ?? []),
  );
  report.recovered = given(own.recovered) ?? 0;
}

/** What an entry says happened to each army. What it says of secret units is checked only for its shape. */
export function judgeReport(entry: VanguardEntry, { battle, hosts }: PendingBattle, names: Names): ArmyReport[] {
  const reports = hosts.map(emptyReport);
  mapAll(reports, (report) => readReport(report, entry, names));
  if (entry.own.recovered.length > 0 && !mayBeLast(battle, reports, entry.named[0]?.value))
    fail(
      'illegal-result',
      locate(entry.node, 'recovered'),
      '"recovered" belongs to the last battle, and another follows this one.',
      'Move it to the entry of the battle that ends the campaign.',
    );
  return reports;
}
