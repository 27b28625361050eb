import { pathIn } from '../../model/file-names.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { writeSource } from '../../source/write.ts';
import { currentRound, type Head } from '../gate/head.ts';
import type { Occasion } from '../gate/intake.ts';
import type { Stored } from '../gate/store.ts';
import { takeLetters } from '../gate/take.ts';

/** Puts a letter in the organiser's name through the gate. Gives nothing unless it is taken. */
export async function doChore(head: Head, keys: WrittenKeys, occasion: Occasion): Promise<Stored | undefined> {
  // Without `x-automatic`, the gate would take it for a repeat of the same chore at an earlier stage.
  const text = writeSource({ ...keys, 'x-automatic': occasion.now });
  const letter = { address: pathIn(currentRound(head), 'pass-at-deadline'), text };
  const taken = await takeLetters(head, [{ letter, arrived: occasion.now }], occasion);
  return taken.verdicts[0]?.outcome === 'taken' ? taken : undefined;
}
