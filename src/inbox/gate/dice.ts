import { stepsFor } from '../../engine/kinds.ts';
import type { AutoAnswer } from '../../engine/play/questions.ts';
import { groupBy } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import type { Written } from '../../model/node.ts';
import { type Question, questionId } from '../../model/question.ts';
import { stepAtRandom, type Random } from '../../model/random.ts';
import { writeSource } from '../../source/write.ts';
import type { Draft } from './draft.ts';
import { definitionOf, pendingAt, type Replayed } from './head.ts';
import { holdersOf } from './questions.ts';

interface Die {
  readonly question: Question;
  readonly key: string;
  readonly answer: Written;
}

export const waitsForDice = (trial: Replayed): boolean =>
  !definitionOf(trial).about.rollsByHand && pendingAt(trial).some(({ slot }) => slot.kind === 'roll');

/**
 * Rolls the dice that hold the round up, and those that follow from them, into new files. It stops before a die that
 * would close a faction's choice, if that is one that `isWaitedFor`. Gives the paths of the files.
 */
export function rollDueDice(draft: Draft, random: Random, isWaitedFor: (id: string) => boolean): string[] {
  const definition = definitionOf(draft.head);
  const dice = new Map<string, Die>();
  const isRight = (choice: Question) => isWaitedFor(questionId(choice)) && holdersOf(definition, choice).length > 0;
  const autoAnswer: AutoAnswer = (question, occasion) => {
    const [{ slot, form }, { blocks, names }] = [question, occasion];
    if (slot.kind !== 'roll' || !blocks || occasion.openChoices().some(isRight)) return undefined;
    const answer =
      dice.get(questionId(question))?.answer ?? stepAtRandom(stepsFor(definition.rules, form, names), random);
    dice.set(questionId(question), { question, key: slot.key, answer });
    return answer;
  };
  draft.trial({ autoAnswer });

  const groups = groupBy(
    dice.values(),
    ({ question }) => `${question.round} ${String(question.audience === 'public')}`,
  );
  return Array.from(groups.values(), (group) => {
    const { round, audience } = (group[0] as Die).question;
    const path = draft.freePath(round, audience === 'public' ? 'dice' : 'secret-dice');
    const sealer = audience !== 'public' && draft.head.environment.key ? 'organiser' : undefined;
    draft.write(path, writeSource({ rolls: byId(group.map(({ key, answer }) => [key, answer])) }), sealer);
    return path;
  });
}
