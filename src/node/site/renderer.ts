import { createRequire } from 'node:module';
import type { Page } from '../../pages/page.ts';
import { compiledFile } from '../compiled.ts';
import { filesIn, type SiteFile } from './site-file.ts';

export type Render = (page: Page, base: string) => Promise<string>;

export interface Renderer {
  readonly render: Render;
  /** The styles, scripts and fonts that its pages refer to. */
  readonly assets: readonly SiteFile[];
}

/** The components, as Astro compiled them when this package was built. */
export function loadRenderer(): Renderer {
  const { render } = createRequire(import.meta.url)(compiledFile('renderer/renderer.cjs')) as { render: Render };
  return { render, assets: filesIn(compiledFile('client')) };
}
