import { stepsFor } from '../../engine/kinds.ts';
import type { Definition } from '../../engine/read/set-up.ts';
import { fightersOf } from '../../model/entities.ts';
import type { Question } from '../../model/question.ts';
import { playOf, type Replayed } from './head.ts';

/** All that may be answered now, by anyone. An offer that only a secret die has closed is still open to the others. */
export function openQuestions(head: Replayed): Question[] {
  const { last, finished } = playOf(head);
  return finished ? [] : [...last.questions.pending, ...last.questions.offers.map(({ question }) => question)];
}

/** The choices, and the orders that may be left out, which the next die or result would close. */
export function choicesOnOffer(head: Replayed): Question[] {
  const { last, finished } = playOf(head);
  const offers = finished ? [] : last.questions.offers;
  return offers
    .filter(({ question, closedBy }) => closedBy.length === 0 && question.slot.kind !== 'roll')
    .map(({ question }) => question);
}

/** Whether a form leads anywhere but to one answer. */
function leavesAChoice({ rules, names }: Definition, { form }: Question): boolean {
  const steps = stepsFor(rules, form, names);
  for (let step = steps.next(''); !step.done;) {
    const prompt = step.value;
    if (prompt.kind !== 'pick' || prompt.among.length > 1) return true;
    if (!prompt.among[0]) return false;
    step = steps.next(prompt.among[0].value);
  }
  return false;
}

/** Those whose right a choice is. Any one of a group can give it up, but each group has to. */
export function holdersOf(definition: Definition, question: Question): (readonly string[])[] {
  const { slot, by, anyOf = [], parts } = question;
  if (slot.kind === 'orders' && !leavesAChoice(definition, question)) return [];
  if (by === undefined) return parts ? anyOf.map((faction) => [faction]) : [];
  const side = definition.sides.get(by);
  return [side ? fightersOf(side) : [by]];
}
