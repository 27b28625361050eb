import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCK, lockWith } from '../../club/lock-file.ts';
import { forThisRelease, PACKAGE, writeJson } from '../../club/package-file.ts';
import { compiledFile } from '../compiled.ts';
import type { NewFiles } from '../write-files.ts';
import { pinThisPackage } from './pin.ts';

const IGNORED = ['node_modules/', 'dist/', '.chronicle-*', 'chronicle-key*', '.DS_Store'];

const template = (path: string): string => readFileSync(compiledFile(`club/${path}`), 'utf8');

function templates(): NewFiles {
  const workflows = readdirSync(compiledFile('club/workflows')).map((file) => `workflows/${file}`);
  return new Map([
    ['.gitignore', `${IGNORED.join('\n')}\n`],
    ['README.md', template('README.md')],
    ...workflows.map((path) => [`.github/${path}`, template(path)] as const),
  ]);
}

/** A club's repository, as yet with no campaign. */
export async function blankClub(): Promise<NewFiles> {
  const { spec, files } = await pinThisPackage();
  const scripts = { build: 'chronicle build', check: 'chronicle check', dev: 'chronicle dev' };
  const club = { name: 'campaigns', private: true, type: 'module', scripts, dependencies: {} };
  const [packed] = files.values();
  const lock = await lockWith(template('lock.json'), spec, packed);
  return new Map([...templates(), ...files, [LOCK, lock], ['package.json', writeJson(forThisRelease(club, spec))]]);
}

/** What a club's repository needs besides its campaigns, and `root` does not have yet. */
export async function missingRepositoryFiles(root: string): Promise<NewFiles> {
  const isMissing = (path: string) => !lstatSync(join(root, path), { throwIfNoEntry: false });
  const files = isMissing('package.json') ? await blankClub() : templates();
  return new Map([...files].filter(([path]) => isMissing(path)));
}

/** Whether `root` has a package.json of its own that would not install the command. */
export function lacksThePackage(root: string): boolean {
  const path = join(root, 'package.json');
  return existsSync(path) && !readFileSync(path, 'utf8').includes(`"${PACKAGE}"`);
}
