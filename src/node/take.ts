import { randomInt } from 'node:crypto';
import { findLetters } from '../inbox/find-letters.ts';
import { openHead, type Head } from '../inbox/gate/head.ts';
import type { Occasion } from '../inbox/gate/intake.ts';
import { takeLetters } from '../inbox/gate/take.ts';
import type { Changes, Delivery, Verdict } from '../inbox/gate/verdict.ts';
import { destinationOf, type Letter } from '../inbox/letter.ts';
import { Fault } from '../model/diagnostic.ts';
import { groupBy } from '../model/groups.ts';
import { toId } from '../model/id.ts';
import type { FileContent } from '../source/decode.ts';
import { gateWords } from '../words/gate.ts';
import { campaignIdOf, findCampaigns } from './find.ts';
import { readFolder } from './folder.ts';
import { hostFor, storyHostFor } from './host.ts';
import { withCampaignsLocked } from './lock.ts';
import { fromHere } from './paths.ts';
import { ownerOf, projectOf } from './repository.ts';
import { writeChanges } from './write-files.ts';

export const occasionNow = (): Occasion => ({ now: new Date().toISOString(), random: (below) => randomInt(below) });

/** Fails with the campaign's faults, ready to print. */
export async function headOf(folder: string): Promise<Head> {
  try {
    return await openHead(readFolder(folder), { ...hostFor(folder), stories: storyHostFor(folder) }, ownerOf(folder));
  } catch (thrown) {
    throw thrown instanceof Fault ? new Fault(fromHere(folder, thrown.diagnostics)) : thrown;
  }
}

/** The campaign that a letter is for. One that stands alone may lie in a folder of any name. */
export function folderFor({ address }: Letter, folders: readonly string[]): string | undefined {
  const { campaign } = destinationOf(address) ?? {};
  const [only] = folders.length === 1 ? folders : [];
  if (campaign === undefined) return undefined;
  const isUnnamed = campaign === '' || (only !== undefined && projectOf(only) === only);
  return folders.find((folder) => campaignIdOf(folder) === toId(campaign)) ?? (isUnnamed ? only : undefined);
}

export interface TakeOptions extends Pick<Delivery, 'login' | 'isAccepted'> {
  /** Judges the letters, and writes nothing. */
  readonly dryRun?: boolean | undefined;
}

export interface TakenLetter extends Verdict {
  readonly letter: Letter;
  /** Absent if it names no campaign that is here. */
  readonly folder: string | undefined;
}

const ASTRAY: Verdict = {
  ...{ id: '', outcome: 'refused', reason: gateWords.en['no-campaign'], details: [], privately: [], mentions: [] },
  ...{ mayBeConfirmed: false, wasSealed: false, changes: new Map() },
};

/** Takes the letters in some texts into the campaigns under `dir`. If one of theirs has a fault, it fails and takes none. */
export function takeInto(
  dir: string,
  texts: string | readonly FileContent[],
  options: TakeOptions = {},
): Promise<TakenLetter[]> {
  const { folders } = findCampaigns(dir);
  const letters = [texts].flat().flatMap(findLetters);
  const byFolder = groupBy(letters, (letter) => folderFor(letter, folders));
  return withCampaignsLocked([...byFolder.keys()], async () => {
    const receipts = new Map<Letter, TakenLetter>();
    const changed = new Map<string, Changes>();
    for (const [folder, own] of byFolder) {
      const occasion = occasionNow();
      const deliveries = own.map((letter) => ({ ...options, letter, arrived: occasion.now }));
      const { verdicts, changes } = await takeLetters(await headOf(folder), deliveries, occasion);
      own.forEach((letter, index) => receipts.set(letter, { ...(verdicts[index] ?? ASTRAY), letter, folder }));
      changed.set(folder, changes);
    }
    if (!options.dryRun) for (const [folder, changes] of changed) writeChanges(folder, changes);
    return letters.map((letter) => receipts.get(letter) ?? { ...ASTRAY, letter, folder: undefined });
  });
}
