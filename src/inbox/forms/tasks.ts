import type { History } from '../../engine/history.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { say, sideOrFactionRef, type Fact } from '../../model/phrase.ts';
import type { Steps } from '../../model/prompt.ts';
import { correctionForm } from './correction-form.ts';
import { deadlineForm } from './deadline-form.ts';
import {
  acceptanceForm,
  challengeForm,
  confirmationForm,
  doneForm,
  ownForm,
  storyForm,
  unitStoryForm,
} from './player-forms.ts';
import { questionSteps } from './questions.ts';
import { closeForm, openForm, passForm, postponeForm, roundStoryForm, rulingForm } from './round-forms.ts';
import { houseRuleForm, joinForm, leaveForm, linkForm, unsealForm } from './set-up-forms.ts';
import type { Contents, QuestionTask, Surroundings, UnaskedForm, UnaskedTask } from './task.ts';

/** In the order listed, after the rule set's own. */
const STANDARD_FORMS = [
  ...[challengeForm, acceptanceForm, storyForm, unitStoryForm, doneForm, confirmationForm],
  ...[passForm, postponeForm, openForm, closeForm, rulingForm, correctionForm, roundStoryForm, deadlineForm],
  ...[houseRuleForm, joinForm, leaveForm, linkForm, unsealForm],
];

function unaskedFormsOf({ forms = [] }: RuleSet): UnaskedForm[] {
  const isReplaced = ({ name }: UnaskedForm) => forms.some((own) => own.name === name);
  return [...forms.map(ownForm), ...STANDARD_FORMS.filter((form) => !isReplaced(form))];
}

function taskOf(form: UnaskedForm, context: unknown, round: number): UnaskedTask {
  const { name, group, isRepeatable = false } = form;
  const stem = form.occasion ? `${name}-${form.occasion(context)}` : name;
  const title = say(`form.${name}`, { round });
  return { kind: 'unasked', group, id: `${round}-${stem}`, title, round, stem, isRepeatable, form: name, context };
}

/** The forms on offer besides those for the rules' questions. A faction's page has none of the organiser's. */
export function unaskedTasks(history: History): UnaskedTask[] {
  const { rules, factions, viewer, latest } = history;
  return unaskedFormsOf(rules).flatMap((form) => {
    const context = form.group === 'chores' && factions.has(viewer) ? undefined : form.offer(history);
    return context === undefined ? [] : taskOf(form, context, latest.number);
  });
}

export const confirmationTask = (heldLetter: string, round: number): UnaskedTask =>
  taskOf(confirmationForm, heldLetter, round);

/** What a form's steps come to. */
export interface Filing extends Contents {
  readonly task: QuestionTask | UnaskedTask;
}

/** A win with the lower score counts as written, but is most often a slip, which only its sender would notice. */
function queryScores({ definition: { sides } }: Surroundings, { battle }: WrittenKeys): Fact[] {
  const { winner = [], score = {} } = (battle ?? {}) as { winner?: string | string[]; score?: Record<string, number> };
  const winners = [winner].flat();
  const outscored = winners.find((id) =>
    Object.entries(score).some(([other, scored]) => !winners.includes(other) && scored > (score[id] ?? NaN)),
  );
  return outscored === undefined ? [] : [say('form.odd-result', { who: sideOrFactionRef(sides, outscored) })];
}

function contentsOf(surroundings: Surroundings, task: Filing['task']): Steps<Contents> {
  if (task.kind === 'question') return questionSteps(surroundings, task);
  const form = unaskedFormsOf(surroundings.definition.rules).find(({ name }) => name === task.form) as UnaskedForm;
  return form.compose(task.context, surroundings);
}

export function* stepsOf(surroundings: Surroundings, task: Filing['task']): Steps<Filing> {
  const contents = yield* contentsOf(surroundings, task);
  const queries = queryScores(surroundings, contents.keys);
  return { task, ...contents, ...(queries.length > 0 && { changes: [...queries, ...(contents.changes ?? [])] }) };
}
