import { loadSetUp } from '../../campaign/rules.ts';
import { sealNamed, type Definition } from '../../engine/read/set-up.ts';
import { Fault } from '../../model/diagnostic.ts';
import { UsageError } from '../../model/usage-error.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { wrongKey } from '../../sealing/policy/notices.ts';
import { shut } from '../../sealing/policy/open.ts';
import { readFiles } from '../../source/read.ts';
import { readFolder } from '../folder.ts';
import { hostFor } from '../host.ts';
import { shownPath } from '../paths.ts';
import { findKey, keyFileOf } from './key-file.ts';

export const definitionIn = (folder: string): Promise<Definition> =>
  loadSetUp(shut(readFiles(readFolder(folder))), hostFor(folder));

export const keyNeeded = (folder: string): UsageError =>
  new UsageError(`This needs the organiser's key, in ${shownPath(keyFileOf(folder))} or in CHRONICLE_KEY.`);

/** For a command that can do nothing without the key. */
export async function requireKey(folder: string, { files }: Definition): Promise<OrganisersKey> {
  const seal = sealNamed(files.map(({ source }) => source));
  if (!seal) throw new UsageError(`The campaign in "${shownPath(folder)}" has no key. Make one with "chronicle keys".`);
  const key = await findKey(folder, seal.value);
  if (key === 'wrong') throw new Fault([{ ...wrongKey(seal.at), lineText: '' }]);
  if (key === 'none') throw keyNeeded(folder);
  return key;
}
