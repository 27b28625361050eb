import { createRequire } from 'node:module';
import type { Page } from '../../pages/page.ts';
import { compiledFile } from '../compiled.ts';

export type Render = (page: Page) => Promise<string>;

/** The components, as Astro compiled them when this package was built, for a site at `base`. */
export function loadRender(base: string): Render {
  const compiled = createRequire(import.meta.url)(compiledFile('renderer/renderer.cjs')) as {
    renderAt: (base: string) => Render;
  };
  return compiled.renderAt(base);
}
