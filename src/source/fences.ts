import { fail } from '../model/diagnostic.ts';
import { blockTextTracker, withPlainSpaces } from './line.ts';

interface FileParts {
  readonly frontMatter: readonly string[];
  /** The line of the file on which the front-matter's first line stands. */
  readonly firstLine: number;
  readonly body: string;
  readonly bodyLine: number;
}

export const FENCE_HINT =
  'Put the keys at the very top of the file, with a line of just --- above them and another below.';

const CODE_FENCE = /^ {0,3}(`{3,}|~{3,})/;
const SECTION =
  /^ {0,3}(battles?|orders|rulings|rolls|choices|options|armies|factions|sides|map) ?:\s*(\{.*\}\s*|\[\s*\{.*)?$/i;
const FIRST_KEY = /^(title|date|author|phase|rules|rounds|language|open|closed|winner) ?[:=]/;

export const bare = (line = ''): string => withPlainSpaces(line).trim();

/** A phone makes one long dash of two hyphens. */
const isFence = (line = ''): boolean => !/\w/.test(line) && /^-{3,}$/.test(bare(line).replace(/[—–]/g, '--'));

function badFence(file: string, index: number, message: string, hint = FENCE_HINT): never {
  fail('bad-fence', { file, line: index + 1, column: 1 }, message, hint);
}

/** Fails where the top of a file was meant as front-matter, though it does not open with a fence. */
function checkTop(file: string, lines: readonly string[], top: number): void {
  const [first, second] = [bare(lines[top]), bare(lines[top + 1])];
  if (/^(-{3}|[—–]-|\+{3}$|[—–]$|--$)/.test(first))
    badFence(file, top, `The file opens with "${first.slice(0, 40)}", where only --- may stand.`);
  if (CODE_FENCE.test(first) && (isFence(second) || FIRST_KEY.test(second) || SECTION.test(second)))
    badFence(
      file,
      top,
      'The keys are inside a code fence, so they would not count.',
      `Delete the ${first.slice(0, 3)} lines. ${FENCE_HINT}`,
    );
  const end = lines.findIndex((line, index) => index > top && (isFence(line) || bare(line) === ''));
  if (isFence(lines[end]) && /^\p{L}[\p{L}-]*:( |$)/u.test(first))
    badFence(file, top, 'The --- line above these keys is missing.');
}

/** A rule set's own keys are known by their shape: one small word, with more keys in braces or below it. */
const opensKeys = (line: string, next = ''): boolean =>
  /^[a-z-]+: *\{[^:]*:.*\} *$/.test(line) ||
  (/^[a-z-]+: *$/.test(line) && /^ +(- )?[\p{L}\d][\p{L}\d' -]*:( |$)/u.test(next));

/** Fails where a story holds keys, which would be printed and never counted. */
function checkStory(file: string, lines: readonly string[], from: number): void {
  let code: string | undefined;
  let isFirst = true;
  for (let index = from; index < lines.length; index++) {
    const line = withPlainSpaces(lines[index] ?? '');
    const mark = CODE_FENCE.exec(line)?.[1];
    if (mark) code = code === undefined ? mark : mark.startsWith(code) ? undefined : code;
    const isKey = SECTION.test(line) || opensKeys(line, lines[index + 1]) || (isFirst && FIRST_KEY.test(line));
    if (isKey && code === undefined)
      badFence(
        file,
        index,
        `"${line.trim().slice(0, 40)}" stands in the story, outside the --- lines, so it would not count.`,
        `${FENCE_HINT} If it is part of the story, reword it or make it **bold**.`,
      );
    isFirst = isFence(line) || (isFirst && line.trim() === '');
  }
}

function closingFence(file: string, lines: readonly string[], top: number): number {
  const isBlockText = blockTextTracker();
  const end = lines.findIndex((line, index) => index > top && !isBlockText(withPlainSpaces(line)) && isFence(line));
  if (end < 0)
    badFence(
      file,
      top,
      'This --- has no second --- to close it.',
      'Add a line of just --- after the last key, before the story.',
    );
  return end;
}

/** Parts a file into its front-matter, which may be empty, and its story. */
export function split(file: string, lines: readonly string[]): FileParts {
  const top = Math.max(
    0,
    lines.findIndex((line) => bare(line) !== ''),
  );
  const isFenced = isFence(lines[top]);
  if (!isFenced) checkTop(file, lines, top);
  const end = isFenced ? closingFence(file, lines, top) : -1;
  checkStory(file, lines, end + 1);
  return {
    frontMatter: isFenced ? lines.slice(top + 1, end) : [],
    firstLine: top + 2,
    body: lines.slice(end + 1).join('\n'),
    bodyLine: end + 2,
  };
}
