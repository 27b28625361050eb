import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX, line, stack } from 'd3-shape';
import { clipped } from '../../map/lettering.ts';
import { short, tag, text } from '../../map/svg.ts';
import { sum } from '../../model/figures.ts';
import { escapeHtml } from '../../words/html.ts';
import type { Voice } from '../../words/voice.ts';
import { lastOf, type Series } from './series.ts';

// A plot has a fixed height and takes any width: lines stretch, while lettering is placed in percent and keeps its size.
const TOP = 10;
const FOOT = 26;
const LABEL_HEIGHT = 17;
/** With more series than this, only the leaders are named and coloured. */
const MOST_NAMED = 12;
const LEADERS = 8;
const GREY = '#8a8f98';

interface End {
  readonly series: Series;
  readonly y: number;
}

const split = (series: readonly Series[]): [readonly Series[], readonly Series[]] =>
  series.length > MOST_NAMED ? [series.slice(0, LEADERS), series.slice(LEADERS)] : [series, []];

/** `rounds` has the name of each round that is charted. */
function axes(voice: Voice, rounds: readonly string[], named: number, figures: readonly number[]) {
  const bottom = Math.max(220, named * LABEL_HEIGHT + 50);
  const [least, most] = figures.reduce(
    ([low, high], figure) => [Math.min(low, figure), Math.max(high, figure)],
    [0, 1],
  );
  const x = scaleLinear([0, rounds.length - 1], [0, 100]);
  const y = scaleLinear([least, most], [bottom, TOP]).nice(5);
  const grid = y
    .ticks(5)
    .filter(Number.isInteger)
    .map(
      (figure) =>
        tag('line', { x2: '100%', y1: y(figure), y2: y(figure), class: figure === 0 ? 'zero' : 'grid' }) +
        text(voice.number(figure), { x: -7, y: y(figure) + 4, 'text-anchor': 'end' }),
    );
  const ticks = x
    .ticks(Math.min(rounds.length - 1, 6))
    .filter(Number.isInteger)
    .map((round) =>
      text(rounds[round] ?? '', {
        x: `${short(x(round))}%`,
        y: bottom + 19,
        'text-anchor': round === 0 ? 'end' : 'middle',
        dx: round === 0 && 8,
      }),
    );
  return { x, y, bottom, markup: tag('g', { class: 'axes' }, [...grid, ...ticks].join('')) };
}

/** Names at the right, each as near its line's end as the others allow. */
function labels(voice: Voice, ends: readonly End[], bottom: number): string {
  const sorted = ends.toSorted((a, b) => a.y - b.y);
  let above = -Infinity;
  const pushed = sorted.map(({ y }) => (above = Math.max(y, above + LABEL_HEIGHT)));
  const parts = sorted.map(({ series, y }, index) => {
    const at = Math.min(pushed[index] ?? y, bottom - (sorted.length - 1 - index) * LABEL_HEIGHT);
    const figure = voice.number(lastOf(series));
    return (
      tag('path', { d: `M0 ${short(y)}h3L13 ${short(at)}`, stroke: series.colour, fill: 'none' }) +
      tag('circle', { cx: 16, cy: at, r: 4, fill: series.colour }) +
      tag(
        'text',
        { x: 24, y: at + 4 },
        `<tspan>${escapeHtml(figure)}</tspan> ${escapeHtml(clipped(series.name, 9.6 - figure.length * 0.55))}`,
      )
    );
  });
  return tag('svg', { x: '100%', class: 'names' }, parts.join(''));
}

function whole(title: string, { bottom, markup }: ReturnType<typeof axes>, paths: string, names: string): string {
  const height = bottom + FOOT;
  const plot = tag('svg', { viewBox: `0 0 100 ${height}`, preserveAspectRatio: 'none', class: 'plot' }, paths);
  return tag('svg', { width: '100%', height, role: 'img', 'aria-label': title }, markup + plot + names);
}

export function linePlot(voice: Voice, title: string, series: readonly Series[], names: readonly string[]): string {
  const [named, rest] = split(series);
  const figures = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  const frame = axes(voice, names.slice(0, series[0]?.values.length), named.length, figures);
  const trace = line<number | undefined>(
    (_, round) => frame.x(round),
    (value) => frame.y(value ?? 0),
  )
    .defined((value) => value !== undefined)
    .digits(1);
  const pathOf = ({ values }: Series): string => trace(values) ?? '';
  const crowd = rest.length > 0 ? tag('path', { d: rest.map(pathOf).join(''), class: 'crowd' }) : '';
  const lines = named
    .toReversed()
    .map(
      (each) =>
        tag('path', { d: pathOf(each), class: 'casing' }) +
        tag('path', { d: pathOf(each), stroke: each.colour, class: 'line' }),
    );
  const ends = named.map((each) => ({ series: each, y: frame.y(lastOf(each)) }));
  return whole(title, frame, crowd + lines.join(''), labels(voice, ends, frame.bottom));
}

/** Shares of a whole, piled up with the leader on top. */
export function stackedPlot(voice: Voice, title: string, series: readonly Series[], names: readonly string[]): string {
  const [named, rest] = split(series);
  const rounds = series[0]?.values.map((_, round) => round) ?? [];
  const values = rounds.map((round) => sum(rest.map((each) => each.values[round] ?? 0)));
  const others = { id: '', name: voice.say('chart.others'), colour: GREY, values };
  const bands = stack<number, Series>()
    .keys([...named, ...(rest.length > 0 ? [others] : [])].reverse())
    .value((round, each) => each.values[round] ?? 0)(rounds);
  const frame = axes(voice, names.slice(0, rounds.length), bands.length, bands.at(-1)?.map(([, top]) => top) ?? []);
  const trace = area<{ 0: number; 1: number }>(
    (_, round) => frame.x(round),
    (span) => frame.y(span[0]),
    (span) => frame.y(span[1]),
  )
    .curve(curveMonotoneX)
    .digits(1);
  const paths = bands.map((band) => tag('path', { d: trace(band) ?? '', fill: band.key.colour, class: 'band' }));
  const ends = bands.toReversed().map((band) => {
    const [low = 0, high = 0] = band.at(-1) ?? [];
    return { series: band.key, y: frame.y((low + high) / 2) };
  });
  return whole(title, frame, paths.join(''), labels(voice, ends, frame.bottom));
}
