import { statSync } from 'node:fs';
import { join } from 'node:path';
import { error, type Diagnostic } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import { startOf, type Located } from '../../model/node.ts';
import { isInline, isPhoto, type CheckedPictures, type PictureFile } from '../../stories/picture-formats.ts';
import type { ProgressListener } from '../site/site-file.ts';
import { cachedData, fileStamp } from './cache.ts';
import { FlawedPicture } from './flaw.ts';
import { readPicture, inspect } from './inspect.ts';
import { hasLocation } from '../../stories/photo-location.ts';
import { framesIn } from './ready-photo.ts';

/** Below this size, searching a file is quicker than reading the cache. */
const WORTH_CACHING = 1_000_000;

const fileOf = (folder: string, path: string): string => (isInline(path) ? path : join(folder, path));

const nameOf = (path: string): string => (isInline(path) ? 'data:…' : path);

async function tellsLocation(file: string): Promise<boolean> {
  const mayTell = (bytes: Buffer) => framesIn(bytes).length === 0 && hasLocation(bytes);
  const search = () => Promise.resolve(mayTell(readPicture(file)));
  const size = isInline(file) ? 0 : statSync(file).size;
  if (size > 4 * LIMITS.pictureBytes) return false;
  return size < WORTH_CACHING ? search() : cachedData(`${await fileStamp(file)}-location`, search);
}

/** Whether or not a story shows it, a photo lies in the repository for anyone to fetch. */
async function locationFaults(folder: string, photos: readonly Located<string>[]): Promise<Diagnostic[]> {
  const hint =
    'Run "npx chronicle strip", which removes that and nothing else. If the photo was pushed, git\'s history has it too.';
  const faults: Diagnostic[] = [];
  for (const { value, at } of photos)
    if (await tellsLocation(fileOf(folder, value)))
      faults.push(
        error('photo-location', at, `The photo "${nameOf(value)}" holds the GPS location where it was taken.`, hint),
      );
  return faults;
}

/** Inspects each picture once, and reports its flaw wherever it is named. */
export async function checkPictures(
  folder: string,
  named: readonly Located<string>[],
  assets: readonly string[],
  progress?: ProgressListener,
): Promise<CheckedPictures> {
  const paths = [...new Set(named.map(({ value }) => value))];
  const inspected = new Map<string, PictureFile | FlawedPicture>();
  await Promise.all(
    paths.map(async (path) => {
      inspected.set(path, await inspect(fileOf(folder, path)));
      progress?.('Reading pictures', inspected.size, paths.length);
    }),
  );
  const pictures = new Map<string, PictureFile>();
  const diagnostics = await locationFaults(folder, [
    ...assets.filter(isPhoto).map((path) => ({ value: path, at: startOf(path) })),
    ...named.filter(({ value }) => isInline(value)),
  ]);
  for (const { value, at } of named) {
    const found = inspected.get(value);
    if (found instanceof FlawedPicture) diagnostics.push(found.toDiagnostic(nameOf(value), at));
    else if (found) pictures.set(value, found);
  }
  return { pictures, diagnostics };
}
