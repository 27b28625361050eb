import type { History } from '../../engine/history.ts';
import { NEWCOMER_HINT } from '../../engine/play/leftovers.ts';
import { questionTasks } from '../../inbox/forms/questions.ts';
import type { QuestionTask } from '../../inbox/forms/task.ts';
import { pathIn } from '../../model/file-names.ts';
import { frontMatterFor, type Slot } from '../../model/question.ts';
import { nameOfRound } from '../../model/source-file.ts';
import { writeSource } from '../../source/write.ts';
import { anyOf, gapFor } from './answer-advice.ts';
import { oneLine, printable, type Colours } from './terminal.ts';

const MOST_PRINTED = 40;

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
