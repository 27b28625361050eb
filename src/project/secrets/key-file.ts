import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { KEY_FILE, projectOf } from '../site/repository.ts';

const IDENTITY = /AGE-SECRET-KEY-1[A-Z\d]{58}/g;

export const keyFileOf = (campaignFolder: string): string => join(projectOf(campaignFolder), KEY_FILE);

const textIn = (file: string): string => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** `none` where no key is given at all, as in a pull request; `wrong` where those given are not this campaign's. */
export async function findKey(campaignFolder: string, seal: string): Promise<OrganisersKey | 'none' | 'wrong'> {
  const given = `${process.env['CHRONICLE_KEY'] ?? ''}\n${textIn(keyFileOf(campaignFolder))}`;
  for (const identity of given.match(IDENTITY) ?? [])
    // The library's complaint of a mistyped key would quote it.
    if ((await identityToRecipient(identity).catch(() => '')) === seal) return { identity, seal };
  return given.trim() === '' ? 'none' : 'wrong';
}

function addLine(file: string, line: string, mode?: number): void {
  const start = /[^\n]$/.test(textIn(file)) ? '\n' : '';
  appendFileSync(file, `${start}${line}\n`, { mode, flush: true });
}

/** Adds a new key to the key file, which git is first told to ignore. Gives its public half. */
export async function addKey(campaignFolder: string): Promise<string> {
  const ignored = join(projectOf(campaignFolder), '.gitignore');
  const rules = textIn(ignored).split(/\r?\n/);
  if (!rules.includes(KEY_FILE) && !rules.includes(`/${KEY_FILE}`)) addLine(ignored, KEY_FILE);
  const identity = await generateIdentity();
  const seal = await identityToRecipient(identity);
  addLine(keyFileOf(campaignFolder), `# seal: ${seal}\n${identity}`, 0o600);
  return seal;
}
