// The entry of lib/renderer/: the components, compiled once, so that a build needs neither Astro nor Vite.
import type { SSRResult } from 'astro';
import { renderToString, type AstroComponentFactory } from 'astro/runtime/server/index.js';
import { manifest } from 'virtual:astro:manifest';
import Page from '../components/Page.astro';
import type { Render } from '../node/site/renderer.ts';

const sheets = manifest.routes.flatMap(({ styles }) => styles.flatMap((style) => ('src' in style ? style.src : [])));

/**
 * The part of a request's state that static components use. Astro's own comes with a request and a response, which
 * make rendering take half as long again. The type is private to Astro, so a test compares every page with Astro's own build.
 */
function stateFor(base: string): SSRResult {
  const state: Partial<Record<keyof SSRResult, unknown>> = {
    compressHTML: manifest.compressHTML,
    inlinedScripts: manifest.inlinedScripts,
    renderers: manifest.renderers,
    clientDirectives: manifest.clientDirectives,
    componentMetadata: manifest.componentMetadata,
    createAstro: (props: unknown) => ({ props }),
    resolve: (script: string) => base + manifest.entryModules[script],
    styles: new Set(sheets.map((sheet) => ({ props: { rel: 'stylesheet', href: base + sheet }, children: '' }))),
    scripts: new Set(),
    links: new Set(),
    _metadata: {
      headInTree: true,
      renderedScripts: new Set(),
      extraHead: [],
      propagators: new Set(),
      pendingSlotEvaluations: [],
      templateDepth: 0,
    },
  };
  return state as SSRResult;
}

export const renderAt =
  (base: string): Render =>
  async (page) => {
    const markup = await renderToString(stateFor(base), Page as AstroComponentFactory, { page }, {}, true);
    if (typeof markup !== 'string') throw new Error('A page could not be rendered');
    return markup;
  };
