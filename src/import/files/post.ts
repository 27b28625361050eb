import matter from 'gray-matter';
import { parse as parseToml } from 'smol-toml';
import { fail } from '../../model/diagnostic.ts';
import { byId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { startOf, writtenOf, type Written, type WrittenKeys } from '../../model/node.ts';
import { linesOf, type FileContent } from '../../source/decode.ts';
import { readFrontMatter } from '../../source/front-matter.ts';
import { readAs, tooLarge } from './limits.ts';

/** A page of another site generator, or a note. */
export interface Post {
  readonly keys: WrittenKeys;
  readonly body: string;
}

/** Hugo also takes TOML between `+++` lines, and a JSON object. */
const DIALECTS: { opening: RegExp; language: string; delimiters: [string, string] }[] = [
  { opening: /^---/, language: 'yaml', delimiters: ['---', '---'] },
  { opening: /^\+\+\+/, language: 'toml', delimiters: ['+++', '+++'] },
  { opening: /^\{\n\s*"/, language: 'json', delimiters: ['{', '}'] },
];

function writtenFrom(file: string, value: unknown, depth = 0): Written {
  if (depth > LIMITS.nesting) tooLarge(file, `${LIMITS.nesting} levels of nesting`);
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) return value.map((item) => writtenFrom(file, item, depth + 1));
  const entries = Object.entries(value ?? {});
  return value ? byId(entries.map(([key, each]) => [key, writtenFrom(file, each, depth + 1)])) : '';
}

/** By itself gray-matter would run `---js` as a script, and read `0304` as a number. */
function enginesFor(file: string) {
  const script = () =>
    fail('bad-fence', startOf(file), 'The keys of this post are a script, which is never run.', 'Write them as YAML.');
  return {
    javascript: script,
    yaml: (text: string) => writtenOf(readFrontMatter(text.split('\n'), startOf(file), [])) as object,
    toml: (text: string) => parseToml(text),
    json: (text: string) => JSON.parse(text.trimStart().startsWith('{') ? text : `{${text}}`) as object,
  };
}

export function readPost(file: string, content: FileContent): Post {
  const text = linesOf(file, content).join('\n').trimStart();
  const dialect = DIALECTS.find(({ opening }) => opening.test(text));
  if (!dialect) return { keys: {}, body: text };
  const { language, delimiters } = dialect;
  if (!text.includes(`\n${delimiters[1]}`))
    fail('bad-fence', startOf(file), 'The keys of this post never end.', `Add a line of just ${delimiters[1]}.`);
  const post = readAs(file, 'a post', () => matter(text, { language, delimiters, engines: enginesFor(file) }));
  return { keys: writtenFrom(file, post.data) as WrittenKeys, body: post.content };
}
