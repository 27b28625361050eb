import { leastThat } from '../../model/figures.ts';
import type { Written } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askAmount, askPick, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import {
  fastestForce,
  flawIn,
  forceOf,
  halfOf,
  judgePursuit,
  writtenForce,
  type ModelsSent,
  type Pursuit,
} from './pursuit.ts';
import type { UnitPart } from './types.ts';
import { partPhrase, worthOfAll } from './units.ts';

/** Whether the units still to be asked about can make a legal force of those chosen so far. */
function canComplete(pursuit: Pursuit, going: ModelsSent): boolean {
  const rest = pursuit.survivors.slice(going.length);
  const isLegal = (more: ModelsSent) => flawIn(pursuit, [...going, ...more]) === undefined;
  if (pursuit.quarry !== null) return isLegal(rest.map(({ models }) => models));
  // The rest are slower, so adding them helps only a force that is still empty.
  if (going.some((models) => models > 0)) return isLegal([]);
  return rest.some((_, chosen) => isLegal(rest.map((__, index) => (index === chosen ? 1 : 0))));
}

/** How many models the next unit may send. The legal numbers form one range, which ends at `alive` or starts at 0 or 1. */
function rangeFor(pursuit: Pursuit, going: ModelsSent, alive: number): [min: number, max: number] {
  const fits = (models: number) => canComplete(pursuit, [...going, models]);
  if (fits(alive)) return [leastThat(0, alive, fits), alive];
  return [fits(0) ? 0 : 1, leastThat(1, alive, (models) => !fits(models)) - 1];
}

function* askUnitByUnit(pursuit: Pursuit): Steps<ModelsSent> {
  const going: number[] = [];
  for (const { unit, models } of pursuit.survivors) {
    const [min, max] = rangeFor(pursuit, going, models);
    const worth = worthOfAll(forceOf(pursuit, going));
    const label = say('pursuit.how-many', { unit: unit.name, models, speed: unit.speed, worth });
    going.push(min === max ? min : yield* askAmount(label, min, max));
  }
  return going;
}

function* composePursuit(pursuit: Pursuit): Steps<Written> {
  const { quarry, waived } = pursuit;
  const force = fastestForce(pursuit);
  const limits = waived
    ? say('pursuit.free')
    : quarry === null
      ? say('pursuit.at-most', { half: halfOf(pursuit) })
      : say('pursuit.at-least', { quarry });
  const way = yield* askPick(limits, [
    { value: 'fastest', label: say('pursuit.fastest', { units: force.map(partPhrase), worth: worthOfAll(force) }) },
    { value: 'choose', label: say('pursuit.choose') },
    ...(quarry === null ? [] : [{ value: 'none', label: say('pursuit.none'), weight: 2 }]),
  ]);
  if (way === 'none') return way;
  return writtenForce(way === 'fastest' ? force : forceOf(pursuit, yield* askUnitByUnit(pursuit)));
}

export const pursuitKind: Kind<Pursuit, UnitPart[]> = { name: 'pursuit', judge: judgePursuit, compose: composePursuit };
