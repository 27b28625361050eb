import { rulesIn } from '../../campaign/rules.ts';
import { readSetUp, sealNamed, type Definition } from '../../engine/read/set-up.ts';
import { Fault, isError, type Diagnostic } from '../../model/diagnostic.ts';
import type { Faction } from '../../model/entities.ts';
import { isUnreadableSetUp } from '../../model/source-file.ts';
import { UsageError } from '../../model/usage-error.ts';
import { readFolder } from '../../node/folder.ts';
import { findKey, keyFileOf } from '../../node/keys/key-file.ts';
import { shownPath } from '../../node/paths.ts';
import { readSources } from '../../source/read.ts';
import { senderOf, type OrganisersKey, type Sender } from '../keys.ts';
import { wrongKey } from './notices.ts';
import { shut } from './open.ts';

/** A campaign's set-up, whatever state its rounds are in. Fails with the set-up's faults. */
export async function definitionIn(folder: string): Promise<Definition> {
  const { files, diagnostics: ofFiles } = shut(readSources(readFolder(folder).entries));
  const unreadable = files.filter(isUnreadableSetUp);
  const diagnostics: Diagnostic[] = ofFiles.filter(({ file }) => unreadable.some(({ path }) => path === file));
  const definition = unreadable.length === 0 && readSetUp(files, await rulesIn(folder, files), diagnostics);
  if (!definition) throw new Fault(diagnostics.filter(isError));
  return definition;
}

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

/** A faction with its current link, or the organiser. */
export const senderIn = (key: OrganisersKey, factions: ReadonlyMap<string, Faction>, from: string): Promise<Sender> =>
  senderOf(key, from, factions.get(from)?.keyVersion ?? 1);

/** The organiser, then every faction in listed order. */
export const sendersIn = (key: OrganisersKey, factions: ReadonlyMap<string, Faction>): Promise<Sender[]> =>
  Promise.all(['organiser', ...factions.keys()].map((from) => senderIn(key, factions, from)));
