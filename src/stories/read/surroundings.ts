import { posix } from 'node:path';
import type { ReplayedCampaign } from '../../campaign/load.ts';
import { outlineOf, type Outline } from '../../engine/history-for.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import { isPicture } from '../../node/pictures/formats.ts';
import { folderInRepository } from '../../node/repository.ts';
import { shelfOf, type Shelved } from './shelf.ts';

/** What a story may refer to. */
export interface Surroundings extends Pick<ReplayedCampaign, 'id' | 'folder'>, Shelved {
  readonly files: ReadonlyMap<string, SourceFile>;
  /** Absent where replay has failed, and then no name is looked up. */
  readonly outline: Outline | undefined;
  picturesBeside(file: string): string[];
}

export function surroundingsOf({ id, folder, files, assets, replay }: ReplayedCampaign): Surroundings {
  return {
    id,
    folder,
    folderInRepository: folderInRepository(folder),
    files: new Map(files.map((file) => [file.path, file])),
    shelf: shelfOf([...files.map(({ path }) => path), ...assets]),
    outline: replay.record && outlineOf(replay),
    picturesBeside: (file) => assets.filter((path) => isPicture(path) && posix.dirname(path) === posix.dirname(file)),
  };
}

/** The last round that a file may speak of: one that is held back will appear with its own round. */
export function lastRoundFor({ files, outline }: Surroundings, file: string): number {
  const role = files.get(file)?.role;
  return Math.max(outline?.latestRound ?? Infinity, (role && roundOf(role)) ?? 0);
}
