import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PageData } from '../../view/pages/pages.ts';
import { filesIn, type SiteFile } from './site-file.ts';

export type Render = (page: PageData, base: string) => Promise<string>;

export interface Renderer {
  readonly render: Render;
  /** The styles, scripts and fonts that its pages refer to. */
  readonly assets: readonly SiteFile[];
}

/** The components, as Astro compiled them when this package was built. */
export async function loadRenderer(): Promise<Renderer> {
  const compiled = createRequire(import.meta.url).resolve('#renderer');
  const { render } = (await import(pathToFileURL(compiled).href)) as { render: Render };
  return { render, assets: filesIn(join(dirname(compiled), 'client')) };
}
