import picocolors from 'picocolors';

/** Colours for a stream, which stay off in a pipe or a log unless they are asked for. */
export const coloursFor = (stream: NodeJS.WriteStream) =>
  picocolors.createColors(picocolors.isColorSupported && (stream.isTTY || Boolean(process.env['FORCE_COLOR'])));

/** Whether somebody is there to answer a question. */
export const isInteractive = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

export type Colours = ReturnType<typeof coloursFor>;

/** Control characters, and those that turn the direction of writing. */
const CONTROL = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

/** Users' text without what a terminal would obey, or a CI runner take for a command of its own. */
export const printable = (text: string): string =>
  text
    .replace(CONTROL, '')
    .replace(/^([ \t]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');

export function oneLine(text: string, longest = 400): string {
  const line = text.replace(/[\n\t]/g, ' ');
  return printable(line.length > longest ? `${line.slice(0, longest)}…` : line);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
