import type { Asked, History } from '../../engine/history.ts';
import { stepsFor } from '../../engine/kinds.ts';
import { NEWCOMER_HINT } from '../../engine/play/leftovers.ts';
import { questionTasks } from '../../inbox/forms/questions.ts';
import type { QuestionTask } from '../../inbox/forms/task.ts';
import { pathIn } from '../../model/file-names.ts';
import { inline, nodeOf, NOWHERE, type Written } from '../../model/node.ts';
import type { Prompt } from '../../model/prompt.ts';
import { frontMatterFor, type Slot } from '../../model/question.ts';
import { fillAtRandom } from '../../model/random.ts';
import { seeded } from '../../model/seeded.ts';
import { nameOfRound } from '../../model/source-file.ts';
import { writeSource } from '../../source/write.ts';
import { oneLine, printable, type Colours } from './terminal.ts';

const MOST_PRINTED = 40;
const MOST_LISTED = 20;
const MOST_STEPS = 200;
/** A sample holds what a screen needs, and next to nothing else. */
const SELDOM = 1000;

/** Never a legal answer, so text that is pasted unchanged gives an error and no result. */
const BLANK = 'FILL IN';

function likeliest(prompt: Prompt): string {
  if (prompt.kind === 'text') return prompt.example;
  if (prompt.kind === 'screen') return fillAtRandom(prompt, seeded(1), SELDOM);
  if (prompt.kind === 'amount') return String(prompt.usual?.max ?? prompt.min);
  return prompt.among.toSorted((a, b) => (b.weight ?? 1) - (a.weight ?? 1))[0]?.value ?? '';
}

/** One legal answer, and the prompts that led to it. `opening` replies to the first of them. */
function sampleOf(
  { rules, names }: History,
  { form }: Asked,
  opening?: string,
): { answer?: Written; prompts: Prompt[] } {
  const steps = stepsFor(rules, form, names);
  const prompts: Prompt[] = [];
  let step = steps.next('');
  if (opening !== undefined) step = steps.next(opening);
  while (!step.done && prompts.push(step.value) < MOST_STEPS) step = steps.next(likeliest(step.value));
  return step.done ? { answer: step.value, prompts } : { prompts };
}

function blanked(answer: Written | undefined): Written {
  if (typeof answer !== 'object' || Array.isArray(answer)) return BLANK;
  return Object.fromEntries(
    Object.entries(answer).flatMap(([key, value]) => (value === undefined ? [] : [[key, blanked(value)]])),
  );
}

function anyOf(values: readonly string[]): string {
  if (values.length > MOST_LISTED) return `${values.slice(0, MOST_LISTED).join(', ')}, …`;
  return values.length > 1 ? `${values.slice(0, -1).join(', ')} or ${values.at(-1)}` : values.join('');
}

const spelt = (answer: Written | undefined): string => (answer === undefined ? '' : inline(nodeOf(answer, NOWHERE)));

/** A form's option may differ from what is typed in a file, so this shows the answer that each leads to. */
function adviceAmong(history: History, asked: Asked, values: readonly string[]): string {
  const answers = values.slice(0, MOST_LISTED + 1).map((value) => sampleOf(history, asked, value).answer);
  if (answers.every((answer, index) => answer === values[index])) return `Write ${anyOf(values)}.`;
  return `For example: ${anyOf([...new Set(answers.map(spelt))].filter(Boolean))}`;
}

/** What stands for the answer in the text to paste, and what may be written there. */
function gapFor(history: History, asked: Asked): { blank: Written; advice: string } {
  const { answer, prompts } = sampleOf(history, asked);
  const blank = asked.slot.kind === 'battle' ? blanked(answer ?? { winner: BLANK }) : BLANK;
  const [first] = prompts;
  const values = first?.kind === 'pick' ? first.among.map(({ value }) => value) : [];
  if (prompts.length === 1 && values.some((value) => value === answer))
    return { blank, advice: adviceAmong(history, asked, values) };
  if (asked.slot.kind === 'battle' && Object.keys(blank).join() === 'winner') {
    const mayDraw = prompts.some(
      (each) => each.kind === 'pick' && each.among.some(({ value }) => value === 'result:draw'),
    );
    return { blank, advice: `Write ${anyOf([...asked.slot.between, ...(mayDraw ? ['draw'] : [])])}.` };
  }
  const example = spelt(answer);
  return { blank, advice: example && `For example: ${example}` };
}

