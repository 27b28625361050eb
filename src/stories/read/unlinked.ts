import { error, warning, type Diagnostic } from '../../model/diagnostic.ts';
import { startOf } from '../../model/node.ts';
import { isPicture } from '../picture-formats.ts';
import type { CampaignOfStories } from './context.ts';
import type { Story } from './read-story.ts';

export const TABLE = /\.(csv|tsv|xls[xm]?|ods|numbers)$/i;
const NEVER_SHOWN = /\/(readme(\.\w+)?|thumbs\.db|desktop\.ini)$/i;

/** Files that lie among the rounds, and that neither count nor are shown. */
export function unlinkedFiles({ files, assets, replay }: CampaignOfStories, stories: Iterable<Story>): Diagnostic[] {
  const linked = new Set([...stories].flatMap(({ documents }) => documents));
  const refused = new Set(replay.diagnostics.map(({ file }) => file));
  // A story that cannot be read here may yet link to it.
  const isSure = files.every(({ sealed, data }) => data && sealed?.opened !== false);
  return assets
    .filter((path) => /^rounds\//i.test(path) && !linked.has(path) && !refused.has(path))
    .filter((path) => !isPicture(path) && !NEVER_SHOWN.test(path))
    .map((path) => {
      const [at, message] = [startOf(path), `"${path}" is not read, and no story links to it.`];
      if (!TABLE.test(path))
        return warning(
          'unread-file',
          at,
          message,
          'Save it as Markdown, link to it from a story, or move it out of rounds/.',
        );
      const hint =
        'Move it out of rounds/, and give it to "chronicle import" to make its rows count. Or link to it from a story.';
      return (isSure ? error : warning)('unread-file', at, message, hint);
    });
}
