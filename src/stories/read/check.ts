import { attempt, type Diagnostic } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import type { SourceFile } from '../../model/source-file.ts';
import { isPhoto, type CheckedPictures } from '../picture-formats.ts';
import { isMdx } from './body.ts';
import { contextOf, type CampaignOfStories, type StoryContext, type StoryHost } from './context.ts';
import { findPicture } from './find-picture.ts';
import { mayPassLimits } from './limits.ts';
import type { Story } from './read-story.ts';

/** A campaign's stories and pictures, secret ones included. */
export interface CheckedStories extends CheckedPictures {
  /** A story with no link, picture or tag can have no fault, so it is left out and read when it is shown. */
  readonly byFile: ReadonlyMap<string, Story>;
}

export const NO_STORIES: CheckedStories = { byFile: new Map(), pictures: new Map(), diagnostics: [] };

const mayHaveFaults = ({ path, body, sealed }: SourceFile): boolean =>
  sealed?.opened !== false && body.trim() !== '' && (isMdx(path) || /[[<]/.test(body) || mayPassLimits(body));

async function readStories(context: StoryContext, files: readonly SourceFile[]): Promise<Map<string, Story>> {
  if (files.length === 0) return new Map();
  const [{ readStory }, parser] = await Promise.all([import('./read-story.ts'), context.host.loadParser()]);
  return new Map(files.map((file) => [file.path, readStory(context, file, parser)]));
}

function picturesOfSetUp(context: StoryContext, diagnostics: Diagnostic[]): Located<string>[] {
  return (context.outline?.pictures ?? []).flatMap((typed) => {
    const path = attempt(diagnostics, () => findPicture(context, typed, (fault) => diagnostics.push(fault)));
    return path ? [{ value: path, at: typed.at }] : [];
  });
}

export async function checkStories(campaign: CampaignOfStories, host: StoryHost): Promise<CheckedStories> {
  const context = contextOf(campaign, host);
  const byFile = await readStories(context, campaign.files.filter(mayHaveFaults));
  const diagnostics = [...byFile.values()].flatMap((story) => story.diagnostics);
  const named = [...picturesOfSetUp(context, diagnostics), ...[...byFile.values()].flatMap((story) => story.pictures)];
  const hasPictures = named.length > 0 || campaign.assets.some(isPhoto);
  const checked = hasPictures ? await host.checkPictures(named, campaign.assets) : NO_STORIES;
  return { byFile, pictures: checked.pictures, diagnostics: [...diagnostics, ...checked.diagnostics] };
}
