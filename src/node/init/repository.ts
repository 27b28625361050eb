import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { compiledFile } from '../compiled.ts';
import type { NewFiles } from '../write-files.ts';
import { pinThisPackage } from './pin.ts';

const IGNORED = ['node_modules/', 'dist/', '.chronicle-*', '.DS_Store'];

function packageFiles(): NewFiles {
  const { spec, files } = pinThisPackage();
  const scripts = { build: 'chronicle build', check: 'chronicle check', dev: 'chronicle dev' };
  const club = { name: 'campaigns', private: true, type: 'module', scripts, dependencies: { [manifest.name]: spec } };
  return new Map([...files, ['package.json', `${JSON.stringify(club, undefined, 2)}\n`]]);
}

/** What a club's repository needs besides its campaigns, and `root` does not have yet. */
export function missingRepositoryFiles(root: string): NewFiles {
  const isMissing = (path: string) => !lstatSync(join(root, path), { throwIfNoEntry: false });
  const template = (path: string) => readFileSync(compiledFile(`club/${path}`));
  const workflows = readdirSync(compiledFile('club/workflows')).map((file) => `workflows/${file}`);
  const files: (readonly [string, string | Uint8Array])[] = [
    ['.gitignore', `${IGNORED.join('\n')}\n`],
    ['README.md', template('README.md')],
    ...workflows.map((path) => [`.github/${path}`, template(path)] as const),
    ...(isMissing('package.json') ? packageFiles() : []),
  ];
  return new Map(files.filter(([path]) => isMissing(path)));
}

/** Whether `root` has a package.json of its own that would not install the command. */
export function lacksThePackage(root: string): boolean {
  const path = join(root, 'package.json');
  return existsSync(path) && !readFileSync(path, 'utf8').includes(`"${manifest.name}"`);
}
