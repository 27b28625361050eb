// People who have never heard of Markdown type things that it would misread. Each line keeps its number.
import { MASK } from './masks.ts';
import { withWholeRows } from './tables.ts';

const LONE_TILDE = /(?<![~\\])~(?!~)/g;
const TIMES = /(?<=\d)\*(?=[\da-z(])|(?<=[a-z)])\*(?=d?\d)/gi;

const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uFF01-\uFF60]/u;
const STARS = /(?<=([^\s*\\]))\*{1,3}(?=([^\s*]))/gu;
const SIGN = /[\p{P}\p{S}]/u;

const LABEL = /\[([^[\]\n]+)\]/g;
const DEFINITION = /^([-+*> ]{0,20}(?:\d{1,9}[.)] )?\[([^^[\]\n][^[\]\n]*)\]):[ \t]*(\S*)/gm;
const WEB_ADDRESS = /^<?(https?:|mailto:|www\.)/i;
/** An address within the campaign, a picture that is held in the file, or the `#` or `<>` of a comment. */
const OTHER_ADDRESS = /^(<|#(?!\d)|data:|\.{0,2}\/)|\.[a-z]{2,8}([#?].*)?$|\/$/i;

const CODE_FENCE = /^\s*(`{3,}|~{3,})/;
const LIST_ITEM = /^\s*([-+*]|\d{1,9}[.)]|\[\^[^\]]*\]:)(\s|$)/;

/** Stars between a sign and a letter open or close nothing, which fails scripts that have no spaces. */
const withStarsThatWork = (text: string): string =>
  text.replace(STARS, (stars, before: string, after: string) => {
    if (!EAST_ASIAN.test(before + after) || SIGN.test(before) === SIGN.test(after)) return stars;
    return SIGN.test(before) ? MASK.filler + stars : stars + MASK.filler;
  });

/** `[General]: Hildegund` would define a link, and vanish. */
function withLabelsShown(text: string): string {
  const [used, linked] = [new Set<string>(), new Set<string>()];
  for (const { 0: found, 1: label = '', index } of text.matchAll(LABEL)) {
    if (text[index + found.length] !== ':') used.add(label.toLowerCase());
    if (text[index - 1] === ']') linked.add(label.toLowerCase());
  }
  return text.replace(DEFINITION, (line, start: string, label: string, words: string) => {
    const key = label.toLowerCase();
    const isLink = linked.has(key) || (WEB_ADDRESS.test(words) ? used.has(key) : OTHER_ADDRESS.test(words));
    return isLink ? line : start + MASK.colon + line.slice(start.length + 1);
  });
}

/** Whether each line lies in fenced code. */
function fencedAmong(lines: readonly string[]): boolean[] {
  let open: string | undefined;
  return lines.map((line) => {
    const [wasOpen, mark] = [open !== undefined, CODE_FENCE.exec(line)?.[1]];
    if (mark && (open === undefined || mark.startsWith(open))) open = wasOpen ? undefined : mark;
    return wasOpen || open !== undefined;
  });
}

/** A tab would make code of a paragraph. Within a list it still indents. */
function withoutTabs(lines: readonly string[], fenced: readonly boolean[]): string[] {
  let isInList = false;
  return lines.map((line, index) => {
    if (fenced[index] || line.trim() === '') return line;
    if (/^ {0,3}\t/.test(line)) return isInList ? line : line.trimStart();
    isInList = LIST_ITEM.test(line) || (isInList && line.startsWith(' '));
    return line;
  });
}

/** The Markdown that shows what the writer meant. Its masks have yet to be taken off. */
export function asTyped(story: string): string {
  const masked = withStarsThatWork(story.replace(LONE_TILDE, MASK.tilde).replace(TIMES, MASK.star));
  const lines = (masked.includes(']:') ? withLabelsShown(masked) : masked).split('\n');
  const fenced = fencedAmong(lines);
  return withWholeRows(withoutTabs(lines, fenced), fenced).join('\n');
}
