import { bytesOf, senderOf } from '../../sealing/keys.ts';
import { sealFile } from '../../sealing/sealed-file.ts';
import type { Secrets } from './load.ts';
import type { DiceFile } from '../roll.ts';
import { keyNeeded } from './keyring.ts';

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
