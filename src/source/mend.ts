// All the mending of what people type. It changes no line's number, and the YAML library does the reading.
import { parseEvents, YAMLException, type Event } from 'js-yaml';
import { fail, warning, type Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import type { Location } from '../model/node.ts';
import { blockTextTracker, partsOf, QUOTED, withPlainSpaces } from './line.ts';

/** Stands in for a `#` that starts no comment while YAML is parsed. A file that holds this character is refused. */
export const HASH = '\uFFFD';
export const withHashes = (text: string): string => text.replaceAll(HASH, '#');

const KEPT_HASH = /^#(?=[\da-f]{3}\s*(#|$))|(?<=^|\s)#(?=\d|[\da-f]{6}\b)/gi;
const KEPT_IN_BRACKETS = /(?<=\s)#(?<![\]}]\s+#)(?=\d|(?:[\da-f]{3}){1,2}\b)/;
const CONTROL = /[^\t -~\u00A0-\uFFFD]/;
const MAY_NEED_TIDYING = /[#\t“„”‘]/;
const COMMENT = /(?<=^|\s)#/;
const ALL_QUOTED = new RegExp(String.raw`^(${QUOTED})\s*(#.*)?$`);
const CURLY = /[“„”]([^“„”"]*)[”“"]|"([^“”"]*)”|‘([^‘]*)’/.source;
const ALL_CURLY = new RegExp(String.raw`^(?:${CURLY})(?=\s*$|\s+#)`);
const IN_BRACKETS = new RegExp(
  String.raw`(?=\S)(?<=[:,[{] *)(?:${QUOTED}|(?:${CURLY})(?= *[,:\]}]))|${KEPT_IN_BRACKETS.source}`,
  'gi',
);
const FREE_TEXT = /^(title|name|player|github|author|mission|why) *:/i;

/** Straightens a match of curly quotes, keeps one of `#`, and leaves one of straight quotes alone. */
function mendMatch(whole: string, double?: string, half?: string, single?: string): string {
  const text = double ?? half ?? single;
  return text !== undefined ? JSON.stringify(text) : whole === '#' ? HASH : whole;
}

function tidyKey(key: string, at: Location): string {
  const kept = /^["']/.test(key) ? key : key.replace(KEPT_HASH, HASH);
  if (/^[^"'#]*\s#[^\s#]/.test(kept)) {
    const typed = key.trimEnd().slice(0, -1);
    fail(
      'needs-quotes',
      at,
      `The # in "${typed}" would start a comment.`,
      `Put the text in straight double quotes: "${typed}"`,
    );
  }
  return kept;
}

function tidyLine(line: string, at: Location, diagnostics: Diagnostic[]): string {
  const { lead, key, value } = partsOf(line);
  if (value.startsWith('#') && lead.trim() + key === '') return line;
  if (/^[ -]*\t\s*[^\s#]/.test(line))
    fail(
      'tab-indent',
      at,
      'This line is indented with a tab, which could mean any depth.',
      'Replace each tab with two spaces.',
    );
  const start = lead + tidyKey(key, at);
  if (ALL_QUOTED.test(value)) return start + value;
  if (ALL_CURLY.test(value)) return start + value.replace(ALL_CURLY, mendMatch);
  if (/^[[{]/.test(value)) return start + value.replace(IN_BRACKETS, mendMatch);

  const kept = value.replace(KEPT_HASH, HASH);
  const cut = kept.search(COMMENT);
  if (cut >= 0 && /[^\s#]/.test(kept.charAt(cut + 1)) && !COMMENT.test(start)) {
    const hint = `To keep it, quote the whole text: ${key}${JSON.stringify(value)}. For a comment, put a space after the #.`;
    const message = `"${value.slice(cut)}" is taken as a comment, and left out.`;
    diagnostics.push(warning('cut-by-comment', { ...at, column: start.length + cut + 1 }, message, hint));
  }
  return start + kept;
}

/** Plain spaces, straight quotes, and each `#` that belongs to its text kept from starting a comment. */
export function tidy(lines: readonly string[], top: Location, diagnostics: Diagnostic[]): string[] {
  const isBlockText = blockTextTracker();
  return lines.map(withPlainSpaces).map((line, index) => {
    const at = { file: top.file, line: top.line + index, column: top.column };
    if (CONTROL.test(line))
      fail(
        'bad-encoding',
        at,
        'This line holds an invisible control character.',
        'Retype the line, and save the file as UTF-8.',
      );
    return isBlockText(line) || !MAY_NEED_TIDYING.test(line) ? line : tidyLine(line, at, diagnostics);
  });
}

export function parse(text: string): Event[] | YAMLException {
  try {
    // The exact limit is kept where the nodes are made. This one guards the library's own stack.
    return parseEvents(text, { maxDepth: LIMITS.nesting * 2 });
  } catch (thrown) {
    if (thrown instanceof YAMLException) return thrown;
    throw thrown;
  }
}

export const failsAlone = (line: string): boolean => parse(line.trimStart()) instanceof YAMLException;

/** Quotes each title, name and the like that YAML cannot read as it stands. */
export function quoteFreeText(lines: readonly string[]): string[] {
  const isBlockText = blockTextTracker();
  return lines.map((line) => {
    const { lead, key, value } = partsOf(line);
    if (isBlockText(line) || !FREE_TEXT.test(key) || !failsAlone(key + value)) return line;
    return lead + key + JSON.stringify(value.split(COMMENT, 1).join('').trim());
  });
}
