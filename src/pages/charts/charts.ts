import { trackName } from '../../model/entities.ts';
import { html, trusted, type Html } from '../../words/html.ts';
import type { Campaign } from '../parts/campaign.ts';
import { linePlot, stackedPlot } from './plot.ts';
import { territorySeries, trackSeries, type Series } from './series.ts';

const MOST_TRACKS = 3;

/** What `Chart.astro` shows. */
export interface ChartView {
  readonly title: string;
  readonly svg: Html;
  /** The same figures in a table, and what opens it. */
  readonly table: Html;
  readonly summary: string;
}

function tableOf({ voice }: Campaign, names: readonly string[], series: readonly Series[]): Html {
  const rounds = names.slice(0, series[0]?.values.length);
  const row = ({ name, values }: Series): Html =>
    html`<tr><th scope="row">${name}</th>${values.map((value) => html`<td>${value === undefined ? '' : voice.number(value)}</td>`)}</tr>`;
  return html`<thead><tr><th scope="col">${voice.say('map.round')}</th>${rounds.map((round) => html`<th scope="col">${round}</th>`)}</tr></thead><tbody>${series.map(row)}</tbody>`;
}

/** Charts of score and territory by round. There is none of a figure that has yet to change. */
export function chartsOf(campaign: Campaign): ChartView[] {
  const { voice, history } = campaign;
  const rounds = history.rounds.map(({ number }) => (number === 0 ? voice.say('chart.start') : String(number)));
  const chart = (title: string, series: readonly Series[], plot = linePlot): ChartView[] =>
    series.length === 0
      ? []
      : [
          {
            title,
            svg: trusted(plot(voice, title, series, rounds)),
            table: tableOf(campaign, rounds, series),
            summary: voice.say('chart.table'),
          },
        ];
  const tracks = (kind: 'faction' | 'side', message: string): ChartView[] =>
    history.tracks
      .flatMap((track) =>
        chart(voice.say(message, { figure: trackName(track) }), trackSeries(campaign, kind, track.id)),
      )
      .slice(0, kind === 'side' ? 1 : MOST_TRACKS);
  return [
    ...tracks('side', 'chart.sides'),
    ...tracks('faction', 'chart.track'),
    ...chart(voice.say('chart.territory'), territorySeries(campaign), stackedPlot),
  ];
}
