import { isWaiting, ordersIn, type GivenOrders } from '../../engine/progress.ts';
import { questionId } from '../../model/question.ts';
import type { Random } from '../../model/random.ts';
import { rollDueDice, waitsForDice } from './dice.ts';
import type { Draft, Trial } from './draft.ts';
import { playOf, roundsPlayed, type Head } from './head.ts';
import { withoutImpossibleLogs } from './logs.ts';
import { removeOrders } from './orders.ts';
import { choicesOnOffer } from './questions.ts';

/** Whether a trial would hide orders that have been shown, or ask for them again. */
export function takesOrdersBack(head: Head, trial: Trial): boolean {
  const { last, finished } = playOf(trial);
  const waiting = [
    ...ordersIn(last.round).filter(isWaiting),
    ...last.questions.pending.flatMap(({ slot }) => (slot.kind === 'orders' ? slot : [])),
  ];
  const isTakenBack = (round: number, { stage, faction }: GivenOrders) =>
    round > last.round.number || waiting.some((each) => each.stage === stage && each.faction === faction);
  const rounds = finished ? [] : roundsPlayed(head).filter(({ number }) => number >= last.round.number);
  return rounds.some((round) =>
    ordersIn(round).some((orders) => orders.input.settled && isTakenBack(round.number, orders)),
  );
}

/**
 * Takes out orders that are still hidden, if all the faults of a trial lie in those. Gives their factions, which are
 * asked again. Otherwise one faction's hidden orders could block another's answer, and be told by its refusal.
 */
export function undoHiddenOrders(draft: Draft, { errors }: Trial, spared: readonly string[]): string[] {
  const { last } = playOf(draft.head);
  const hidden = ordersIn(last.round)
    .filter(isWaiting)
    .filter(({ faction, input }) => !spared.includes(faction) && !draft.changed.has(input.node.at.file));
  const faulty = errors.map(({ file, line, code }) =>
    hidden.findLast(
      ({ input: { value: key } }) => code !== 'given-twice' && key.at.file === file && key.at.line <= line,
    ),
  );
  if (faulty.includes(undefined)) return [];
  const undone = hidden.filter((orders) => faulty.includes(orders));
  for (const { stage, input } of undone) removeOrders(draft, stage, input);
  return undone.map(({ faction }) => faction);
}

/** Rolls the dice that a sound trial waits for. `overdue` are the choices that are waited for no longer. */
export function withDice(draft: Draft, trial: Trial, random: Random, overdue: readonly string[] = []): Trial {
  if (!waitsForDice(trial)) return trial;
  const { closed, offers } = playOf(trial).last.questions;
  const open = new Set(choicesOnOffer(trial).map(questionId));
  const past = [...closed, ...offers.map(({ question }) => question)].map(questionId).filter((id) => !open.has(id));
  const paths = rollDueDice(draft, random, (id) => !past.includes(id) && !overdue.includes(id));
  if (paths.length === 0) return trial;
  const rolled = withoutImpossibleLogs(draft, draft.trial());
  if (rolled.errors.length === 0) return rolled;
  // The dice have made something illegal that was written ahead of them, which only the organiser can mend.
  for (const path of paths) draft.remove(path);
  return draft.trial();
}
