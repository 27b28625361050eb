import { bytesOf, senderOf, type OrganisersKey } from '../keys.ts';
import { sealFile } from '../sealed-file.ts';

/** The same files, with those of secret dice sealed by the organiser. */
export async function withSecretDiceSealed<File extends { round: number; text: string; isSecret: boolean }>(
  key: OrganisersKey,
  files: readonly File[],
): Promise<File[]> {
  const organiser = await senderOf(key, 'organiser', 1);
  const sealed = async (file: File) => ({ ...file, text: await sealFile(organiser, file.round, bytesOf(file.text)) });
  return Promise.all(files.map(async (file) => (file.isSecret ? sealed(file) : file)));
}
