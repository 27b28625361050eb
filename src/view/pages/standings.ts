import { tableOf } from '../../engine/ranking.ts';
import { say } from '../../model/phrase.ts';
import type { Campaign } from '../campaign.ts';
import { progressOf } from '../chapters.ts';
import { chartsOf } from '../charts/charts.ts';
import { html } from '../html.ts';
import { atlasOf } from '../map/atlas.ts';
import { panelOf } from '../panels.ts';
import { figureName } from '../sentences.ts';
import { leadersOf, standingsOf } from '../standings.ts';
import { frameOf } from './frame.ts';
import { verdictOf } from './overview.ts';

/** Who has won, or else who leads. */
export const leadOf = (campaign: Campaign) =>
  verdictOf(campaign) ?? campaign.voice.html(say('status.leaders', { leaders: leadersOf(campaign) }));

export function standingsPage(campaign: Campaign) {
  const { history, voice, addresses } = campaign;
  const [first, ...tieBreaks] = tableOf(history, history.latest.options).ranking.map(({ key, fewest }) =>
    voice.say('standings.criterion', { figure: figureName(campaign, key), fewest }),
  );
  const order = tieBreaks.length > 0 ? tieBreaks.join(voice.say('standings.then')) : null;
  const cover = {
    title: voice.say('nav.standings'),
    kicker: html`${progressOf(campaign)}`,
    subtitle: leadOf(campaign),
  };
  return {
    kind: 'standings' as const,
    frame: frameOf(campaign, { address: addresses.standings, cover }),
    standings: standingsOf(campaign),
    method: first && voice.say('standings.method', { first, order }),
    panel: panelOf(campaign, { kind: 'standings' }),
    charts: chartsOf(campaign),
    heat: atlasOf(campaign).heat(),
  };
}
