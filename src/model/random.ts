import type { Field, Fields } from './field.ts';
import type { Option, Range } from './option.ts';
import type { Prompt, Steps } from './prompt.ts';
import { namedFields, readScreen, type Screen } from './screen.ts';

/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export function pickAtRandom<T>(random: Random, items: readonly T[]): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}

const within = ({ min, max }: Range, random: Random): string => String(min + random(max - min + 1));

const lotsOf = (among: readonly Option[]): string[] =>
  among.flatMap((option) => Array<string>(option.weight ?? 1).fill(option.value));

/** A name for a text that is needed and has no example. */
const unheardOf = (field: Field, random: Random): string =>
  'needed' in field && field.needed ? `No. ${random(1000)}` : '';

function heldAtRandom(field: Field, random: Random): string[] {
  switch (field.kind) {
    case 'number': {
      const min = Math.max(Math.ceil(field.min ?? -Infinity), Math.min(0, Math.floor(field.max ?? 0)));
      return [within(field.usual ?? { min, max: Math.min(min + 5, Math.floor(field.max ?? Infinity)) }, random)];
    }
    case 'text':
    case 'texts':
      return [field.example ?? field.suggestions?.[random(field.suggestions.length || 1)] ?? unheardOf(field, random)];
    case 'pick':
    case 'several':
      return [...new Set(shuffled(lotsOf(field.among), random))].slice(0, ('least' in field && field.least) || 1);
    default:
      return [field.kind === 'rows' ? '1' : field.kind === 'tick' && field.start ? '' : 'yes'];
  }
}

/** Fills in what is needed, and each other field as often as `dares`. */
function entriesAtRandom(fields: Fields, random: Random, dares: () => boolean, group = ''): [string, string[]][] {
  return namedFields(fields, group).flatMap(({ field, name }): [string, string[]][] => {
    if (field.kind === 'group')
      return entriesAtRandom(field.fields, random, () => dares() && (!field.folded || dares()), name);
    const isNeeded = ('needed' in field && field.needed) || ('least' in field && field.least);
    if (!isNeeded && !dares()) return [];
    const row = field.kind === 'rows' ? entriesAtRandom(field.fields, random, dares, `${name}.1`) : [];
    return [[name, heldAtRandom(field, random)], ...row];
  });
}

const MOST_TRIES = 200;

/** Each try that the screen refuses is followed by a more timid one. */
export function fillAtRandom(screen: Screen, random: Random, timidity = 2): string {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const entered = Object.fromEntries(entriesAtRandom(screen.fields, random, () => random(timidity + tries) === 0));
    if (!readScreen(screen, entered).faults?.length) return JSON.stringify(entered);
  }
  throw new Error(`No way was found to fill in the screen ${JSON.stringify(screen.label)}`);
}

export function replyAtRandom(prompt: Prompt, random: Random): string {
  if (prompt.kind === 'text') return prompt.example || (prompt.mayBeBlank ? '' : '…');
  if (prompt.kind === 'amount') return within(prompt.usual ?? prompt, random);
  return prompt.kind === 'screen' ? fillAtRandom(prompt, random) : pickAtRandom(random, lotsOf(prompt.among));
}

/** Runs steps to their end with random legal replies. */
export function stepAtRandom<Result>(steps: Steps<Result>, random: Random): Result {
  let step = steps.next('');
  while (!step.done) step = steps.next(replyAtRandom(step.value, random));
  return step.value;
}

/** Deals names in a random order, and numbers them once they run out. */
export function dealer(names: readonly string[], random: Random): () => string {
  let left: string[] = [];
  let deal = 0;
  return () => {
    if (left.length === 0) [left, deal] = [[...names], deal + 1];
    const name = left.splice(random(left.length), 1).join();
    return deal === 1 ? name : `${name} ${deal}`;
  };
}
