import { join } from 'node:path';
import type { ReplayedCampaign } from '../../campaign/load.ts';
import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { Inspected, Sound } from '../../node/pictures/inspect.ts';
import type { ProgressListener } from '../../node/site/site-file.ts';
import { isMdx } from './body.ts';
import { findPicture } from './find-picture.ts';
import { mayPassLimits } from './limits.ts';
import type { Story } from './read-story.ts';
import { surroundingsOf, type Surroundings } from './surroundings.ts';

/** A campaign's stories and pictures, secret ones included, as far as finding their faults has needed to read them. */
export interface Library {
  readonly around: Surroundings;
  /** By file. Those that are left out refer to nothing. */
  readonly stories: ReadonlyMap<string, Story>;
  /** By path. */
  readonly pictures: ReadonlyMap<string, Sound>;
  readonly diagnostics: readonly Diagnostic[];
}

const mayHaveFaults = ({ path, body, sealed }: SourceFile): boolean =>
  sealed?.opened !== false && body.trim() !== '' && (isMdx(path) || /[[<]/.test(body) || mayPassLimits(body));

async function readStories(around: Surroundings, files: readonly SourceFile[]): Promise<Map<string, Story>> {
  if (files.length === 0) return new Map();
  const { readStory } = await import('./read-story.ts');
  return new Map(files.map((file) => [file.path, readStory(around, file)]));
}

function picturesOfSetUp(around: Surroundings, diagnostics: Diagnostic[]): Located<string>[] {
  return (around.outline?.pictures ?? []).flatMap((typed) => {
    const path = attempt(diagnostics, () => findPicture(around, typed, (fault) => diagnostics.push(fault)));
    return path ? [{ value: path, at: typed.at }] : [];
  });
}

async function inspectAll(
  folder: string,
  named: readonly Located<string>[],
  diagnostics: Diagnostic[],
  progress?: ProgressListener,
) {
  const sound = new Map<string, Sound>();
  if (named.length === 0) return sound;
  const { flawIn, inspect } = await import('../../node/pictures/inspect.ts');
  const paths = [...new Set(named.map(({ value }) => value))];
  const inspected = new Map<string, Inspected>();
  await Promise.all(
    paths.map(async (path) => {
      inspected.set(path, await inspect(join(folder, path)));
      progress?.('Reading pictures', inspected.size, paths.length);
    }),
  );
  for (const each of named) {
    const found = inspected.get(each.value);
    if (found && 'flaw' in found) diagnostics.push(flawIn(each, found.flaw));
    else if (found) sound.set(each.value, found);
  }
  return sound;
}

/** Loads the Markdown parser only if a body could hold a fault, and sharp only for a picture that is new. */
export async function readLibrary(campaign: ReplayedCampaign, progress?: ProgressListener): Promise<Library> {
  const around = surroundingsOf(campaign);
  const stories = await readStories(around, campaign.files.filter(mayHaveFaults));
  const diagnostics = [...stories.values()].flatMap((story) => story.diagnostics);
  const named = [...picturesOfSetUp(around, diagnostics), ...[...stories.values()].flatMap((story) => story.pictures)];
  return { around, stories, diagnostics, pictures: await inspectAll(campaign.folder, named, diagnostics, progress) };
}
