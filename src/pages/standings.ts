import { tableOf } from '../engine/ranking.ts';
import { say } from '../model/phrase.ts';
import { html } from '../words/html.ts';
import { chartsOf } from './charts/charts.ts';
import { downloadLinks } from './downloads/downloads.ts';
import { frameOf } from './frame.ts';
import { div, mapPart, page, paragraph, section, UNSEARCHED } from './layout.ts';
import { mapsOf } from './maps/campaign-maps.ts';
import { victoryOf } from './overview.ts';
import type { Page } from './page.ts';
import { panelOf } from './panels.ts';
import type { Campaign } from './parts/campaign.ts';
import { progressOf } from './parts/chapters.ts';
import { figureName } from './parts/sentences.ts';
import { leadersOf, standingsOf } from './parts/standings.ts';

/** Who has won, or else who leads. */
export const leaderLine = (campaign: Campaign) =>
  victoryOf(campaign) ?? campaign.voice.html(say('status.leaders', { leaders: leadersOf(campaign) }));

export function standingsPage(campaign: Campaign): Page {
  const { history, voice, addresses } = campaign;
  const [first, ...tieBreaks] = tableOf(history, history.latest.options).ranking.map(({ key, fewest }) =>
    voice.say('standings.criterion', { figure: figureName(campaign, key), fewest }),
  );
  const order = tieBreaks.length > 0 ? tieBreaks.join(voice.say('standings.then')) : null;
  const cover = {
    title: voice.say('nav.standings'),
    kicker: html`${progressOf(campaign)}`,
    subtitle: leaderLine(campaign),
  };
  return page(
    frameOf(campaign, { address: addresses.standings, cover }),
    div(
      'column broad',
      { kind: 'standings', table: standingsOf(campaign) },
      first !== undefined && paragraph(voice.say('standings.method', { first, order }), 'note'),
      downloadLinks(campaign),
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
