// The frame of the Start page. Its script, in components/start/, makes the rest.
import { THEMES } from '../model/entities.ts';
import { html } from '../words/html.ts';
import type { Frame } from './frame.ts';
import { siteFrame } from './home.ts';
import { page } from './layout.ts';
import type { Page } from './page.ts';
import { START_PATH, type Site } from './parts/site.ts';

/** The page holds a token and a key, so it runs only its own scripts, and reaches only GitHub and the sites on Pages. */
const policyFor = (api: string): string =>
  [
    "default-src 'self'",
    `connect-src 'self' ${new URL(api).origin} https://*.github.io`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join('; ');

/** `api` is the address of GitHub's API. */
export function startPage(site: Site, api: string): Page {
  const [title, description] = ['Start a campaign', 'A map, a story and the standings, with nothing to install'];
  const address = site.base + START_PATH;
  const frame: Frame = {
    ...siteFrame(site, 'missing'),
    language: 'en',
    title,
    description,
    cover: { title, subtitle: html`${description}`, grand: true },
    canonical: site.origin && site.origin + address,
    themes: THEMES,
    sheets: ['appendix', 'forms', 'editor'],
    stylesheet: `${address}main.css`,
    policy: policyFor(api),
  };
  return page(
    frame,
    html`<div id="start" data-api="${api}">
      <nav class="ways" aria-label="What to do">
        <a id="to-start" href="#new">A new campaign</a><a id="to-update" href="#update">Update a club</a>
      </nav>
      <div id="work"><noscript><p>This page needs JavaScript.</p></noscript></div>
      <section id="finished" class="narrow" tabindex="-1" hidden></section>
    </div>
    <script type="module" src="${address}main.js"></script>`,
  );
}
