import { fail, mapAll } from '../../model/diagnostic.ts';
import { leastThat, sum } from '../../model/figures.ts';
import { toId } from '../../model/id.ts';
import { idIn } from '../../model/name-match.ts';
import { inline, type Located, type Node, type WrittenKeys } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { read } from '../../schema/read.ts';
import { name } from '../../schema/scalars.ts';
import { named, names } from '../../schema/structures.ts';
import { refuseRepeats } from './army.ts';
import { someModels } from './keys.ts';
import type { UnitPart } from './types.ts';
import { worthOf, worthOfAll } from './units.ts';

export interface Pursuit {
  /** The winner's, fastest first. */
  readonly survivors: readonly UnitPart[];
  /** After battle 1, the worth of the beaten vanguard, which the force must match. After battle 3, null. */
  readonly quarry: number | null;
  readonly waived: boolean;
}

/** How many models go, for each of the survivors in turn. Survivors past the end of the list send none. */
export type ModelsSent = readonly number[];

export const fastestFirst = (parts: readonly UnitPart[]): UnitPart[] =>
  parts.toSorted((a, b) => b.unit.speed - a.unit.speed);

export const halfOf = ({ survivors }: Pursuit): number => Math.floor(worthOfAll(survivors) / 2);

export const forceOf = ({ survivors }: Pursuit, going: ModelsSent): UnitPart[] =>
  survivors.map(({ unit }, index) => ({ unit, models: going[index] ?? 0 })).filter(({ models }) => models > 0);

function whyTooSlow(pursuit: Pursuit, going: ModelsSent, force: readonly UnitPart[]): string | undefined {
  const [half, slowest] = [halfOf(pursuit), force.at(-1)?.unit];
  const worthAsFast = new Map<number, number>();
  let running = 0;
  for (const [index, { unit }] of pursuit.survivors.entries())
    worthAsFast.set(unit.speed, (running += worthOf({ unit, models: going[index] ?? 0 })));

  for (const [index, { unit, models }] of pursuit.survivors.entries()) {
    const gone = going[index] ?? 0;
    if (!slowest || unit.speed <= slowest.speed || gone === models) continue;
    const withOneMore =
      (worthAsFast.get(unit.speed) ?? 0) - worthOf({ unit, models: gone }) + worthOf({ unit, models: gone + 1 });
    if (withOneMore <= half)
      return (
        `"${slowest.name}" (speed ${slowest.speed}) cannot pursue while a model of "${unit.name}" (speed ${unit.speed}) stays: ` +
        `with the pursuers at least as fast, it would make ${withOneMore} points, within the half of ${half}.`
      );
  }
  return undefined;
}

/** What is wrong with a force, if anything. */
export function flawIn(pursuit: Pursuit, going: ModelsSent): string | undefined {
  const { survivors, quarry, waived } = pursuit;
  const force = forceOf(pursuit, going);
  const worth = worthOfAll(force);
  if (force.length === 0) return 'A pursuit needs at least one model.';
  if (waived) return undefined;
  if (quarry !== null)
    return worth < quarry
      ? `The pursuers are worth ${worth} points, less than the ${quarry} of the vanguard that they pursue.`
      : undefined;
  if (sum(survivors.map(({ models }) => models)) === 1) return undefined;
  return worth > halfOf(pursuit)
    ? `The pursuers are worth ${worth} points, but half of the ${worthOfAll(survivors)} left on the table allows ${halfOf(pursuit)} at most.`
    : whyTooSlow(pursuit, going, force);
}

/** A legal force of the fastest: after battle 1 just enough of them, after battle 3 as many as may go. */
export function fastestForce(pursuit: Pursuit): UnitPart[] {
  const { survivors, quarry } = pursuit;
  let left = quarry ?? halfOf(pursuit);
  const going = survivors.map(({ unit, models: alive }) => {
    const models =
      quarry === null
        ? leastThat(0, alive, (count) => worthOf({ unit, models: count }) > left) - 1
        : leastThat(0, alive - 1, (count) => worthOf({ unit, models: count }) >= left);
    left -= worthOf({ unit, models });
    return models;
  });
  return forceOf(pursuit, sum(going) > 0 ? going : [1]);
}

export const writtenForce = (force: readonly UnitPart[]): WrittenKeys =>
  Object.fromEntries(force.map(({ unit, models }) => [unit.name, models]));

function legalForceHint(pursuit: Pursuit): string {
  const keyOf = (typed: string) => (/^[\p{L}\p{N}][\p{L}\p{N} '’.-]*$/u.test(typed) ? typed : JSON.stringify(typed));
  const force = fastestForce(pursuit);
  const parts = force.map(({ unit, models }) => `${keyOf(unit.name)}: ${models}`).join(', ');
  const orNone = pursuit.quarry === null ? '' : ' To let them go, write "pursuit: none".';
  return `A legal force, worth ${worthOfAll(force)}, is "pursuit: { ${parts} }".${orNone}`;
}

const [byName, byModels] = [names(name), named(someModels)];

function readGoing(node: Node, pursuit: Pursuit): ModelsSent {
  const { survivors } = pursuit;
  const sent: { key: Located<string>; value: Located<number | 'all'> }[] =
    node.kind === 'map'
      ? read(node, byModels)
      : read(node, byName).map((key) => ({ key, value: { value: 'all', at: key.at } }));
  const alive = new Map(survivors.map(({ unit, models }) => [unit.id, models]));
  const going = new Map(
    mapAll(sent, ({ key, value: { value: models, at } }) => {
      const id = idIn(alive, key.value);
      const most = alive.get(id);
      if (most === undefined) {
        const candidates = survivors.map(({ unit }) => unit.name);
        const hint = `${suggest(key.value, candidates)} ${legalForceHint(pursuit)}`;
        fail('illegal-answer', key.at, `"${key.value}" is not among the winner's survivors on the table.`, hint);
      }
      if (models !== 'all' && models > most)
        fail(
          'illegal-answer',
          at,
          `"${key.value}" cannot send ${models} models: it has ${most} left.`,
          legalForceHint(pursuit),
        );
      return [id, models === 'all' ? most : models] as const;
    }),
  );
  const unitNames = sent.map(({ key }) => key);
  refuseRepeats('The unit', unitNames, (typed) => idIn(alive, typed));
  return survivors.map(({ unit }) => going.get(unit.id) ?? 0);
}

/** The pursuers, of whom there are none if the winner lets the loser go. */
export function judgePursuit(node: Node, pursuit: Pursuit): UnitPart[] {
  if (node.kind === 'text' && toId(node.text) === 'none') {
    if (pursuit.quarry !== null) return [];
    const message = `The pursuit cannot be "${inline(node)}": the winner of the main battle must send at least one model.`;
    fail('illegal-answer', node.at, message, legalForceHint(pursuit));
  }
  const going = readGoing(node, pursuit);
  const flaw = flawIn(pursuit, going);
  if (flaw) fail('illegal-answer', node.at, flaw, legalForceHint(pursuit));
  return forceOf(pursuit, going);
}
