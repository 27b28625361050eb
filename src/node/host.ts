import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Host } from '../campaign/host.ts';
import { toId } from '../model/id.ts';
import type { StoryHost } from '../stories/read/context.ts';
import { campaignIdOf } from './find.ts';
import { namesIn } from './paths.ts';
import { isPublicLog } from './public-log.ts';
import { folderInRepository, projectOf } from './repository.ts';
import type { ProgressListener } from './site/site-file.ts';

// Each of these is imported only when a campaign needs it, since they bring native or large libraries.

/** The key and the club's own rules of the campaign in a folder. */
export const hostFor = (folder: string): Host => ({
  findKey: async (seal) => (await import('./keys/key-file.ts')).findKey(folder, seal),
  loadOwnRules: async (named) => (await import('./own-rules/load.ts')).loadOwnRules(folder, named),
  isPublicLog: isPublicLog(),
});

/** `folder` is an absolute path. */
export function storyHostFor(folder: string, progress?: ProgressListener): StoryHost {
  const project = projectOf(folder);
  return {
    campaignId: campaignIdOf(folder),
    folderInRepository: folderInRepository(folder),
    loadParser: () => import('./markdown.ts'),
    checkPictures: async (named, assets) =>
      (await import('./pictures/check.ts')).checkPictures(folder, named, assets, progress),
    sizeOf: (path) => statSync(join(folder, path)).size,
    hasCampaign: (id) => project !== folder && namesIn(dirname(folder)).some((name) => toId(name) === id),
    hasPublicFile: (path) => existsSync(join(project, 'public', path)),
    hasOwnPage: (name) => namesIn(join(project, 'src/pages')).some((file) => file.replace(/\.\w+$/, '') === name),
  };
}
