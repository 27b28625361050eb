// Files that version 0.1.0 passed over, and that are now refused.
import { filesInMemory } from '../../source/files.ts';
import { IN_ROUNDS, MARKDOWN } from '../../source/paths.ts';
import { unreadFiles } from '../../source/unread.ts';
import { strippedFile } from '../../stories/photo-location.ts';
import { isPhoto } from '../../stories/picture-formats.ts';
import { TABLE } from '../../stories/read/unlinked.ts';
import { asBytes } from '../club.ts';
import type { Migrating } from './migrating.ts';

/** Nothing is read in a folder whose name starts with a dot. */
const SET_ASIDE = '.unread/';

/** What stands before or after a file's name in a link. Markdown's own parser does not run in a browser. */
const [BEFORE, AFTER] = [/(\]:\s*|\]\(<?|\[\[|href=["']?)([^\n)\]]*\/)?$/, /^([)\]|>"'#?\s]|$)/];

function linksTo(story: string, name: string): boolean {
  const parts = story.toLowerCase().split(name.toLowerCase());
  return parts.slice(1).some((after, index) => AFTER.test(after) && BEFORE.test(parts[index]?.slice(-200) ?? ''));
}

async function strayTables(campaign: Migrating): Promise<string[]> {
  const { files, assets } = await campaign.load();
  const isLinked = (name: string) =>
    files.some(({ body }) => linksTo(body, name) || linksTo(body, encodeURIComponent(name)));
  return assets.filter((path) => IN_ROUNDS.test(path) && TABLE.test(path) && !isLinked(path.replace(/.*\//, '')));
}

/** They never counted, so moving them changes no result. */
export async function setAsideUnread(campaign: Migrating): Promise<void> {
  const unread = unreadFiles(filesInMemory(campaign.files)).map(({ file }) => file);
  for (const path of new Set([...unread, ...(await strayTables(campaign))])) {
    campaign.write(SET_ASIDE + path, campaign.files.get(path));
    campaign.write(path, undefined);
    campaign.notes.push(
      `${path} never counted, and is moved into ${SET_ASIDE}. If it holds results, send them by form or import them.`,
    );
  }
}

export function stripLocations(campaign: Migrating): void {
  for (const [path, content] of campaign.files) {
    const stripped = (isPhoto(path) || MARKDOWN.test(path)) && strippedFile(path, asBytes(content));
    if (!stripped) continue;
    campaign.write(path, stripped);
    campaign.notes.push(`${path} loses the GPS location of a photo. Git's history still has it.`);
  }
}
