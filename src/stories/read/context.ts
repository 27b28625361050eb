import type * as satteri from 'satteri';
import { outlineOf, type Outline } from '../../engine/history-for.ts';
import type { Replay } from '../../engine/replay.ts';
import type { Located } from '../../model/node.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import type { CheckedPictures } from '../picture-formats.ts';
import { fileFinder, nameFinder, type Listing } from './find-file.ts';

export type Parser = Pick<typeof satteri, 'hastToHtml' | 'htmlToHast' | 'markdownToHast' | 'mdxToHast'>;

/** What stories need from native libraries, and from the project round their campaign. */
export interface StoryHost {
  readonly campaignId: string;
  readonly folderInRepository: string;
  loadParser(): Promise<Parser>;
  /** Each `value` is a path in the campaign's folder, or a `data:` address. */
  checkPictures(named: readonly Located<string>[], assets: readonly string[]): Promise<CheckedPictures>;
  sizeOf(path: string): number;
  hasCampaign(id: string): boolean;
  hasPublicFile(path: string): boolean;
  hasOwnPage(name: string): boolean;
}

export interface CampaignOfStories {
  readonly files: readonly SourceFile[];
  readonly assets: readonly string[];
  readonly replay: Replay;
}

/** What a story may refer to. */
export interface StoryContext extends Listing {
  readonly host: StoryHost;
  readonly files: ReadonlyMap<string, SourceFile>;
  readonly assets: readonly string[];
  /** Absent where replay has failed, and then no name is looked up. */
  readonly outline: Outline | undefined;
}

export const contextOf = ({ files, assets, replay }: CampaignOfStories, host: StoryHost): StoryContext => ({
  host,
  assets,
  folderInRepository: host.folderInRepository,
  files: new Map(files.map((file) => [file.path, file])),
  findFile: fileFinder([...files.map(({ path }) => path), ...assets]),
  filesNamed: nameFinder([...files.map(({ path }) => path), ...assets]),
  outline: replay.record && outlineOf(replay),
});

/** With the names that one file may use. */
export function contextFor(context: StoryContext, file: string): StoryContext {
  const [{ outline }, role] = [context, context.files.get(file)?.role];
  const names = role && outline?.namesFor(role);
  return outline && names && names !== outline.names ? { ...context, outline: { ...outline, names } } : context;
}

/** The last round that a file may speak of: one that is held back will appear with its own round. */
export function lastRoundFor({ files, outline }: StoryContext, file: string): number {
  const role = files.get(file)?.role;
  return Math.max(outline?.latestRound ?? Infinity, (role && roundOf(role)) ?? 0);
}
