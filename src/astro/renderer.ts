// The entry of lib/renderer/: the components, compiled once, so that a build needs neither Astro nor Vite.
import { createApp } from 'astro/app/entrypoint';
import type { Render } from '../project/site/renderer.ts';

const app = createApp({ streaming: false });
const request = new Request('http://localhost/');
const routeData = app.match(request);

export const render: Render = async (page, base) => {
  // Astro puts this before the address of every stylesheet and script.
  app.manifest.assetsPrefix = base;
  const response = await app.render(request, { locals: { page }, ...(routeData && { routeData }) });
  if (!response.ok) throw new Error('A page could not be rendered');
  return response.text();
};
