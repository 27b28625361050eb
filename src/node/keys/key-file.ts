import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY_FILE } from '../../model/source-file.ts';
import { findKeyIn, identitiesIn, newKey, textOfKey } from '../../sealing/key-text.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { shownPath } from '../paths.ts';
import { projectOf } from '../repository.ts';

const IGNORES_IT = /^\/?\.chronicle-(key|\*)\s*$/m;

export const keyFileOf = (campaignFolder: string): string => join(projectOf(campaignFolder), KEY_FILE);

const textIn = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** The text of every key that is at hand. */
const keysGivenFor = (campaignFolder: string): string =>
  `${textIn(keyFileOf(campaignFolder))}\n${process.env['CHRONICLE_KEY'] ?? ''}`;

export const findKey = (campaignFolder: string, seal: string) => findKeyIn(keysGivenFor(campaignFolder), seal);

function addLine(file: string, line: string, mode?: number): void {
  const start = /[^\n]$/.test(textIn(file)) ? '\n' : '';
  appendFileSync(file, `${start}${line}\n`, { mode, flush: true });
}

interface NewSeal extends OrganisersKey {
  /** Writes the key, if it is new. Gives what the organiser has to do next, which never includes the key. */
  keep(): string;
}

const SEND_LINKS = 'Run "npx chronicle keys --links", and send each player their own link in private.';

function keepNew(campaignFolder: string, key: OrganisersKey): string {
  const [file, ignored] = [keyFileOf(campaignFolder), join(projectOf(campaignFolder), '.gitignore')];
  if (!IGNORES_IT.test(textIn(ignored))) addLine(ignored, KEY_FILE);
  addLine(file, textOfKey(key), 0o600);
  return [
    `The organiser's key is in ${shownPath(file)}, which git ignores.`,
    '  - Keep a copy of that file somewhere safe. Without it, nothing sealed can be opened.',
    '  - "chronicle publish" gives it to GitHub. By hand, open Settings > Secrets and variables > Actions, and add all',
    '    that the file holds as the secret CHRONICLE_KEY. If other campaigns use that secret, keep their key in it too.',
    `  - ${SEND_LINKS}`,
  ].join('\n');
}

/** One key serves a repository. A later campaign's seal ends in a tag, so that no link or file serves in two. */
export async function newSeal(campaignFolder: string): Promise<NewSeal> {
  const [known] = await identitiesIn(keysGivenFor(campaignFolder));
  if (known) {
    const keep = () => `It is sealed with the key that you already have. ${SEND_LINKS}`;
    return { identity: known[1], seal: `${known[0]}-${randomBytes(4).toString('hex')}`, keep };
  }
  const key = await newKey();
  return { ...key, keep: () => keepNew(campaignFolder, key) };
}
