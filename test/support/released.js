import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFiles, ROOT } from './command.js';

const FILES = readFiles(join(ROOT, 'test/released/club'));

export const RELEASED_KEY = String(FILES.get('key.txt'));

/** What version 0.1.0 printed for `state --as organiser`, by campaign. */
export const RELEASED_STATES = JSON.parse(readFileSync(join(ROOT, 'test/released/states.json'), 'utf8'));

/** The repository that version 0.1.0 made, with these of its campaigns, and with neither its key nor its package. */
export function releasedClub(...campaigns) {
  const isWanted = ([path]) =>
    path.startsWith('campaigns/') ? campaigns.includes(path.split('/')[1]) : path !== 'key.txt';
  return new Map([...FILES].filter(isWanted).map(([path, bytes]) => [path.replace(/^workflows/, '.github/$&'), bytes]));
}
