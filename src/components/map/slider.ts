import { select } from 'd3-selection';
import type { Layer } from '../../map/layers.ts';
import type { Timeline } from '../../map/timeline.ts';
import { layerPlayerOf, type LayerPlayer } from './layer-player.ts';

/** A whole campaign plays in about this many milliseconds, within these limits for one round. */
const PLAYING = { whole: 14_000, least: 250, most: 1300 };
const FADE = 260;
const RESTED = 300;
const FADING: readonly Layer[] = ['arrows', 'captures'];

/** Fades the paints: fading `opacity` gives each element a compositor layer, which a large map is slow to sort out. */
function fadeIn(element: Element): void {
  for (const painted of [element, ...element.querySelectorAll('[fill-opacity], [stroke-opacity]')])
    painted.animate({ fillOpacity: 0, strokeOpacity: 0, offset: 0 }, FADE);
}

/** Takes one layer at a time, since the touch that asked for the timeline may be a tap that waits for its answer. */
async function playersOf(map: HTMLElement, { stops, layers }: Timeline): Promise<Map<Layer, LayerPlayer>> {
  const players = new Map<Layer, LayerPlayer>();
  for (const [name, changesByPart] of layers) {
    const layer = map.querySelector(`[data-layer=${name}]`);
    if (!layer || changesByPart.length === 0) continue;
    await new Promise((resolve) => setTimeout(resolve));
    players.set(name, layerPlayerOf(layer, changesByPart, stops.length - 1));
  }
  return players;
}

/** Fetches the campaign's timeline, and gives what answers the slider's events. */
async function sliderOf(map: HTMLElement): Promise<(event: Event) => void> {
  const timeline = (await (await fetch(map.dataset['timeline'] ?? '')).json()) as Timeline;
  const players = await playersOf(map, timeline);
  const figure = select(map);
  const range = figure.select<HTMLInputElement>('[type=range]');
  const drawing = figure.select('.map-drawing');
  const legend = figure.select<HTMLElement>('.map-legend');
  const current = (): number => Number(range.property('value'));
  const last = timeline.stops.length - 1;
  let timer: number | undefined;
  let rowsTimer: number | undefined;

  function showLayer(name: Layer, round: number): void {
    const arrivals = players.get(name)?.(round);
    if (FADING.includes(name) && !matchMedia('(prefers-reduced-motion: reduce)').matches) arrivals?.forEach(fadeIn);
  }

  function showRows(): void {
    rowsTimer = undefined;
    showLayer('rows', current());
  }

  function show(round: number): void {
    const stop = timeline.stops[round];
    if (!stop) return;
    // The legend never shrinks, so the page below stays still.
    legend.style('min-height', `${legend.node()?.offsetHeight}px`);
    range.property('value', round).attr('aria-valuetext', stop.caption);
    for (const name of players.keys()) if (name !== 'rows') showLayer(name, round);
    // Nobody sees the rows of a closed table, so they wait until the slider rests or something is tapped.
    clearTimeout(rowsTimer);
    if (map.querySelector('details[open]')) showRows();
    else rowsTimer = window.setTimeout(showRows, RESTED);
    figure.select('.map-still').attr('href', stop.href).text(stop.caption);
    // Even the same box, written again, has the whole drawing laid out.
    if (drawing.attr('viewBox') !== stop.viewBox) drawing.attr('viewBox', stop.viewBox);
    map.dispatchEvent(new Event('change'));
  }

  function play(playing: boolean): void {
    clearInterval(timer);
    figure.select('[data-play]').attr('aria-pressed', playing);
    if (!playing) return void (timer = undefined);
    const next = (): void => {
      show(current() === last ? 0 : current() + 1);
      if (current() === last) play(false);
    };
    timer = window.setInterval(next, Math.min(Math.max(PLAYING.whole / last, PLAYING.least), PLAYING.most));
    next();
  }

  // A tap may lead to another page, and Back should then find the round that was left.
  addEventListener('click', () => history.replaceState({ mapRound: current() }, ''), { capture: true });
  map.addEventListener('click', () => rowsTimer && showRows(), { capture: true });
  if (current() !== last) show(current());
  return ({ type, target }) => {
    if (type === 'click' && (target as Element).closest('[data-play]')) play(timer === undefined);
    if (type !== 'input') return;
    play(false);
    show(current());
  };
}

for (const map of document.querySelectorAll<HTMLElement>('[data-timeline]')) {
  let sliding: Promise<((event: Event) => void) | undefined> | undefined;
  /** If its request fails, the next touch asks again. */
  const slider = () => (sliding ??= sliderOf(map).catch(() => (sliding = undefined)));
  const controls = map.querySelector('.map-slider');
  for (const type of ['click', 'input', 'pointerover', 'focusin'])
    controls?.addEventListener(type, (event) => void slider().then((slide) => slide?.(event)));
  // The first move should not wait for the network.
  addEventListener('touchstart', () => void slider(), { once: true, passive: true });

  const range = controls?.querySelector('input');
  const left = (history.state as { mapRound?: number } | null)?.mapRound;
  if (range && left !== undefined && left < Number(range.max)) {
    range.valueAsNumber = left;
    void slider();
  }
}
