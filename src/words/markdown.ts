const UNSEEN = /\p{Bidi_Control}|[^\P{Cc}\s]/gu;
const MARKUP = /[\\`*_[\]<>|~&$]|^[#+=-]|(?<=^\d+)[.)]/g;
// Mentions, issue numbers and addresses are picked out of text whatever its escapes, so they get a space of no width.
const PICKED_OUT = /@|#(?=\d)|:(?=\/\/)|www(?=\.)/gi;

/** The characters that a job's summary has room for: GitHub takes 1 MiB, and each is at most three bytes. */
export const SUMMARY_ROOM = 340_000;

/** Anyone's text as one line of Markdown that shows it and does nothing else. */
export const plain = (text: string): string =>
  text.replace(UNSEEN, '').replace(/\s+/g, ' ').trim().replace(MARKUP, '\\$&').replace(PICKED_OUT, '$&\u200B');

/** As many whole lines as fit in `room` characters, and an ellipsis if any are left out. */
export function linesWithin(lines: readonly string[], room: number): string[] {
  if (lines.join('\n').length <= room) return [...lines];
  let left = room - '…'.length;
  return [
    ...lines.slice(
      0,
      lines.findIndex((line) => (left -= line.length + 1) < 0),
    ),
    '…',
  ];
}

/** Blocks of lines, with a blank line between them. */
export const blocks = (all: readonly (readonly string[])[]): string =>
  all
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');

export const bullets = (texts: readonly string[]): string[] => texts.map((text) => `- ${plain(text)}`);

/** A line that has GitHub tell these people, if there are any. What is no login is left out. */
export function mentionsOf(logins: readonly string[]): string[] {
  const handles = logins
    .map((login) => login.replace(/^@?/, '@').toLowerCase())
    .filter((each) => /^@[\w-]+$/.test(each));
  return handles.length > 0 ? [[...new Set(handles)].join(' ')] : [];
}
