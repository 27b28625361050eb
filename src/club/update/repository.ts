// The files that a release brings: the workflows, the package and its pin.
import { known } from '../../model/id.ts';
import { decode, type FileContent } from '../../source/decode.ts';
import type { Club, ClubFiles } from '../club.ts';
import { blobIdOf } from '../hashes.ts';
import { LOCK, lockWith } from '../lock-file.ts';
import { forThisRelease, PACKAGE, pinIn, readJson, writeJson, type PackageFile } from '../package-file.ts';

/** Git's ids for what version 0.1.0 wrote. A file with another id has been changed by the club. */
const AS_RELEASED = new Map([
  ['README.md', '396686552ed32c248714a27bd39191468f689390'],
  ['.github/workflows/dice.yml', '86ea3edfdc6cfe3e33f4275c98ad6e9cb47a4257'],
  ['.github/workflows/pages.yml', '0c858298cd0b9483b3ad5fc2e341a5706428fc9b'],
  ['.github/workflows/pull-request.yml', '1f3a5bf054ca84b3c5256b17a5b0f1b171c5c5df'],
]);
const WORKFLOW = /^\.github\/workflows\//;
const PACKED = new RegExp(String.raw`^vendor/${PACKAGE}-[^/]+\.tgz$`);

const textAt = async (club: Club, path: string) =>
  club.paths.includes(path) ? decode(await club.read(path)) : undefined;

/** Never in place of what an earlier update kept. */
async function placeToKeep(club: Club, path: string, text: string): Promise<string> {
  const copy = `${path}.old`;
  return ((await textAt(club, copy)) ?? text) === text ? copy : placeToKeep(club, copy, text);
}

/** A workflow that the club has changed is kept under a name that GitHub does not run. Its own README stays. */
async function textChanges(club: Club, blank: ClubFiles, notes: string[]) {
  const changes = new Map<string, FileContent | null>();
  const paths = [...blank.keys(), ...AS_RELEASED.keys()].filter(
    (path) => !PACKED.test(path) && path !== 'package.json' && path !== LOCK,
  );
  for (const path of new Set(paths)) {
    const [old, content] = [await textAt(club, path), blank.get(path)];
    const text = content && decode(content);
    const isClubsOwn = old !== undefined && (await blobIdOf(old)) !== AS_RELEASED.get(path);
    if (old === text || (isClubsOwn && !WORKFLOW.test(path))) continue;
    if (isClubsOwn) {
      const copy = await placeToKeep(club, path, old);
      changes.set(copy, old);
      notes.push(`${path} may hold changes of your own, so it is kept as ${copy}. Carry over any that you need.`);
    }
    changes.set(path, text ?? null);
  }
  return changes;
}

/** package.json comes after all that it names, so that an update which is cut short is taken up again. */
export async function repositoryChanges(club: Club, old: PackageFile | undefined, blank: ClubFiles, notes: string[]) {
  const changes = await textChanges(club, blank, notes);
  const fresh: PackageFile = readJson('package.json', known(blank, 'package.json'));
  const pin = pinIn(fresh) ?? '';
  const [path, packed] = [...blank].find(([each]) => PACKED.test(each)) ?? [];
  if (path && packed && !club.paths.includes(path)) changes.set(path, packed);

  const lock = await textAt(club, LOCK);
  if (lock !== undefined && pinIn(old ?? {}) !== pin) changes.set(LOCK, await lockWith(lock, pin, packed));
  const wanted = writeJson(forThisRelease(old ?? fresh, pin));
  if (wanted !== writeJson(old ?? {})) changes.set('package.json', wanted);
  for (const each of club.paths) if (PACKED.test(each) && each !== path) changes.set(each, null);
  return changes;
}
