import type { Prompt, Steps } from './prompt.ts';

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

function replyAtRandom(prompt: Prompt, random: Random): string {
  if (prompt.kind === 'text') return prompt.example;
  if (prompt.kind === 'amount') {
    const { min, max } = prompt.usual ?? prompt;
    return String(min + random(max - min + 1));
  }
  const lots = prompt.among.flatMap((option) => Array<string>(option.weight ?? 1).fill(option.value));
  return pickAtRandom(random, lots);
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
