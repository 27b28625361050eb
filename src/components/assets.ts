import italic from '@fontsource/alegreya/files/alegreya-latin-400-italic.woff2?url';
import text from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?url';
import bold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url';
import label from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-500-normal.woff2?url';
import boldLabel from '@fontsource/barlow-semi-condensed/files/barlow-semi-condensed-latin-600-normal.woff2?url';
import gothic from '@fontsource/grenze-gotisch/files/grenze-gotisch-latin-500-normal.woff2?url';
import fell from '@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2?url';
import type { Theme } from '../model/entities.ts';
import type { Stylesheet } from '../pages/frame.ts';
import briefing from './briefing/briefing.css?url';
import forms from './forms/forms.css?url';
import editor from './map/editor/editor.css?url';
import story from './story/story.css?url';
import appendix from './styles/appendix.css?url';
import book from './styles/book.css?url';
import league from './styles/league.css?url';
import panels from './styles/panels.css?url';
import grim from './styles/themes/grim.css?inline';
import parchment from './styles/themes/parchment.css?inline';
import plain from './styles/themes/plain.css?inline';

/** A stylesheet that is imported without `?url` goes to every page. */
export const SHEETS: Readonly<Record<Stylesheet, string>> = {
  appendix,
  panels,
  story,
  forms,
  editor,
  briefing,
  book,
  league,
};

const STYLES: Readonly<Record<Theme, string>> = { grim, parchment, plain };
const DISPLAY: Readonly<Record<Theme, string>> = { grim: gothic, parchment: fell, plain: bold };

/** Where a file that was imported with `?url` lies, under the site's base path. */
export const assetAddress = (base: string, file: string): string => base + file.slice(file.lastIndexOf('_astro/'));

/** A font that comes late is not swapped in, so that nothing shifts. These are fetched first, to be in time. */
export function fontsFor(base: string, themes: readonly Theme[]): string[] {
  const files = new Set([...themes.map((theme) => DISPLAY[theme]), text, label, boldLabel, italic, bold]);
  return Array.from(files, (file) => assetAddress(base, file));
}

/** A page carries just the themes that it shows. */
export const stylesFor = (themes: readonly Theme[]): string =>
  Array.from(new Set(themes), (theme) => STYLES[theme]).join('');
