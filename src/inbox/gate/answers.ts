import type { KeyedInput } from '../../engine/read/answers.ts';
import { mayAnswer } from '../../engine/read/senders.ts';
import { byId, toId } from '../../model/id.ts';
import { entriesOf, inline, isGiven, itemsOf, valueUnder, writtenOf, type Entry, type Node } from '../../model/node.ts';
import { ANSWER_KEYS, type Question, questionId } from '../../model/question.ts';
import { hold, refuse, repeat } from './decision.ts';
import type { Trial } from './draft.ts';
import { playOf, roundAt } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { openQuestions } from './questions.ts';
import { knows, mayActFor } from './sender.ts';

type AnswerKey = keyof typeof ANSWER_KEYS;

/** A die that holds the round up is the organiser's. One that is only offered is rolled at the table. */
function checkWhose({ head, definition, sender }: Intake, question: Question): void {
  if (sender.isOrganiser) return;
  const isOffered = playOf(head).last.questions.offers.some(
    (offer) => questionId(offer.question) === questionId(question),
  );
  const isPlayers = (question.by ?? question.anyOf) !== undefined && (question.slot.kind === 'choice' || isOffered);
  if (!isPlayers) hold('organisers');
  if (!sender.isVouchedFor && !sender.own.some((each) => mayAnswer(definition, each, question))) hold('others');
}

const itemsIn = (node: Node): string[] =>
  itemsOf(node)
    .flatMap((item) => inline(item).split(','))
    .map((item) => item.trim())
    .filter((item) => toId(item) !== 'none');

/** The factions for which an answer to a shared choice speaks. */
function speakersIn({ sender }: Intake, { parts, anyOf = [] }: Question, node: Node): string[] {
  const owners = itemsIn(node).flatMap((item) => parts?.get(toId(item)) ?? []);
  if (!owners.every((faction) => mayActFor(sender, faction))) hold('others');
  return [...new Set([...owners, ...anyOf.filter((faction) => sender.own.includes(faction))])];
}

/** Adds a faction's part to the answer that others have begun. */
function addPart(intake: Intake, old: KeyedInput, speakers: readonly string[], node: Node): void {
  const { draft } = intake;
  const [path, key] = [old.node.at.file, old.value.value];
  const before = itemsOf(valueUnder(valueUnder(draft.fileAt(path)?.data, 'answered-by'), toId(key))).map(inline);
  const known = new Set(itemsIn(old.node).map(toId));
  const added = itemsIn(node).filter((item) => !known.has(toId(item)));
  const haveAnswered = speakers.every((faction) => before.includes(faction));
  if (haveAnswered && added.length === 0) repeat('answered');
  if (haveAnswered) refuse('answered');
  if (added.length > 0) draft.setKey(path, ['choices', key], [...itemsIn(old.node), ...added]);
  draft.setKey(path, ['answered-by', key], [...new Set([...before, ...speakers])]);
  stamp(intake, path);
}

/** An answer that no open question is spelt like may be one by another name, or follow from the letter's own game. */
function checkOnceAsked(intake: Intake, kind: AnswerKey, id: string, trial: Trial): void {
  const { head, letter, sender, keys } = intake;
  const question = roundAt(trial, letter.round)?.answers[kind].get(id)?.question?.();
  const isAmong = (questions: readonly Question[]) =>
    questions.some((each) => question && questionId(each) === questionId(question));
  const mayBeNew = (keys['battle'] !== undefined || sender.isOrganiser) && !isAmong(playOf(head).last.questions.closed);
  if (!question || !knows(sender, question.audience) || !(isAmong(openQuestions(head)) || mayBeNew))
    refuse('not-asked');
  checkWhose(intake, question);
  if (question.parts)
    speakersIn(intake, question, valueUnder(valueUnder(letter.data, ANSWER_KEYS[kind]), id) ?? letter.data);
}

/** Gives whether the answer is to stand in the letter's own file. */
function admitAnswer(intake: Intake, kind: AnswerKey, { id, key, value }: Entry): boolean {
  const { head, letter, sender, keys } = intake;
  const old = roundAt(head, letter.round)?.answers[kind].get(id);
  const open = openQuestions(head).find(
    ({ round, slot }) => round === letter.round && slot.kind === kind && toId(slot.key) === id,
  );
  const question = open ?? old?.question?.();
  if (!question || !knows(sender, question.audience)) {
    intake.checks.push((trial) => checkOnceAsked(intake, kind, id, trial));
    intake.isBlind = true;
    return true;
  }
  if (old && !open && inline(old.node) === inline(value)) return false;
  checkWhose(intake, old?.question?.() ?? question);
  if (!open) refuse('answered');

  const speakers = open.parts ? speakersIn(intake, open, value) : [];
  if (old) addPart(intake, old, speakers, value);
  else if (speakers.length > 0) keys['answered-by'] = { ...(keys['answered-by'] as object), [key]: speakers };
  return !old;
}

/** A die or a choice is wanted while its question is open. None replaces another. */
export function admitAnswers(intake: Intake): void {
  for (const kind of ['roll', 'choice'] as const) {
    const section = valueUnder(intake.letter.data, ANSWER_KEYS[kind]);
    if (section?.kind !== 'map') continue;
    const kept = entriesOf(section).filter((entry) => isGiven(entry) && admitAnswer(intake, kind, entry));
    intake.keys[ANSWER_KEYS[kind]] =
      kept.length > 0 ? byId(kept.map(({ key, value }) => [key, writtenOf(value)])) : undefined;
  }
}
