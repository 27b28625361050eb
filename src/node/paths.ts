import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';

/** With forward slashes, on any system. */
export const relativePath = (from: string, to: string): string => relative(from, to).replaceAll(sep, '/');

/** A path as the user would type it from the current folder. */
export const shownPath = (...parts: string[]): string => relativePath('', join(...parts)) || '.';

/** A campaign's diagnostics as they are printed, with `file` relative to the current folder. */
export const fromHere = (folder: string, diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.map((each) => ({ ...each, file: shownPath(folder, each.file) }));

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The folder itself if it fits, or else the nearest above it that does. */
export function nearestFolder(folder: string, fits: (folder: string) => boolean): string | undefined {
  if (fits(folder)) return folder;
  return dirname(folder) === folder ? undefined : nearestFolder(dirname(folder), fits);
}
