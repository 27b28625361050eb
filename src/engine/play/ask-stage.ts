import { error, fail } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import { inline, type Located } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import type { Question } from '../../model/question.ts';
import type { StageRequest } from '../game.ts';
import { isPass, OTHERS, type KeyedInput } from '../read/answers.ts';
import { inputOf, settle } from '../read/input.ts';
import { secrecyOf, stopIfLocked, type Asking } from './asking.ts';

function refuseExcused(
  { questions }: Asking,
  entries: ReadonlyMap<string, KeyedInput>,
  excused: ReadonlyMap<string, string> = new Map(),
): void {
  for (const [faction, reason] of excused) {
    const entry = entries.get(faction);
    if (!entry) continue;
    settle(entry, 'public');
    const message = `"${entry.value.value}" can give no orders ("${inline(entry.node)}"): ${reason}.`;
    if (!isPass(entry.node))
      questions.report(error('illegal-order', entry.node.at, message, 'Write "pass", or leave it out.'));
  }
}

function refuseOutcomes({ round, questions }: Asking, stage: string): void {
  for (const entry of round.entries) {
    entry.asked = true;
    const message = `This game has an outcome, but the ${stage} of round ${round.number} are not all in.`;
    const hint = `Report it once they are. For those who are late, add "others: pass" under "${stage}:".`;
    if (entry.value.result) questions.report(error('result-too-early', entry.node.at, message, hint));
  }
}

const hasLapsed = ({ round }: Asking, { value: { at } }: KeyedInput): boolean =>
  round.files.some(({ source }) =>
    source.lapsed?.some((each) => each.file === at.file && each.line === at.line && each.column === at.column),
  );

export function askStage<Context, Result>(
  asking: Asking,
  request: StageRequest<Context, Result>,
): Map<string, Located<Result>> {
  const { definition, round, questions, ledger } = asking;
  const { stage, kind, optional = false } = request;
  stopIfLocked(asking);
  // After an error, further orders would be judged on a wrong board, and give only follow-on faults.
  if (questions.hasErrors) questions.stop();
  const { entries, faulty } = known(round.answers.stages, stage);
  const title = say(`stage.${stage}`);
  const answers = new Map<string, Located<Result>>();
  const answered: string[] = [];

  const questionFor = (faction: string): Question => ({
    round: round.number,
    slot: { kind: 'orders', stage, faction },
    title,
    by: faction,
    compulsory: request.compulsory,
    form: { kind: kind.name, context: request.context(faction) },
    audience: 'public',
    secret: secrecyOf(request.blind && { audience: [faction], blind: request.blind(faction) }, title),
  });

  function entryOf(faction: string): KeyedInput | undefined {
    const written = entries.get(faction) ?? entries.get(OTHERS);
    const node = written ? undefined : questions.autoAnswered(() => questionFor(faction), !optional);
    return node ? inputOf(node, { value: faction, at: node.at }) : written;
  }

  function take(faction: string): void {
    const entry = entryOf(faction);
    if (!entry) return optional ? questions.offer(questionFor(faction)) : questions.waitFor(questionFor(faction));
    const { node } = entry;
    entry.asked = true;
    answered.push(faction);
    if (!isPass(node)) {
      const value = request.readUnjudged
        ? request.readUnjudged(node, faction)
        : kind.judge(node, request.context(faction), definition.names);
      answers.set(faction, { value, at: node.at });
      request.receive?.(faction, value);
    } else if (request.compulsory)
      fail('illegal-order', node.at, `"${faction}" cannot pass here.`, `Give its ${stage} in full.`);
  }

  refuseExcused(asking, entries, request.excused);
  const excusedGaveOrders = questions.hasErrors;
  const closes = questions.completes(() => questions.all(request.factions, take));
  if (!closes || faulty || excusedGaveOrders) {
    if (request.precedesGames && !faulty && !questions.hasErrors) refuseOutcomes(asking, stage);
    questions.answered.push(...answered);
    for (const faction of closes ? [] : answered)
      questions.changeable.push({ question: questionFor(faction), file: entries.get(faction)?.node.at.file });
    questions.stop();
  }

  if (!optional && answered.length > 0) questions.overtakeChoices();
  const passed: string[] = [];
  for (const faction of request.factions) {
    const audience =
      request.audience?.(faction, answers.get(faction)?.value) ?? (definition.rules.secrets ? [faction] : 'public');
    const entry = entries.get(faction);
    if (entry) settle(entry, audience);
    if (entry && hasLapsed(asking, entry)) ledger.announce('order-lapsed', { who: factionRef(faction) }, { audience });
    else if (!optional && !answers.has(faction) && audience === 'public') passed.push(faction);
  }
  if (passed.length > 0) ledger.announce('passed', { who: passed.map(factionRef), stage: title });
  return answers;
}
