import type { ResvgRenderOptions } from '@resvg/resvg-js';
import { escapeHtml } from '../../words/html.ts';
import { compiledFile, MAP_FONT, MAP_FONT_BEYOND_LATIN } from '../compiled.ts';

/** No font has this letter, so it comes out as whatever a missing one does. */
const UNASSIGNED = '\u0378';
const BEYOND_ASCII = /[^\0-~\p{M}\p{Cf}\p{Z}]/gu;

const optionsWith = (loadSystemFonts: boolean): ResvgRenderOptions => ({
  logLevel: 'off',
  font: {
    loadSystemFonts,
    fontFiles: [MAP_FONT, MAP_FONT_BEYOND_LATIN].map(compiledFile),
    defaultFontFamily: 'Barlow Semi Condensed',
  },
});

async function missingAmong(letters: readonly string[], options: ResvgRenderOptions): Promise<string[]> {
  if (letters.length === 0) return [];
  const { Resvg } = await import('@resvg/resvg-js');
  const texts = [UNASSIGNED, ...letters].map((letter, index) => `<text id="t${index}">${escapeHtml(letter)}</text>`);
  const outlined = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg">${texts.join('')}</svg>`, options).toString();
  const outlines = new Map(
    Array.from(outlined.matchAll(/id="t(\d+)">\s*(<[^>]*>)/g), ([, at, path]) => [Number(at), path]),
  );
  return letters.filter((_, index) => [undefined, outlines.get(0)].includes(outlines.get(index + 1)));
}

/**
 * The fonts for a drawing, and its letters that none of them has. The system's are slow to load and differ from machine
 * to machine, so they join ours only for an alphabet that ours lack.
 */
export async function fontsFor(svg: string): Promise<{ options: ResvgRenderOptions; missing: string[] }> {
  const beyondOurs = await missingAmong([...new Set(svg.match(BEYOND_ASCII))], optionsWith(false));
  const options = optionsWith(beyondOurs.length > 0);
  return { options, missing: await missingAmong(beyondOurs, options) };
}
