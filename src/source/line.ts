/** One line of front-matter, in parts that add up to it. It serves mending and messages; values come from the YAML library. */
interface SourceLine {
  /** The indent, with any dashes of a list. */
  readonly lead: string;
  /** The key with its colon and the spaces after it, if there is one. */
  readonly key: string;
  readonly value: string;
}

/** What no value may hold: control characters besides tabs and line ends, and halves of a character. */
export const UNWRITABLE = /[^\t\n -~\u00A0-\uD7FF\uE000-\u{10FFFF}]/u;

export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const PARTS = new RegExp(String.raw`^( *(?:- +)*)((?:${QUOTED}|[^\s"'\u201C\u2018[{#].*?):(?:[ \t]+|$))?(.*)$`, 's');

export function partsOf(line: string): SourceLine {
  const [, lead = '', key = '', value = ''] = PARTS.exec(line) ?? [];
  return { lead, key, value };
}

/** Pasting from a chat or a web page brings spaces that only look like spaces. */
export const withPlainSpaces = (line: string): string =>
  line.replace(/[\u200B\u200E\u200F\u2060\uFEFF\u00AD]/g, '').replace(/[^\S\t-\r]/g, ' ');

/** Gives a function that takes lines in order, and tells those that are text under a `|` or `>`. */
export function blockTextTracker(): (line: string) => boolean {
  let deeperThan = Infinity;
  return (line) => {
    if (deeperThan === Infinity && !/[|>]/.test(line)) return false;
    const indent = line.search(/[^ ]/);
    if (indent < 0) return deeperThan < Infinity;
    if (indent > deeperThan) return true;
    const { lead, key, value } = partsOf(line);
    deeperThan = /^[|>][\d+-]{0,2}\s*(#|$)/.test(value) ? (key ? lead.length : indent) : Infinity;
    return false;
  };
}
