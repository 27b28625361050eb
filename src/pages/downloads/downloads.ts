import { tableOf } from '../../engine/ranking.ts';
import { onceEach } from '../../model/once.ts';
import { type Ref } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from '../parts/campaign.ts';
import { indexOf } from '../parts/event-index.ts';
import { figureName } from '../parts/sentences.ts';
import { figureOf } from '../parts/standings.ts';
import { rankingColumns, tablesOf, type Table } from '../parts/tables.ts';
import { unitsOf } from '../units/register.ts';
import { csvOf, rowsOf, type CsvCell } from './csv.ts';
import { gameRows } from './games.ts';
import { rosterRows } from './rosters.ts';

/** A CSV file of the site. */
export interface Download {
  readonly address: string;
  readonly label: string;
  readonly content: () => string;
}

/** Those with a rank from first to last, and then the rest. */
function tableRows(campaign: Campaign, table: Table): CsvCell[][] {
  const { of, asOf, members, ranked } = table;
  const { history, voice } = campaign;
  const keys = new Set([...rankingColumns(table), ...tableOf(history, asOf.options).columns]);
  return rowsOf(
    [...new Set([...ranked.keys(), ...members])].map((id): Ref => ({ ref: of, id })),
    [
      { heading: voice.say('standings.rank'), cell: ({ id }) => ranked.get(id)?.rank },
      { heading: voice.say(`standings.${of}s`), cell: (who) => voice.text(who) },
      ...Array.from(keys, (key) => ({
        heading: voice.text(figureName(campaign, key)),
        cell: (who: Ref) => figureOf(asOf, who, key),
      })),
    ],
  );
}

export const downloadsOf = onceEach((campaign: Campaign): Download[] => {
  const { voice, addresses } = campaign;
  const download = (name: string, rows: () => CsvCell[][], label = voice.say(`download.${name}`)): Download => ({
    address: addresses.file(`${name}.csv`),
    label,
    content: () => csvOf(rows()),
  });
  const games = indexOf(campaign).battles.filter(({ outcome }) => outcome);
  const units = unitsOf(campaign).all.map(({ shown }) => shown);
  const tables = tablesOf(campaign)
    .filter(({ members }) => members.length > 0)
    .map((table, index) => {
      const rows = () => tableRows(campaign, table);
      if (table.division) return download(`division-${index + 1}`, rows, table.division.name);
      return download(table.of === 'side' ? 'sides' : 'standings', rows);
    });
  return [
    games.length > 0 && download('games', () => gameRows(campaign, games)),
    ...tables,
    units.length > 0 && download('rosters', () => rosterRows(campaign, units)),
  ].filter((each) => each !== false);
});

export const downloadLinks = (campaign: Campaign): Html =>
  html`<p class="note downloads" data-pagefind-ignore>${campaign.voice.say('download.heading')}${downloadsOf(
    campaign,
  ).map(({ address, label }, index) => html`${index > 0 && ' ·'} <a href="${address}" download>${label}</a>`)}</p>`;
