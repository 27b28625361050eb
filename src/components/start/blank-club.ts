import { unzipSync } from 'fflate';
import type { ClubFiles } from '../../club/club.ts';
import { decode } from '../../source/decode.ts';

/** The files that `chronicle init` writes besides a campaign, which the build leaves beside this page. */
export async function blankClub(): Promise<ClubFiles> {
  const response = await fetch('blank-club.zip', { cache: 'no-cache' });
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return new Map(files.map(([path, bytes]) => [path, path.endsWith('.tgz') ? bytes : decode(bytes)]));
}
