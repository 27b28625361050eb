import { toId } from '../model/id.ts';
import { MAIN_FILE } from '../model/source-file.ts';
import { bytesOf } from '../sealing/keys.ts';
import type { FileContent } from '../source/decode.ts';

/** A club's repository, in a folder or on GitHub. Paths are from its top. */
export interface Club {
  readonly paths: readonly string[];
  read(path: string): Promise<Uint8Array>;
}

export type ClubFiles = ReadonlyMap<string, FileContent>;

/** What to write, in the order in which to write it. `null` deletes a file. */
export type ClubChanges = ReadonlyMap<string, FileContent | null>;

export const asBytes = (content: FileContent): Uint8Array<ArrayBuffer> =>
  typeof content === 'string' ? bytesOf(content) : new Uint8Array(content);

/** The folder of which this is the main file, with its slash. It is empty for a campaign that stands alone. */
export function campaignFolderOf(path: string): string | undefined {
  const [, folder = '', name = ''] = /^(campaigns\/[^/.][^/]*\/|)([^/]+)$/i.exec(path) ?? [];
  return MAIN_FILE.test(name) ? folder : undefined;
}

export const campaignFoldersIn = (paths: readonly string[]): string[] => [
  ...new Set(paths.flatMap((path) => campaignFolderOf(path) ?? [])),
];

/** The name of a campaign's pages on the site. */
export const campaignIdIn = (folder: string): string => toId(folder.split('/')[1] ?? '');

/** The same files, each path after a folder's. */
export const inFolder = <Content>(folder: string, files: ReadonlyMap<string, Content>): Map<string, Content> =>
  new Map(Array.from(files, ([path, content]) => [folder + path, content]));
