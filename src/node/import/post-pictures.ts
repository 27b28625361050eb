import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { lazily } from '../../model/once.ts';
import { isOutside, unescaped } from '../../stories/read/find-file.ts';
import { listFolder } from '../folder.ts';
import { namesIn, nearestFolder, relativePath } from '../paths.ts';
import { withoutLocation } from '../../stories/photo-location.ts';

/** What stands at the top of a site by Jekyll, Hugo or Astro, of an Obsidian vault, or of any repository. */
const SITE_MARKER = /^(_config\.ya?ml|_posts|hugo\.\w+|config\.toml|astro\.config\.\w+|\.obsidian|\.git)$/;

/** Where those generators keep the files that an address from the top means. */
const SERVED_FROM = ['', 'static', 'public', 'assets', 'src'];

const LONGEST_STEM = 40;

export interface FoundPicture {
  /** Made from its content, so that it replaces no other, and the same one is never added twice. */
  readonly name: string;
  readonly bytes: Buffer;
}

/** Gives a function that finds a post's picture. Nothing outside the post's own site is read. */
function finderFor(post: string): (address: string) => string | undefined {
  const beside = realpathSync(dirname(resolve(post)));
  const site = nearestFolder(beside, (folder) => namesIn(folder).some((name) => SITE_MARKER.test(name)));
  const top = site ?? beside;
  const isFit = (path: string) =>
    existsSync(path) && !isOutside(relativePath(top, realpathSync(path))) && statSync(path).isFile();
  const everything = lazily(() => (site ? listFolder(site).paths : []));

  return (address) => {
    const path = unescaped(address.replace(/[?#].*/, '')).replace(/^[@~]\//, '');
    const asWritten = [join(beside, path), ...SERVED_FROM.map((folder) => join(top, folder, path))].find(isFit);
    if (asWritten) return asWritten;
    // Obsidian names a picture by its file alone, and a post that was copied out of its site may have them beside it.
    const [only, other] = everything().filter((each) => basename(each) === basename(path));
    return [...(only && !other ? [join(top, only)] : []), join(beside, basename(path))].find(isFit);
  };
}

/** The pictures of a post that can be found, by their addresses in it. None keeps its GPS location. */
export function findPictures(post: string, addresses: readonly string[]): Map<string, FoundPicture> {
  const find = finderFor(post);
  const found = new Map<string, FoundPicture>();
  for (const address of addresses) {
    const path = find(address);
    if (path === undefined || statSync(path).size > LIMITS.pictureBytes) continue;
    const bytes = withoutLocation(readFileSync(path));
    const { name, ext } = parse(path);
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const stem = toId(`${[...name].slice(0, LONGEST_STEM).join('')} ${hash}`);
    found.set(address, { name: stem + ext.toLowerCase(), bytes });
  }
  return found;
}
