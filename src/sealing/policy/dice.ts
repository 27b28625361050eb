import type { DiceFile } from '../../campaign/roll.ts';
import { bytesOf, senderOf } from '../keys.ts';
import { sealFile } from '../sealed-file.ts';
import { keyNeeded } from './keyring.ts';
import type { Secrets } from './load.ts';

/** The same files, with those of secret dice sealed by the organiser. */
export function withSecretDiceSealed(
  folder: string,
  { key }: Secrets,
  files: readonly DiceFile[],
): Promise<DiceFile[]> {
  return Promise.all(
    files.map(async (file) => {
      if (!file.isSecret) return file;
      if (!key) throw keyNeeded(folder);
      return { ...file, text: await sealFile(await senderOf(key, 'organiser', 1), file.round, bytesOf(file.text)) };
    }),
  );
}
