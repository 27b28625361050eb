// A club's package.json, which pins the package and says which release its files are written for.
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../model/usage-error.ts';
import { decode, type FileContent } from '../source/decode.ts';

export interface PackageFile {
  readonly name?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  /** Version 0.1.0 wrote none. The pin cannot tell, since npm may have moved that already. */
  readonly chronicle?: { readonly release?: string };
}

export const { name: PACKAGE, version: RELEASE } = manifest;

export function readJson(path: string, content: FileContent): object {
  try {
    return { ...(JSON.parse(decode(content)) as object) };
  } catch {
    throw new UsageError(`${path} is not sound JSON. Mend it, and try again.`);
  }
}

export const writeJson = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const pinIn = ({ dependencies, devDependencies }: PackageFile): string | undefined =>
  dependencies?.[PACKAGE] ?? devDependencies?.[PACKAGE];

export function withPin(listing: PackageFile, pin: string): PackageFile {
  const list = listing.devDependencies?.[PACKAGE] === undefined ? 'dependencies' : 'devDependencies';
  return { ...listing, [list]: { ...listing[list], [PACKAGE]: pin } };
}

export const forThisRelease = (old: PackageFile, pin: string): PackageFile => ({
  ...withPin(old, pin),
  chronicle: { release: RELEASE },
});
