import { tableOf, type Ranked } from '../../engine/ranking.ts';
import type { Units } from '../../kit/units/units.ts';
import { onceEach } from '../../model/once.ts';
import { factionRef, sideRef, type Ref } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import type { Campaign } from '../parts/campaign.ts';
import { indexOf } from '../parts/event-index.ts';
import { figureName } from '../parts/sentences.ts';
import { figureOf } from '../parts/standings.ts';
import { rankingOf } from '../parts/tables.ts';
import { csvOf, rowsOf, type Cell } from './csv.ts';
import { gameRows } from './games.ts';
import { rosterRows } from './rosters.ts';

/** A CSV file of the site. */
export interface Download {
  readonly address: string;
  readonly label: string;
  readonly content: () => string;
}

/** Those with a rank from first to last, and then the rest. */
function tableRows(
  campaign: Campaign,
  all: readonly Ref[],
  ranked: ReadonlyMap<string, Pick<Ranked, 'rank'>>,
): Cell[][] {
  const { history, voice } = campaign;
  const { columns, ranking } = tableOf(history, history.latest.options);
  const rankOf = ({ id }: Ref) => ranked.get(id)?.rank;
  const inOrder = all.toSorted((a, b) => (rankOf(a) ?? Number.MAX_VALUE) - (rankOf(b) ?? Number.MAX_VALUE));
  return rowsOf(inOrder, [
    { heading: voice.say('standings.rank'), cell: rankOf },
    { heading: voice.say(`standings.${all[0]?.ref ?? 'faction'}s`), cell: (who) => voice.text(who) },
    ...Array.from(new Set([...ranking.map(({ key }) => key), ...columns]), (key) => ({
      heading: voice.text(figureName(campaign, key)),
      cell: (who: Ref) => figureOf(history.latest, who, key),
    })),
  ]);
}

export const downloadsOf = onceEach((campaign: Campaign): Download[] => {
  const { history, voice, addresses } = campaign;
  const download = (name: string, rows: () => Cell[][], label = voice.say(`download.${name}`)): Download => ({
    address: addresses.file(`${encodeURIComponent(name)}.csv`),
    label,
    content: () => csvOf(rows()),
  });
  const games = indexOf(campaign).battles.filter(({ outcome }) => outcome);
  const units = Object.values((history.latest.state as Units['shown']).units ?? {});
  const ranked = rankingOf(campaign, history.latest);
  const [factions, sides] = [Object.keys(history.latest.state.factions), [...history.sides.keys()]];
  return [
    games.length > 0 && download('games', () => gameRows(campaign, games)),
    download('standings', () => tableRows(campaign, factions.map(factionRef), ranked.factions)),
    sides.length > 0 && download('sides', () => tableRows(campaign, sides.map(sideRef), ranked.sides)),
    units.length > 0 && download('rosters', () => rosterRows(campaign, units)),
  ].filter((each) => each !== false);
});

export const downloadLinks = (campaign: Campaign): Html =>
  html`<p class="note downloads" data-pagefind-ignore>${campaign.voice.say('download.heading')}${downloadsOf(
    campaign,
  ).map(({ address, label }, index) => html`${index > 0 && ' ·'} <a href="${address}" download>${label}</a>`)}</p>`;
