import { toId } from './id.ts';
import type { Slot } from './question.ts';

const LONGEST_STEM = 80;

function wordsOf(slot: Slot): (string | undefined)[] {
  if (slot.kind === 'orders') return [slot.stage, slot.faction];
  if (slot.kind === 'battle')
    return ['battle', slot.at, slot.mission, ...Object.values(slot.marks ?? {}), ...slot.between.toSorted()];
  return slot.kind === 'unlisted' ? ['game'] : [slot.kind, slot.key];
}

/** What the file that answers a question is called, without folder or extension. */
export const stemOf = (slot: Slot): string => toId(wordsOf(slot).join(' ').slice(0, LONGEST_STEM));

/** Within the campaign's folder. Answers of the set-up stand beside `campaign.md`. */
export const pathIn = (round: number, stem: string): string => `${round === 0 ? '' : `rounds/${round}/`}${stem}.md`;

/** `stem`, or else the first of `stem-2`, `stem-3`… that is free. */
export function firstFree(stem: string, isTaken: (stem: string) => boolean): string {
  let free = stem;
  for (let count = 2; isTaken(free); count++) free = `${stem}-${count}`;
  return free;
}
