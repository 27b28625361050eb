import { tableOf } from '../engine/ranking.ts';
import type { Criterion } from '../model/league.ts';
import { say } from '../model/phrase.ts';
import { html } from '../words/html.ts';
import { chartsOf } from './charts/charts.ts';
import { downloadLinks } from './downloads/downloads.ts';
import { frameOf } from './frame.ts';
import { div, mapPart, page, paragraph, section, UNSEARCHED, type Parts } from './layout.ts';
import { titlesSection } from './league/fixtures-page.ts';
import { leagueOf, leagueSheets } from './league/league.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { victoryOf } from './overview.ts';
import type { Page } from './page.ts';
import { panelOf } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { progressOf } from './parts/chapters.ts';
import { figureName } from './parts/sentences.ts';
import { standingsOf } from './parts/standings.ts';
import { leadersOf } from './parts/tables.ts';

/** Who has won, or else who leads. */
export const leaderLine = (campaign: Campaign) =>
  victoryOf(campaign) ?? campaign.voice.html(say('status.leaders', { leaders: leadersOf(campaign) }));

/** What the tables go by. */
function methodNote(campaign: Campaign): Parts {
  const { history, voice } = campaign;
  const inWords = (ranking: readonly Criterion[]) =>
    ranking.map(({ key, fewest }) => voice.say('standings.criterion', { figure: figureName(campaign, key), fewest }));
  const inTurn = (criteria: readonly string[]) => criteria.join(voice.say('standings.then')) || null;
  const [first, ...tieBreaks] = inWords(tableOf(history, history.latest.options).ranking);
  const own = [...leagueOf(campaign).divisions.values()].flatMap(({ name, ranking }) =>
    ranking ? voice.say('standings.own-ranking', { division: name, order: inTurn(inWords(ranking)) }) : [],
  );
  const method = voice.say('standings.method', { first, order: inTurn(tieBreaks) });
  return first !== undefined && paragraph([method, ...own].join(' '), 'note');
}

export function standingsPage(campaign: Campaign): Page {
  const { voice, addresses } = campaign;
  const cover = {
    title: voice.say('nav.standings'),
    kicker: html`${progressOf(campaign)}`,
    subtitle: leaderLine(campaign),
  };
  return page(
    frameOf(campaign, { address: addresses.standings, cover, sheets: ['appendix', ...leagueSheets(campaign)] }),
    div(
      'column broad',
      { kind: 'standings', table: standingsOf(campaign) },
      methodNote(campaign),
      downloadLinks(campaign),
      titlesSection(campaign),
      panelOf(campaign, { kind: 'standings' }),
      section(
        voice.say('standings.charts'),
        chartsOf(campaign).map((chart) => ({ kind: 'chart', chart })),
        UNSEARCHED,
      ),
      section(voice.say('standings.heat'), mapPart(mapsOf(campaign).heat()), UNSEARCHED),
    ),
  );
}
