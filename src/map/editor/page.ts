import { html, type Content } from '../../words/html.ts';

const frame = (title: string, home: string, body: Content): string =>
  html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${home}editor.css" />
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`.html;

export const choicePage = (home: string, ids: readonly string[]): string =>
  frame(
    'Map editor',
    home,
    html`<ul>${ids.map((id) => html`<li><a href="${home}${encodeURIComponent(id)}/">${id}</a></li>`)}</ul>`,
  );

export const excusePage = (home: string, why: string): string => frame('Map editor', home, html`<p>${why}</p>`);

export const editorPage = (home: string, id: string): string =>
  frame(
    `Map editor: ${id}`,
    home,
    html`<noscript>The map editor needs scripts.</noscript>
      <div class="bench">
        <section class="tools" aria-label="Tools">
          <div id="board"></div>
          <div id="brushes"></div>
        </section>
        <div>
          <p class="buttons">
            <button type="button" id="undo">Undo</button>
            <button type="button" id="redo">Redo</button>
            <label>Zoom <input id="zoom" type="range" min="1" max="8" step="0.25" value="1" /></label>
          </p>
          <div id="drawing" role="group" aria-label="Drawing" tabindex="0"></div>
        </div>
        <section class="tools" aria-label="The selected place, and the text to paste">
          <div id="place"></div>
          <label for="text">The text to paste</label>
          <textarea id="text" rows="16" wrap="off" spellcheck="false"></textarea>
          <p class="buttons"><button type="button" id="copy">Copy</button> <span id="copied" role="status"></span></p>
          <div id="verdict" role="status"></div>
        </section>
      </div>
      <script type="module" src="${home}editor.js"></script>`,
  );