function titleOf({ factions, places }: History, slot: Slot): string {
  const nameOf = (id: string) => factions.get(id)?.name ?? id;
  if (slot.kind === 'orders') return `${slot.stage} from ${nameOf(slot.faction)}`;
  if (slot.kind === 'unlisted') return 'any game';
  if (slot.kind !== 'battle') return `the ${slot.kind} "${slot.key}"`;
  const details = [slot.at && `at ${places.get(slot.at)?.name ?? slot.at}`, slot.mission && `(${slot.mission})`];
  return ['the result of', slot.between.map(nameOf).join(' v '), ...details].filter(Boolean).join(' ');
}

function describe(history: History, task: QuestionTask, folder: string, { bold, cyan }: Colours): string[] {
  const { asked, round, stem } = task;
  const { blank, advice } = gapFor(history, asked);
  const paste = printable(writeSource(frontMatterFor(asked.slot, blank)))
    .trimEnd()
    .split('\n');
  return [
    '',
    bold(`• ${oneLine(titleOf(history, asked.slot))}`),
    `  Paste into ${oneLine(`${folder}/${pathIn(round, stem)}`.replace(/^\.\//, ''))}:`,
    ...paste.map((line) => cyan(`  ${line}`)),
    ...(advice ? [`  ${oneLine(advice)}`] : []),
  ];
}

function headline({ latest, factions, sides, partial }: History): string {
  const { status, winners } = latest.state;
  const round = nameOfRound(latest.number);
  if (partial) return `replayed as far as the sealed files of ${round}.`;
  if (status !== 'finished') return `${round} is waiting.`;
  const names = winners.map((id) => (factions.get(id) ?? sides.get(id))?.name ?? id);
  return `finished after ${round}. ${names.length > 0 ? `Won by ${names.join(' and ')}.` : 'Nobody won.'}`;
}

function notesOn(history: History): string[] {
  const { pending, secretPending, offered, openedBy, heldBack, latest } = history;
  const optional = offered.filter(({ round, slot }) => round === latest.number && slot.kind !== 'unlisted');
  const takesGames = offered.some(({ slot }) => slot.kind === 'unlisted');
  return [
    pending.length > MOST_PRINTED && `And ${pending.length - MOST_PRINTED} more, which "chronicle state" lists.`,
    secretPending && 'Something secret is awaited.',
    takesGames &&
      `Any game can be added to rounds/${latest.number}/, as: battle: { between: [one, other], winner: one }`,
    openedBy.length > 0 && `The round stays open until any of its files has "closed: true".`,
    takesGames &&
      openedBy.length === 0 &&
      'The round ends as soon as all its games have an outcome. While more are to come, put "open: true" in one of its files.',
    optional.length > 0 &&
      `May be given, but need not be: ${anyOf(optional.map(({ slot }) => titleOf(history, slot)))}.`,
    heldBack.length > 0 && `Held back from the site until then: round ${heldBack.join(', ')}.`,
    heldBack.length > 0 && latest.number <= 1 && pending.length > 0 && NEWCOMER_HINT,
  ].filter((note) => note !== false);
}

/** How far a campaign has got, and each thing that it waits for, with text to paste. */
export function describeProgress(history: History, folder: string, colours: Colours): string {
  const pending = questionTasks(history).filter(({ group }) => group === 'pending');
  const notes = notesOn(history).map((note) => oneLine(note));
  return [
    `${colours.bold(oneLine(history.about.title ?? folder))}: ${oneLine(headline(history))}`,
    ...pending.slice(0, MOST_PRINTED).flatMap((task) => describe(history, task, folder, colours)),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ].join('\n');
}
