import type { Asked } from '../../engine/history.ts';
import { stepsFor } from '../../engine/kinds.ts';
import type { OwnForm, Sight } from '../../engine/rule-set.ts';
import { attempt, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { pathIn } from '../../model/file-names.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { askPick, factionOptions, type Steps } from '../../model/prompt.ts';
import { frontMatterFor } from '../../model/question.ts';
import { readSourceFile } from '../../source/read.ts';
import { writeSource } from '../../source/write.ts';
import { judgeAnswer, judgeRulings, type PublicDefinition } from './judge.ts';
import { rulingSteps } from './ruling-steps.ts';
import { POSTPONED, type Chore, type OwnTask, type QuestionTask } from './tasks.ts';

/** What a form's steps come to. */
export interface Filing {
  readonly task: QuestionTask | Chore | OwnTask;
  readonly keys: WrittenKeys;
  readonly asked?: Asked;
}

function* choreKeys(
  definition: PublicDefinition,
  sight: Sight,
  task: Exclude<Chore, { kind: 'postpone' }>,
): Steps<WrittenKeys> {
  if (task.kind === 'ruling') return { rulings: [yield* rulingSteps(definition, sight)] };
  if (task.kind !== 'pass') return task.kind === 'open' ? { open: true } : { closed: true };
  const everyone = { value: 'others', label: task.factions.map(factionRef) };
  const each = task.factions.length > 1 ? factionOptions(task.factions) : [];
  const reply = yield* askPick(say('form.ask-silent'), [everyone, ...each]);
  // By name, since `others` would also pass for those who are asked later in the round.
  return { [task.stage]: Object.fromEntries((reply === 'others' ? task.factions : [reply]).map((id) => [id, 'pass'])) };
}

function* ownKeys({ rules, names }: PublicDefinition, sight: Sight, task: OwnTask): Steps<WrittenKeys> {
  const { senders, recalled } = task;
  const form = rules.forms?.find(({ name }) => name === task.stem) as OwnForm;
  const sender = senders.length > 1 ? yield* askPick(say('form.ask-faction'), factionOptions(senders)) : senders.join();
  return yield* form.compose({ sight, names, sender, recalled });
}

export function* stepsOf(definition: PublicDefinition, sight: Sight, task: Filing['task']): Steps<Filing> {
  if (task.kind === 'own') return { task, keys: yield* ownKeys(definition, sight, task) };
  if (task.kind === 'question') {
    const { asked } = task;
    const answer = yield* stepsFor(definition.rules, asked.form, definition.names);
    return { task, asked, keys: { ...frontMatterFor(asked.slot, answer), open: task.opens || undefined } };
  }
  if (task.kind !== 'postpone') return { task, keys: yield* choreKeys(definition, sight, task) };
  const chosen = yield* askPick(
    say('form.ask-game'),
    task.games.map(({ id, title }) => ({ value: id, label: title })),
  );
  const game = task.games.find(({ id }) => id === chosen) as QuestionTask;
  return { task: game, asked: game.asked, keys: frontMatterFor(game.asked.slot, POSTPONED) };
}

/** What the sender may add once the steps are done. */
export interface Extras {
  readonly title: string;
  readonly story: string;
  /** By faction, as typed. */
  readonly score: Readonly<Record<string, string>>;
}

const gameOf = ({ keys }: Filing) => keys['battle'] as WrittenKeys | undefined;

export const takesStory = (filing: Filing): boolean =>
  filing.task.kind === 'own'
    ? filing.task.takesStory
    : filing.asked?.slot.kind === 'orders' || gameOf(filing) !== undefined;

/** The factions whose score can be given: those of a game that was played, unless its steps asked already. */
export function scorersOf(filing: Filing): readonly string[] {
  const { between, score, forfeit, result = 'played' } = gameOf(filing) ?? {};
  const wasPlayed = !forfeit && (result === 'played' || result === 'draw');
  return wasPlayed && !score && Array.isArray(between) ? (between as string[]) : [];
}

export interface FormFile {
  /** Within the campaign's folder. */
  readonly path: string;
  readonly text: string;
  readonly faults: readonly Diagnostic[];
}

/** The file to send, read back and judged. `suffix` is random, and tells apart the files of a form that many may send. */
export function fileOf(
  definition: PublicDefinition,
  filing: Filing,
  { title, story, score }: Extras,
  suffix: string,
): FormFile {
  const { task, asked, keys } = filing;
  const scores = Object.entries(score).filter(([id, typed]) => scorersOf(filing).includes(id) && typed.trim() !== '');
  const game = gameOf(filing);
  // On the entry, a title also tells this game from another between the same factions.
  const heading = (takesStory(filing) && title.trim()) || undefined;
  const added = game
    ? { battle: { title: heading, ...game, ...(scores.length > 0 && { score: Object.fromEntries(scores) }) } }
    : {};
  const text = writeSource({ title: game ? undefined : heading, ...keys, ...added }, takesStory(filing) ? story : '');
  const path = pathIn(task.round, task.isRepeatable ? `${task.stem}-${suffix}` : task.stem);

  const { file, diagnostics } = readSourceFile(path, text);
  const data = file?.data;
  if (data)
    attempt(diagnostics, () =>
      asked ? judgeAnswer(definition, asked, data) : judgeRulings(definition, task.round, data),
    );
  return { path, text, faults: diagnostics.filter(isError) };
}
