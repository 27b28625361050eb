// Starting `process.stdout` or `process.stderr` takes a tenth of a short command's time, and only a terminal needs it.
import { fstatSync, statSync, writeSync } from 'node:fs';

const DESCRIPTORS = { stdout: 1, stderr: 2 };

export type Stream = keyof typeof DESCRIPTORS;

export function isTerminal(stream: Stream): boolean {
  const stats = fstatSync(DESCRIPTORS[stream]);
  const mayBe = stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
  return mayBe && process[stream].isTTY;
}

/** Gives how many bytes went out. A pipe may be full or closed, which the stream knows how to deal with. */
function writeAtOnce(bytes: Uint8Array): number {
  try {
    return writeSync(DESCRIPTORS.stdout, bytes);
  } catch {
    return 0;
  }
}

let started: NodeJS.WriteStream | undefined;

export function writeOut(text: string): void {
  const bytes = Buffer.from(text);
  const written = started || isTerminal('stdout') ? 0 : writeAtOnce(bytes);
  if (written === bytes.length) return;
  // A reader such as `head` may stop listening.
  started ??= process.stdout.on('error', () => process.exit());
  started.write(bytes.subarray(written));
}

export const print = (line: string): void => writeOut(`${line}\n`);
