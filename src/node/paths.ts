import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** With forward slashes, on any system. */
export const relativePath = (from: string, to: string): string => relative(from, to).replaceAll(sep, '/');

/** A path as the user would type it from the current folder. */
export const shownPath = (...parts: string[]): string => relativePath('', join(...parts)) || '.';

export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** The folder itself if it fits, or else the nearest above it that does. */
export function nearestFolder(folder: string, fits: (folder: string) => boolean): string | undefined {
  if (fits(folder)) return folder;
  return dirname(folder) === folder ? undefined : nearestFolder(dirname(folder), fits);
}
