import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Where a file that is compiled into this package's lib/ lies, whether this runs from there or from src/. */
export const compiledFile = (path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve('campaign-chronicle/package.json')), 'lib', path);

export const MAP_FONT = 'fonts/BarlowSemiCondensed_600SemiBold.ttf';
/** For Greek and Cyrillic. */
export const MAP_FONT_BEYOND_LATIN = 'fonts/RobotoCondensed_600SemiBold.ttf';
