import { hoursAfter } from '../../model/moments.ts';
import { entriesOf, inline, valueUnder } from '../../model/node.ts';
import { questionId } from '../../model/question.ts';
import { Draft } from './draft.ts';
import { definitionOf, roundsPlayed, type Head } from './head.ts';
import type { Occasion } from './intake.ts';
import { STAMPS } from './open-letter.ts';
import { choicesOnOffer } from './questions.ts';
import { withDice } from './settle.ts';
import { store, type Stored } from './store.ts';

/** When the gate last took an order, an answer or a result. Nothing, where all of those were written by hand. */
function lastMoveAt(head: Head): string | undefined {
  const rounds = roundsPlayed(head).slice(-2);
  const files = rounds.flatMap(({ files, answers }) =>
    files.filter((file) => file.keys.battle ?? answers.byFile.get(file)?.inputs.length),
  );
  const stamps = files.flatMap(({ source }) => entriesOf(valueUnder(source.data, STAMPS)));
  return stamps
    .map(({ value }) => inline(value))
    .filter((at) => !Number.isNaN(Date.parse(at)))
    .sort()
    .at(-1);
}

/**
 * What is due without any letter: the dice that hold the round up, past a choice if `patience` has run out on it, and
 * the record of what has been revealed. The workflow runs this before it publishes.
 */
export function catchUp(head: Head, { now, random }: Occasion, { isPastDeadline = false } = {}): Promise<Stored> {
  const draft = new Draft(head);
  const since = lastMoveAt(head);
  const isOverdue = since !== undefined && hoursAfter(since, definitionOf(head).about.patience) <= hoursAfter(now, 0);
  const overdue = isOverdue || isPastDeadline ? choicesOnOffer(head).map(questionId) : [];
  return store(draft, withDice(draft, { files: head.files, replay: head.replay, errors: [] }, random, overdue));
}
