import { stepsFor } from '../../engine/kinds.ts';
import type { AutoAnswer } from '../../engine/play/questions.ts';
import { isWaiting, ordersIn } from '../../engine/progress.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { hasKey, valueUnder, type Location } from '../../model/node.ts';
import { stepAtRandom } from '../../model/random.ts';
import { seeded } from '../../model/seeded.ts';
import { hold, refuse } from './decision.ts';
import { waitsForDice } from './dice.ts';
import { Draft, type Trial } from './draft.ts';
import { definitionOf, playOf, roundAt } from './head.ts';
import type { Intake } from './intake.ts';
import { logsWait } from './logs.ts';
import { removeOrders } from './orders.ts';

// Most rulings apply as their round ends, so replay finds no fault in one until the round's last letter comes.

/** The faults that a round would meet if it ended with nothing more done, or if `only` one kind of answer came. */
function faultsAhead(draft: Draft, number: number, only?: 'roll'): readonly Diagnostic[] {
  const [{ rules }, random] = [definitionOf(draft.head), seeded(1)];
  const autoAnswer: AutoAnswer = ({ round, slot, form, compulsory }, { blocks, names }) => {
    if (round !== number || !blocks || slot.kind !== (only ?? slot.kind)) return undefined;
    if (slot.kind === 'battle') return { result: 'void' };
    return slot.kind === 'orders' && !compulsory ? 'pass' : stepAtRandom(stepsFor(rules, form, names), random);
  };
  return draft.trial({ autoAnswer }).errors;
}

/** A copy of a draft, whose faults can tell nothing of the orders that are still hidden. */
function withoutHiddenOrders(draft: Draft, trial: Trial): Draft {
  const copy = new Draft(draft.head);
  for (const [path, file] of draft.changed) copy.changed.set(path, file);
  for (const { stage, input } of ordersIn(playOf(trial).last.round).filter(isWaiting)) removeOrders(copy, stage, input);
  return copy;
}

/** Refuses a ruling, or a log that has to wait, that could not apply if the round ended with nothing more done. */
export function tryEarly({ draft, letter }: Intake, trial: Trial, path: string | undefined): void {
  const hasRuling = roundAt(trial, letter.round)?.rulings.some(
    ({ node, settled }) => node.at.file === path && !settled,
  );
  const isLogWaiting = hasKey(letter.data, 'log') && logsWait(trial);
  if (!hasRuling && !isLogWaiting) return;
  const faults = faultsAhead(hasRuling ? draft : withoutHiddenOrders(draft, trial), letter.round).filter(
    ({ file }) => file === path,
  );
  if (faults.length > 0) refuse('fault', faults);
}

/**
 * A letter is not lost for making a waiting ruling impossible. It is held, and accepting it withdraws that ruling.
 * Gives whether any was withdrawn.
 */
export function clearRulings({ head, draft, sender }: Intake, trial: Trial): boolean {
  const { rulings, number } = playOf(head).last.round;
  const mayFailAfterDice =
    trial.errors.length === 0 && rulings.some(({ settled }) => !settled) && waitsForDice(trial) && !waitsForDice(head);
  const errors = mayFailAfterDice ? faultsAhead(draft, number, 'roll') : trial.errors;
  const rulingAt = ({ file, line }: Location) =>
    rulings.findLast(({ node: { at } }) => at.file === file && at.line <= line);
  const faulty = errors.map((fault) => (draft.valueAround(fault, 'rulings') ? rulingAt(fault) : undefined));
  if (faulty.length === 0 || faulty.some((ruling) => !ruling || ruling.settled)) return false;
  if (!sender.isAccepted) hold('against-ruling');

  // From the last, so that the places of the others stay as they are.
  for (const ruling of rulings.filter((each) => faulty.includes(each)).reverse()) {
    const { file } = ruling.node.at;
    const index = rulings.filter(({ node }) => node.at.file === file).indexOf(ruling);
    const isListed = valueUnder(draft.fileAt(file)?.data, 'rulings')?.kind === 'list';
    draft.setKey(file, isListed ? ['rulings', index] : ['rulings'], undefined);
  }
  return true;
}
