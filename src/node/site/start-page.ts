import { zipSync } from 'fflate';
import { asBytes } from '../../club/club.ts';
import { START_PATH } from '../../pages/parts/site.ts';
import { compiledFile } from '../compiled.ts';
import { blankClub } from '../init/repository.ts';
import { filesIn, type SiteFile } from './site-file.ts';

/** ZIP takes a local time, so this gives the same bytes in every zone. */
const ANY_DAY = new Date(2000, 0, 1);

async function zipOfBlankClub(): Promise<Buffer> {
  const files = Array.from(await blankClub(), ([path, content]) => [path, asBytes(content)] as const);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0, mtime: ANY_DAY }));
}

/** The Start page's scripts, and the files that it gives to every club. */
export const startPageFiles = (): SiteFile[] => [
  ...filesIn(compiledFile(''), START_PATH),
  { path: `${START_PATH}blank-club.zip`, content: zipOfBlankClub },
];
