import { join } from 'node:path';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import type { CheckedPictures, PictureFile } from '../../stories/picture-formats.ts';
import type { ProgressListener } from '../site/site-file.ts';
import { flawIn, inspect, type Inspected } from './inspect.ts';

/** Inspects each picture once, and reports its flaw wherever it is named. */
export async function checkPictures(
  folder: string,
  named: readonly Located<string>[],
  progress?: ProgressListener,
): Promise<CheckedPictures> {
  const paths = [...new Set(named.map(({ value }) => value))];
  const inspected = new Map<string, Inspected>();
  await Promise.all(
    paths.map(async (path) => {
      inspected.set(path, await inspect(join(folder, path)));
      progress?.('Reading pictures', inspected.size, paths.length);
    }),
  );
  const pictures = new Map<string, PictureFile>();
  const diagnostics: Diagnostic[] = [];
  for (const each of named) {
    const found = inspected.get(each.value);
    if (found && 'flaw' in found) diagnostics.push(flawIn(each, found.flaw));
    else if (found) pictures.set(each.value, found);
  }
  return { pictures, diagnostics };
}
