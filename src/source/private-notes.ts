// A `%%private note%%` is dropped as its file is read, so that nothing later can publish it.
import { warning, type Diagnostic } from '../model/diagnostic.ts';
import type { Location } from '../model/node.ts';

const FENCED_CODE = String.raw`^ {0,3}\x60{3}[^\x60\n]*\n(?:(?! {0,3}\x60{3}).*\n)* {0,3}\x60{3,} *$`;
/** After a letter, a backtick is more likely an apostrophe. */
const INLINE_CODE = String.raw`(?<![\p{L}\d\x60])\x60[^\x60\n]+\x60`;
/** One that is never closed runs to the end, unless it is a slip such as "100%%". */
const NOTE = String.raw`(?<closed>%%[^]*?%%)|(?<!\d)(?<open>%%[^]*)`;
const CODE_OR_NOTE = new RegExp(`${FENCED_CODE}|${INLINE_CODE}|${NOTE}`, 'gmu');

// No file that has been read holds either of these.
const [GAP, LOST_LINE] = ['\uFFFD', '\0'];

export const lineWithoutNotes = (line: string): string => line.replace(/ ?%%.*?%%/g, '');

/** The lines that notes took up are made good at the next blank line, so that later faults keep their places. */
function closeGaps(marked: string): string {
  let owed = 0;
  const lines = marked.split('\n').flatMap((line) => {
    const kept = line.replace(/^\uFFFD\0* ?| \uFFFD\0*(?=[ .,;:!?]|$)|\uFFFD\0*/g, '');
    owed += line.split(LOST_LINE).length - 1;
    if (kept.trim() !== '') return kept;
    const count = line.includes(GAP) ? 0 : owed + 1;
    owed = count > 0 ? 0 : owed + 1;
    return Array<string>(count).fill('');
  });
  return lines.join('\n');
}

/** `top` is where the story starts. */
export function storyWithoutNotes(story: string, top: Location, diagnostics: Diagnostic[]): string {
  if (!story.includes('%%')) return story;
  const marked = story.replace(
    CODE_OR_NOTE,
    (found: string, closed: string | undefined, open: string | undefined, index: number) => {
      if (open !== undefined) {
        const at = { ...top, line: top.line + story.slice(0, index).split('\n').length - 1 };
        const message = 'This private note is never closed, so the rest of the story is left out.';
        diagnostics.push({ ...warning('bad-layout', at, message, 'End the note with %%.'), lineText: '%%' });
      }
      return (closed ?? open) ? GAP + LOST_LINE.repeat(found.split('\n').length - 1) : found;
    },
  );
  return closeGaps(marked);
}
