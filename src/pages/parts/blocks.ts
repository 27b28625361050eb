import type { Palette } from '../../map/palette.ts';
import type { Block } from '../../model/block.ts';
import { isRef, type Fact, type Term } from '../../model/phrase.ts';
import { html, trusted, type Html } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';

type Of<Kind extends Block['kind']> = Extract<Block, { kind: Kind }>;

/** What blocks are shown with, on a page or in the browser. */
export interface BlockSetting {
  readonly voice: Voice;
  readonly palette: Palette;
  /** The level of their headings. */
  readonly level: number;
  /** Draws a scene. Without it, scenes are left out. */
  readonly scene?: ((block: Of<'scene'>) => Html) | undefined;
  /** Where a table-side tool runs. Without it, tools are left out. */
  readonly toolAddress?: ((block: Of<'tool'>) => string | undefined) | undefined;
}

export function termsHtml(voice: Voice, terms: readonly Term[], total?: number): Html {
  const line = (label: Html | string, figure: string) => html`<div><dt>${label}</dt><dd>${figure}</dd></div>`;
  const lines = terms.map(({ label, amount }) => line(voice.html(label), voice.signed(amount)));
  return total === undefined
    ? html`<dl class="terms">${lines}</dl>`
    : html`<dl class="terms summed">${lines}${line(voice.say('ledger.total'), voice.number(total))}</dl>`;
}

function table(voice: Voice, { head, rows }: Of<'table'>): Html {
  const numeric = head.map((_, column) => rows.length > 0 && rows.every((row) => typeof row[column] === 'number'));
  const align = (column: number) => numeric[column] && trusted(' class="figure"');
  const heading = (fact: Fact, column: number) =>
    voice.text(fact) === '' ? html`<td></td>` : html`<th scope="col"${align(column)}>${voice.html(fact)}</th>`;
  const cell = (fact: Fact, column: number) => html`<td${align(column)}>${voice.html(fact)}</td>`;
  return html`<div class="scrolls" role="group" tabindex="0" aria-label="${voice.text(head)}"><table>
    <thead><tr>${head.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}

function race({ voice, palette }: BlockSetting, { title, runners, goal }: Of<'race'>): Html {
  const length = Math.max(goal ?? 0, ...runners.map(({ amount }) => amount)) || 1;
  const lane = ({ label, amount }: Term) => {
    const colour = (isRef(label) && palette.get(label.id)?.colour) || 'var(--accent)';
    const share = Math.round((Math.max(0, amount) / length) * 100);
    const figure = goal === undefined ? voice.number(amount) : voice.say('block.towards', { amount, goal });
    return html`<div style="--colour:${colour};--share:${share}%"><dt>${voice.html(label)}</dt><dd>${figure}</dd></div>`;
  };
  return html`<figure><figcaption>${voice.html(title)}</figcaption><dl class="race">${runners.map(lane)}</dl></figure>`;
}

function blockHtml(setting: BlockSetting, block: Block): Html | undefined {
  const { voice, level } = setting;
  switch (block.kind) {
    case 'heading':
      return html`<h${level}><span>${voice.html(block.text)}</span></h${level}>`;
    case 'paragraph':
      return html`<p>${voice.html(block.text)}</p>`;
    case 'list':
      return html`<ul>${block.items.map((item) => html`<li>${voice.html(item)}</li>`)}</ul>`;
    case 'values': {
      const rows = block.rows.map(
        ([label, value]) => html`<div><dt>${voice.html(label)}</dt><dd>${voice.html(value)}</dd></div>`,
      );
      return rows.length > 0 ? html`<dl class="values">${rows}</dl>` : undefined;
    }
    case 'table':
      return table(voice, block);
    case 'sum':
      return html`<figure><figcaption>${voice.html(block.title)}</figcaption>${termsHtml(voice, block.terms, block.total)}</figure>`;
    case 'race':
      return race(setting, block);
    case 'scene':
      return setting.scene?.(block);
    case 'tool': {
      const href = setting.toolAddress?.(block);
      return href === undefined
        ? undefined
        : html`<p><a class="button" href="${href}">${voice.text(block.title)}</a></p>`;
    }
  }
}

/** A briefing, a panel or part of the rules. It belongs inside an element of class `blocks`. */
export const blocksHtml = (setting: BlockSetting, blocks: readonly Block[]): Html =>
  html`${blocks.map((block) => blockHtml(setting, block))}`;
