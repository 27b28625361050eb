// Turns the YAML library's errors into a cause and a fix that a player can act on.
import type { YAMLException } from 'js-yaml';
import { error, type Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import type { Location } from '../model/node.ts';
import { partsOf } from './line.ts';
import { failsAlone, withHashes } from './mend.ts';

const shown = (text: string): string => withHashes(text.trim()).slice(0, 120);

export function needsQuotes(at: Location, text: string, cause: string): Diagnostic {
  const hint = `Put the text in straight double quotes: ${JSON.stringify(shown(text))}`;
  return error('needs-quotes', at, `"${shown(text)}" ${cause}.`, hint);
}

export function tooDeep(at: Location): Diagnostic {
  const message = `Lists and keys are nested here past the limit of ${LIMITS.nesting} deep.`;
  return error('too-large', at, message, 'Remove the extra brackets or indents.');
}

/** The fault of `winner:orks` or `-at:`, if `text` starts like either. */
export function missingSpace(at: Location, text: string): Diagnostic | undefined {
  const typed = shown(text);
  const [mark, mended] = /^-[^\s\d-]/.test(typed)
    ? ['dash', typed.replace('-', '- ')]
    : ['colon', typed.replace(/^([\p{L}\d][\p{L}\d' _-]*):(?!\s|\/\/|$)/u, '$1: ')];
  if (mended === typed) return undefined;
  return error('missing-space', at, `"${typed}" needs a space after its ${mark}.`, `Add the space: ${mended}`);
}

function strayText(at: Location, text: string): Diagnostic {
  const ifStory = at.column === 1 ? ' If it is part of the story, put a line of just --- above it.' : '';
  const hint = `Write it as "key: value", with a colon and a space after the key.${ifStory}`;
  return error('bad-layout', at, `"${shown(text)}" stands among the keys, but has no colon.`, hint);
}

function unclosed(at: Location, value: string): Diagnostic | undefined {
  const count = (mark: string) => value.split(mark).length;
  const closer = count('{') > count('}') ? '}' : count('[') > count(']') ? ']' : undefined;
  if (!closer || !/^[[{]/.test(value)) return undefined;
  const hint = `Add the ${closer} where it ends. If it runs over several lines, indent them all, the last too.`;
  return error('bad-layout', at, `A bracket in "${shown(value)}" is never closed.`, hint);
}

function faultInLine(line: string, at: Location): Diagnostic | undefined {
  const { lead, key, value } = partsOf(line);
  const here = { ...at, column: lead.length + 1 };
  const space = missingSpace(here, key + value);
  if (space) return space;
  if (/^[–—•*] /.test(key + value))
    return error(
      'bad-layout',
      here,
      `"${shown(line)}" starts with a bullet or a long dash.`,
      'Start each item of a list with a plain hyphen and a space.',
    );
  if (!failsAlone(line))
    return key === '' && !/-/.test(lead) && !/[,\]}]\s*$/.test(value) ? strayText(here, value) : undefined;
  if (/^[[{]/.test(value)) {
    const hint =
      'Put a comma between items, and quotes round any text that holds a colon, a comma or a # or starts with a sign.';
    return unclosed(here, value) ?? error('needs-quotes', here, `"${shown(value)}" cannot be read as it stands.`, hint);
  }
  if (key === '' || failsAlone(key))
    return needsQuotes(
      here,
      (key || value).split(/:(?:\s|$)/, 1).join(''),
      'starts with a sign that has a meaning here',
    );
  const valueAt = { ...at, column: lead.length + key.length + 1 };
  if (/^"[^"]*$/.test(value))
    return error(
      'needs-quotes',
      valueAt,
      `The quote before ${shown(value.slice(1))} is never closed.`,
      'Add a straight double quote (") at the end of the text.',
    );
  if (value.startsWith('- '))
    return error(
      'bad-layout',
      valueAt,
      `A list cannot start on the line of "${shown(key)}".`,
      'Move the dash to a line of its own below, or quote the text.',
    );
  return needsQuotes(valueAt, value, 'holds a colon, a quote mark or a sign that has a meaning here');
}

/** The fault of text that stands where the keys should be. */
export const notKeys = (line: string, at: Location): Diagnostic => faultInLine(line, at) ?? strayText(at, line);

export function explain({ reason, mark }: YAMLException, lines: readonly string[], top: Location): Diagnostic {
  const index = Math.min(mark?.line ?? 0, lines.length - 1);
  const atLine = (each: number) => ({ ...top, line: top.line + each });
  const at = { ...atLine(index), column: (mark?.column ?? 0) + 1 };
  if (reason.includes('maxDepth')) return tooDeep(at);

  // The library often notices a slip only on the line after it.
  const suspects = lines.slice(0, index + 1).flatMap((line, each) => (/^\s*(#|$)/.test(line) ? [] : [each]));
  for (const each of suspects.slice(-2)) {
    const fault = faultInLine(lines[each] ?? '', atLine(each));
    if (fault) return fault;
  }
  const hint =
    'Keys that belong together start in the same column, further in than the key that holds them. ' +
    'Check too that the line above has its colon, and closes its quotes and brackets.';
  return error('bad-layout', at, `"${shown(lines[index] ?? '')}" does not line up with the lines above it.`, hint);
}
