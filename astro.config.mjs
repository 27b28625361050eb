import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import chronicle from 'campaign-chronicle/astro';

// The same site as `chronicle build` makes, with any pages in src/pages added. See docs/astro.md.
export default defineConfig({ integrations: [chronicle(), mdx()] });
