import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { attempt, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { pathIn } from '../../model/file-names.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { readSourceFile } from '../../source/read.ts';
import { writeSource } from '../../source/write.ts';
import { judgeAnswer, judgeRulings, type PublicDefinition } from './judge.ts';
import type { Filing } from './tasks.ts';

/** What the sender may add once the steps are done. */
export interface Extras {
  readonly title: string;
  readonly story: string;
  /** By faction, as typed. */
  readonly score: Readonly<Record<string, string>>;
}

/** A few characters that differ whenever the text does. */
export const digestOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 8);

export const roundFiledIn = ({ round, task }: Filing): number => round ?? task.round;

export const isOrders = ({ task }: Filing): boolean => task.kind === 'question' && task.asked.slot.kind === 'orders';

/** The factions whose score can be given: those of a game that was played, unless its steps asked already. */
export function scorersOf({ task, keys }: Filing): readonly string[] {
  const entry = (task.kind === 'question' && (keys['battle'] as WrittenKeys | undefined)) || {};
  const { between, forfeit, result = 'played' } = entry;
  const wasPlayed = !forfeit && (result === 'played' || result === 'draw');
  return wasPlayed && !('score' in entry) && Array.isArray(between) ? (between as string[]) : [];
}

function withScores(filing: Filing, { score }: Extras): WrittenKeys {
  const scores = scorersOf(filing).flatMap((id) =>
    Object.hasOwn(score, id) && score[id]?.trim() ? [[id, score[id]]] : [],
  );
  if (scores.length === 0) return filing.keys;
  return { battle: { ...(filing.keys['battle'] as WrittenKeys), score: Object.fromEntries(scores) as WrittenKeys } };
}

/** A letter's text before any seal, read back and judged. `sent` is as in `2027-02-06T19:30:12Z`. */
export function textOf(
  definition: PublicDefinition,
  filing: Filing,
  extras: Extras,
  sent: string,
): { text: string; faults: readonly Diagnostic[] } {
  const { task, takesStory, body } = filing;
  const title = (takesStory && extras.title.trim()) || undefined;
  const text = writeSource({ title, ...withScores(filing, extras), sent }, takesStory ? extras.story : body);

  const { file, diagnostics } = readSourceFile(pathIn(roundFiledIn(filing), task.stem), text);
  const data = file?.data;
  if (data)
    attempt(diagnostics, () =>
      task.kind === 'question' ? judgeAnswer(definition, task.asked, data) : judgeRulings(definition, task.round, data),
    );
  return { text, faults: diagnostics.filter(isError) };
}

/**
 * The path in a letter's address. The gate names the file itself, but one that is saved by hand must replace nothing
 * except its sender's own orders. The address is public, so that of a sealed letter says nothing of its matter.
 */
export function pathOf(filing: Filing, text: string, isSealed: boolean): string {
  const { stem } = filing.task;
  return pathIn(roundFiledIn(filing), isOrders(filing) ? stem : `${isSealed ? 'sealed' : stem}-${digestOf(text)}`);
}
