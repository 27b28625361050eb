// Files that are not read as Markdown, though they look meant to count.
import { error, type Diagnostic } from '../model/diagnostic.ts';
import { startOf } from '../model/node.ts';
import { MAIN_FILE } from '../model/source-file.ts';
import { decode } from './decode.ts';
import type { Files } from './files.ts';
import { IN_ROUNDS, isIgnored, isSource, README } from './paths.ts';

const DISGUISED = /\.(md|mdx|markdown)[. ][^/]*$/i;
/** What a text editor, a chat or a spreadsheet may save keys as. A name with no extension is one too. */
const TEXT = /\.(txt|text|rtf|ya?ml|json5?|toml|html?|mk?dn?|mdown|md\w|nd|dm)$|(^|\/)[^./]+$/i;
/** Among the rounds, any other file is looked into. */
const NOT_TEXT = /\.(jpe?g|jfif|png|gif|webp|avif|svg|tiff?|hei[cf]|pdf|docx?|zip|rosz?|[ct]sv|xls\w?|mp[34]|mov)$/i;
const CODE_BLOCK = /^ {0,3}(```|~~~)[^]*?(^ {0,3}\1|(?![^]))/gm;
const KEYS = 'battles?|orders|rulings|rolls|choices|armies|log|fixtures|sealed|closed|winner|between';
const ROUND_KEY = new RegExp(String.raw`(^ {0,3}|[{,]\s{0,80}(?=")|^\s{0,80}(?="))"?(${KEYS})"? ?[:=]`, 'm');
/** Front-matter with any key but those that only describe a page. */
const FRONT_MATTER = /^\s*---\n((?:(?!---).*\n){1,200})---/;
const OTHER_KEY = /^(?!(title|date|author|description|layout|tags|aliases|x-[\w-]*):)[\w-]+:/m;

function holdsKeys(path: string, text: string): boolean {
  const keys = FRONT_MATTER.exec(text)?.[1] ?? '';
  if (!IN_ROUNDS.test(path))
    return !README.test(path) && ROUND_KEY.test(/\.ya?ml$/i.test(path) ? text.replace(/^\s.*/gm, '') : keys);
  // A README may well show an example.
  return OTHER_KEY.test(keys) || ROUND_KEY.test(README.test(path) ? text.replace(CODE_BLOCK, '') : text);
}

function faultIn(files: Files, path: string): Diagnostic[] {
  const unread = (cause: string, hint: string) => [
    error('unread-file', startOf(path), `"${path}" would go unread: ${cause}.`, hint),
  ];
  if (DISGUISED.test(path))
    return unread(
      'its name does not end in .md',
      `Save it as plain text, named ${path.replace(DISGUISED, '.$1')}, or delete it if it is a spare copy.`,
    );
  const mayBeText = README.test(path) || (IN_ROUNDS.test(path) ? !NOT_TEXT.test(path) : TEXT.test(path));
  if (!mayBeText || !holdsKeys(path, decode(files.read(path)))) return [];
  return unread(
    `it holds a round's keys, and ${README.test(path) ? 'a README is never read' : 'only Markdown is read'}`,
    "Put the keys between two --- lines in a plain text file of the round's, such as rounds/1/game.md.",
  );
}

export function unreadFiles(files: Files): Diagnostic[] {
  // A folder with no main file has a fault of its own, which says so of them all.
  if (!files.paths.some((path) => MAIN_FILE.test(path))) return [];
  return files.paths.flatMap((path) => (isSource(path) || isIgnored(path) ? [] : faultIn(files, path)));
}
