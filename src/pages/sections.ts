// Sections that several pages have.
import { html } from '../words/html.ts';
import { labelsOf } from '../words/voice.ts';
import { heading, paragraph, section, UNSEARCHED, type Parts } from './layout.ts';
import type { Campaign } from './parts/campaign.ts';
import type { Passage } from './parts/chronicle.ts';
import type { FigureLedger } from './parts/ledgers.ts';
import { recordsOf } from './parts/records.ts';

export function ledgerSection({ voice }: Campaign, ledgers: readonly FigureLedger[]): Parts {
  const labels = labelsOf(voice, 'ledger', ['empty', 'round', 'why', 'change', 'total']);
  return section(voice.say('ledger.heading'), ledgers.length > 0 && { kind: 'ledgers', ledgers, labels }, UNSEARCHED);
}

export const passageParts = (passages: readonly Passage[], level = 3): Parts =>
  passages.map((passage) => [
    heading(level, html`${passage.heading}${passage.rule}`),
    passage.paragraphs.map((text) => paragraph(text)),
  ]);

export function recordList(campaign: Campaign): Parts {
  const records = recordsOf(campaign).map(
    ({ name, lines }) => html`<div><dt class="kicker">${name}</dt>${lines.map((line) => html`<dd>${line}</dd>`)}</div>`,
  );
  return records.length > 0 && html`<dl class="records">${records}</dl>`;
}
