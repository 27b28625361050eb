import { kindOf } from '../../engine/kinds.ts';
import { isPass, OTHERS, type KeyedInput } from '../../engine/read/answers.ts';
import { HEADING_KEYS } from '../../engine/read/file-keys.ts';
import { byId } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, inline, isGiven, valueUnder, writtenOf, type Entry, type Node } from '../../model/node.ts';
import type { Question } from '../../model/question.ts';
import { roundOf } from '../../model/source-file.ts';
import { orRefuse, refuse, repeat } from './decision.ts';
import type { Draft } from './draft.ts';
import { isOver, roundAt, type Replayed } from './head.ts';
import type { Intake } from './intake.ts';
import { STAMPS } from './open-letter.ts';
import { openQuestions } from './questions.ts';
import { passesForTheSilent, stagesIn } from './rights.ts';

const isFor = (stage: string, round: number) => (question: Question) =>
  question.round === round && question.slot.kind === 'orders' && question.slot.stage === stage;

/** Takes one faction's entry out of its file. A file with nothing else that counts goes too, with its dispatch. */
export function removeOrders(draft: Draft, stage: string, { node, value: key }: KeyedInput): void {
  const path = node.at.file;
  const sections = entriesOf(draft.fileAt(path)?.data).filter(
    (each) => isGiven(each) && !HEADING_KEYS.includes(each.id),
  );
  const isAlone = entriesOf(sections.find(({ id }) => id === stage)?.value).length === 1;
  if (isAlone && sections.length === 1) draft.remove(path);
  else draft.setKey(path, isAlone ? [stage] : [stage, key.value], undefined);
}

function replace({ head, letter, draft, supersedes }: Intake, stage: string, old: KeyedInput): void {
  const file = roundAt(head, letter.round)?.files.find(({ source }) => source.path === old.node.at.file);
  if ((file?.keys.sent ?? '') > letter.sent) refuse('older');
  for (const { id, value } of entriesOf(valueUnder(file?.source.data, STAMPS))) supersedes[id] = writtenOf(value);
  removeOrders(draft, stage, old);
}

/** Where replay would find a fault only once the stage has closed, the faction's own form finds it now. */
function judgeAsKnown({ definition, head, letter, draft }: Intake, stage: string, faction: string, node: Node): void {
  if (!definition.rules.secrets || isPass(node)) return;
  const asks = (replayed: Replayed) =>
    replayed.replay.record &&
    openQuestions(replayed).find((each) => isFor(stage, letter.round)(each) && each.by === faction);
  const question = asks(head) ?? asks(draft.trial());
  if (!question) return;
  const { form } = question;
  orRefuse(() => kindOf(definition.rules, form).judge(node, form.context, definition.names));
}

/** A faulty sealed file gives way to its faction's new answer. */
function clearSetAside({ head, letter, draft }: Intake, faction: string): void {
  for (const { path, role, sealed } of head.setAside)
    if (sealed?.from === faction && roundOf(role) === letter.round) draft.remove(path);
}

function admitStage(intake: Intake, section: Entry): void {
  const { head, definition, letter, sender } = intake;
  const stage = section.id;
  const written = roundAt(head, letter.round)?.answers.stages.get(stage)?.entries;
  const awaited = openQuestions(head)
    .filter(isFor(stage, letter.round))
    .flatMap(({ by }) => by ?? []);
  // A stage may be asked twice in a round, of different factions, so an entry closes with its own turn.
  const hasBeenAsked = awaited.length === 0 && [...(written?.values() ?? [])].some(({ asked }) => asked);
  const isClosed = isOver(head, letter.round) || hasBeenAsked;
  const isForSilent = passesForTheSilent(intake, section) && sender.isOrganiser;

  /** Gives the entries that are to be written for one that the letter has. */
  function admit({ id, key, value }: Entry): [string, Node][] {
    // By name, since `others` would also pass for those who are asked later in the round.
    if (id === OTHERS && awaited.length > 0)
      return awaited.filter((each) => !given.includes(each)).map((each) => [each, value]);
    const faction = lookUp(definition.names.faction, key);
    const old = written?.get(faction ?? id);
    if (faction === undefined && id !== OTHERS) return [[key, value]];
    if (old && isForSilent && isPass(value)) return [];
    if (!awaited.includes(faction ?? id)) {
      if (isClosed || old?.settled)
        return old && inline(old.node) === inline(value) ? repeat() : refuse('stage-closed');
      if (!old?.asked && !sender.isOrganiser) refuse('not-asked');
      if (old) replace(intake, stage, old);
    }
    if (faction) judgeAsKnown(intake, stage, faction, value);
    return [[key, value]];
  }

  if (section.value.kind !== 'map') return;
  const given = section.value.entries.map(({ key }) => lookUp(definition.names.faction, key));
  const entries = section.value.entries.filter((entry, index) => isGiven(entry) || given[index]).flatMap(admit);
  if (entries.length === 0) refuse(isClosed ? 'stage-closed' : 'nothing-new');
  for (const [key] of entries) clearSetAside(intake, lookUp(definition.names.faction, key) ?? key);
  intake.keys[stage] = byId(entries.map(([key, value]) => [key, writtenOf(value)]));
}

/** Orders are wanted while their stage is open, and then they replace their faction's old ones. */
export function admitOrders(intake: Intake): void {
  for (const section of stagesIn(intake)) admitStage(intake, section);
}
