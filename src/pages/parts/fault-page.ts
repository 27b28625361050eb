import type { Diagnostic } from '../../model/diagnostic.ts';
import { html, trusted, type Html } from '../../words/html.ts';

/** A fault, with the text of the line that it stands at. */
export interface ShownFault extends Diagnostic {
  readonly text: string;
}

const STYLE = trusted(`<style>
.chronicle-faults{font:1rem/1.5 system-ui,sans-serif;color:CanvasText;background:Canvas;color-scheme:light dark;padding:.5rem 1rem;overflow-wrap:anywhere}
main.chronicle-faults{max-width:48rem;margin:auto}
details.chronicle-faults{position:fixed;z-index:99;inset:auto .5rem .5rem auto;max-width:min(40rem,90vw);max-height:70vh;overflow:auto;border:2px solid #c80;border-radius:6px}
.chronicle-faults section{margin:1.5rem 0;padding-left:1rem;border-left:4px solid #c80}
.chronicle-faults section.error{border-color:#d33}
.chronicle-faults pre{padding:.5rem;background:#8882;white-space:pre-wrap}
</style>`);

const faultOf = ({ severity, file, line, text, message, hint }: ShownFault): Html =>
  html`<section class="${severity}">
    <p><b>${file}, line ${line}</b> (${severity})</p>
    ${text.trim() !== '' && html`<pre>${text}</pre>`}
    <p>${message}</p>
    <p><b>Fix:</b> ${hint}</p>
  </section>`;

/** What the preview shows in place of the site. */
export const faultPage = (heading: string, faults: readonly ShownFault[] = []): string =>
  html`<!doctype html>
  <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <meta name="color-scheme" content="light dark">
      <title>The site cannot be shown</title>
      ${STYLE}
    </head>
    <body>
      <main class="chronicle-faults">
        <h1>The site cannot be shown</h1>
        <p>${heading}</p>
        ${faults.map(faultOf)}
      </main>
    </body>
  </html>`.html;

/** What the preview adds to a page, folded away in a corner. */
export const warningsPanel = (warnings: readonly ShownFault[]): string =>
  warnings.length === 0
    ? ''
    : html`${STYLE}<details class="chronicle-faults" lang="en">
        <summary>Warnings: ${warnings.length}</summary>
        ${warnings.map(faultOf)}
      </details>`.html;
