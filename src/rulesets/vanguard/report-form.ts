import { askOutcome } from '../../engine/outcome.ts';
import { exactId } from '../../model/name-match.ts';
import { keysOrNothing, type Written, type WrittenKeys } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { askAmount, askTextIfAny, askYesNo, factionOptions, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import {
  emptyReport,
  mayBeLast,
  talliesOf,
  type PendingBattle,
  type ArmyReport,
  type UnitReport,
} from './battle-report.ts';
import { MOST_POINTS, MOST_WOUNDS, rollText } from './keys.ts';
import { judgeReport } from './report.ts';
import { askArrivals, askMove, askSecretUnit, type Move } from './tracker.ts';
import type { VanguardEntry, Item } from './types.ts';

type UnitChange = 'lost' | 'destroyed' | 'wounded' | 'unnamed-item' | 'nothing' | Item;

function changesFor(report: ArmyReport, { unit, used }: UnitReport): Move<UnitChange>[] {
  const move = (means: UnitChange & string, weight: number) => ({
    key: [means],
    label: say(`report.${means}`),
    weight,
    means,
  });
  const isListed = report.host.units.includes(unit);
  const items = unit.items.filter((item) => !item.spent && !used.includes(item));
  return [
    ...(unit.models > 1 ? [move('lost', 4)] : []),
    move('destroyed', 2),
    move('wounded', 1),
    ...items.map((item) => ({ key: ['item', item.id], label: say('report.item', { item: item.name }), means: item })),
    ...(isListed ? [] : [move('unnamed-item', 0)]),
    move('nothing', 0),
  ];
}

function* askChange(report: ArmyReport, tally: UnitReport): Steps<void> {
  const { name: unit, models } = tally.unit;
  const change = yield* askMove(say('report.what', { unit }), changesFor(report, tally));
  if (typeof change === 'object') tally.used.push(change);
  else if (change === 'destroyed') tally.lost = models;
  else if (change === 'lost') tally.lost = yield* askAmount(say('report.how-many', { unit }), 0, models);
  else if (change === 'wounded')
    tally.wounds = yield* askAmount(say('report.how-many-wounds', { unit }), 0, MOST_WOUNDS, { min: 1, max: 3 });
  else if (change === 'unnamed-item') {
    const name = (yield* askTextIfAny(say('report.item-name', { unit }))).trim();
    const isNew = talliesOf(report).every(({ used }) => used.every(({ id }) => id !== exactId(name)));
    if (exactId(name) && isNew) tally.used.push({ id: exactId(name), name });
  }
}

function unitMove(tally: UnitReport): Move<UnitReport> {
  const { unit, lost, wounds } = tally;
  const label = say('report.unit', { unit: unit.name, destroyed: lost === unit.models, lost, wounds });
  return { key: ['unit', unit.id], label, weight: lost > 0 ? 0 : 3, means: tally };
}

function* askChanges(report: ArmyReport): Steps<void> {
  const { faction, hides } = report.host;
  for (;;) {
    const move = yield* askMove<UnitReport | 'secret' | 'done'>(say('report.which', { who: factionRef(faction) }), [
      ...talliesOf(report)
        .filter(({ onTable }) => onTable)
        .map(unitMove),
      ...(hides ? [{ key: ['secret'], label: say('report.secret'), weight: 0, means: 'secret' as const }] : []),
      { key: ['done'], label: say('report.done'), means: 'done' },
    ]);
    if (move === 'done') return;
    const tally = move === 'secret' ? yield* askSecretUnit(report, 'start') : move;
    if (tally?.onTable) yield* askChange(report, tally);
  }
}

function* askRecovered(reports: readonly ArmyReport[], isSurelyLast: boolean): Steps<void> {
  if (!(yield* askYesNo(say('report.recovery', { last: isSurelyLast })))) return;
  for (const report of reports) {
    const label = say('report.recovered', { who: factionRef(report.host.faction) });
    report.recovered = yield* askAmount(label, 0, MOST_POINTS, { min: 0, max: 150 });
  }
}

type Row = readonly [string, Written | undefined];

/** Leaves out whatever is empty, so that an entry says only what happened. */
function keysFrom(rows: readonly Row[]): WrittenKeys | undefined {
  return keysOrNothing(rows.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : Boolean(value))));
}

function written(reports: readonly ArmyReport[]): WrittenKeys | undefined {
  const byFaction = (value: (report: ArmyReport) => Written | undefined) =>
    keysFrom(reports.map((report) => [report.host.faction, value(report)]));
  const byUnit = (value: (tally: UnitReport) => Written) =>
    byFaction((report) => keysFrom(talliesOf(report).map((tally) => [tally.unit.name, value(tally)])));
  const listed = (names: (tally: UnitReport) => string[]) => byFaction((report) => talliesOf(report).flatMap(names));
  return keysFrom(
    Object.entries({
      arrived: listed(({ unit, onTable, rolls }) =>
        onTable && unit.enters !== 'start' && !rolls[0] ? [unit.name] : [],
      ),
      arrivals: byUnit(({ rolls }) => rolls.map(rollText)),
      losses: byUnit(({ unit, lost }) => (lost === unit.models ? 'all' : lost)),
      wounds: byUnit(({ wounds }) => wounds),
      used: listed(({ used }) => used.map(({ name }) => name)),
      recovered: byFaction(({ recovered }) => recovered),
    }),
  );
}

function* composeReport({ battle, hosts }: PendingBattle): Steps<WrittenKeys> {
  const reports = hosts.map(emptyReport);
  if (battle === 'main') yield* askArrivals(reports);
  const outcome = yield* askOutcome(factionOptions(hosts.map(({ faction }) => faction)));
  if (outcome['result'] !== 'void' && !outcome['forfeit']) for (const report of reports) yield* askChanges(report);
  const winner = hosts.find(({ faction }) => faction === outcome['winner'])?.faction;
  if (mayBeLast(battle, reports, winner))
    yield* askRecovered(reports, battle === 'retreat' || winner === undefined || !hosts.some(({ hides }) => hides));
  return { ...outcome, ...written(reports) };
}

export const battleKind: Kind<PendingBattle, ArmyReport[], VanguardEntry> = {
  name: 'battle',
  judge: judgeReport,
  compose: composeReport,
};
