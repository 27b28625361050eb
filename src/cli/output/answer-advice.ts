import type { Asked, History } from '../../engine/history.ts';
import { stepsFor } from '../../engine/kinds.ts';
import { inline, nodeOf, NOWHERE, type Written } from '../../model/node.ts';
import type { Prompt } from '../../model/prompt.ts';
import { fillAtRandom } from '../../model/random.ts';
import { seeded } from '../../model/seeded.ts';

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

export function anyOf(values: readonly string[]): string {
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
export function gapFor(history: History, asked: Asked): { blank: Written; advice: string } {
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
