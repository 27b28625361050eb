import { join } from 'node:path';
import { parse } from 'devalue';
import { stepsOf } from '../../src/inbox/forms/tasks.ts';
import { replyAtRandom } from '../../src/model/random.ts';
import { builtInRules } from '../../src/rulesets/registry.ts';
import { chronicle, scratch } from './command.js';
import { fillForm, formsReady, letterShown, tap, tapsOn } from './forms.js';

/** All that the forms on a page know. */
export const dataOn = async (page) => (await formsReady(page), parse(await page.textContent('[data-part=data]')));

/** The forms on a public or a private page, each with its `id`, and a `group` of which `pending` is those awaited. */
export const tasksOn = async (page) => (await dataOn(page)).tasks;

/** Legal replies to any form on a page, from nothing but what that page knows. */
export async function repliesAtRandom(page, id, random) {
  const { tasks, definition, rules, sight } = await dataOn(page);
  const surroundings = { definition: { ...definition, rules: await builtInRules.get(rules)() }, sight };
  const [steps, replies] = [
    stepsOf(
      surroundings,
      tasks.find((task) => task.id === id),
    ),
    [],
  ];
  for (let step = steps.next(''); !step.done; step = steps.next(replies.at(-1)))
    replies.push(replyAtRandom(step.value, random));
  return replies;
}

/** Hands a letter to `chronicle take` in the repository `root`. Gives `{ outcome, reason, files }`. */
export async function take(root, letter, { from, env } = {}) {
  const file = join(scratch({ 'letter.txt': letter }), 'letter.txt');
  const { stdout, output } = await chronicle(root, ['take', file, '--json', ...(from ? ['--from', from] : [])], env);
  if (!stdout.startsWith('{')) throw new Error(output);
  return JSON.parse(stdout).letters[0];
}

/**
 * Opens a form from the page's list, fills it in and shares it. `replies` is a list, or a `Random` to play by. Gives the
 * letter and the taps that it took; and with `root`, what `take` made of it, as the login `from` or as the organiser.
 */
export async function sendForm(page, id, replies, { root, ...sender } = {}) {
  const before = tapsOn(page);
  await fillForm(page, id, Array.isArray(replies) ? replies : await repliesAtRandom(page, id, replies));
  const letter = await letterShown(page);
  await tap(page, '.outcome [data-send=share]');
  await page.waitForSelector('.outcome .status:not(:empty)');
  return { letter, taps: tapsOn(page) - before, ...(root && (await take(root, letter, sender))) };
}
