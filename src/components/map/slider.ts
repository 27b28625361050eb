import { select } from 'd3-selection';
import type { Film, Track } from '../../view/map/film.ts';

/** A whole campaign plays in about this many milliseconds, within these limits for one round. */
const PLAYING = { whole: 14_000, least: 250, most: 1300 };
const FADE = 260;

/** An empty text node keeps the place of a part that is not shown. */
interface Part {
  readonly track: Track;
  markup: string;
  node: ChildNode;
}

/** Gives the function that shows one layer as it was in a round, touching only the parts that differ. */
function projectorOf(layer: Element, tracks: readonly Track[]): (round: number) => void {
  const parts = tracks.map((track): Part => ({ track, markup: '', node: document.createTextNode('') }));
  const scratch = layer.cloneNode() as Element;
  const moving =
    !matchMedia('(prefers-reduced-motion: reduce)').matches &&
    layer.matches('[data-layer=arrows], [data-layer=captures]');
  let first = true;
  return (round) => {
    if (first) layer.replaceChildren(...parts.map(({ node }) => node));
    const changed = parts.filter((part) => {
      const before = part.markup;
      part.markup = part.track.findLast(([from]) => from <= round)?.[1] ?? '';
      return part.markup !== before;
    });
    // Starting the parser costs more than a part does, and each part is one element.
    scratch.innerHTML = changed.map(({ markup }) => markup).join('');
    for (const part of changed) {
      const element = part.markup ? scratch.firstElementChild : null;
      const node = element ?? document.createTextNode('');
      part.node.replaceWith(node);
      part.node = node;
      if (moving && !first) element?.animate({ opacity: 0, offset: 0 }, FADE);
    }
    first = false;
  };
}

/** Fetches the campaign's film, and gives what answers the slider's events. `drawn` is called after each change. */
export async function sliderOf(map: HTMLElement, drawn: () => void): Promise<(event: Event) => void> {
  const { stills, layers } = (await (await fetch(map.dataset['film'] ?? '')).json()) as Film;
  const figure = select(map);
  const range = figure.select<HTMLInputElement>('[type=range]');
  const legend = figure.select<HTMLElement>('.map-legend');
  const projectors = layers.flatMap(([name, tracks]) => {
    const layer = map.querySelector(`[data-layer=${name}]`);
    return layer ? [projectorOf(layer, tracks)] : [];
  });
  const current = (): number => Number(range.property('value'));
  const last = stills.length - 1;
  let timer: number | undefined;

  function show(round: number): void {
    const still = stills[round];
    if (!still) return;
    // The legend never shrinks, so the page below stays still.
    legend.style('min-height', `${legend.node()?.offsetHeight}px`);
    for (const project of projectors) project(round);
    range.property('value', round).attr('aria-valuetext', still.caption);
    figure.select('.map-still').attr('href', still.href).text(still.caption);
    figure.select('.map-drawing').attr('viewBox', still.viewBox);
    drawn();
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

  return ({ type, target }) => {
    if (type === 'click' && (target as Element).closest('[data-play]')) play(timer === undefined);
    if (type !== 'input') return;
    play(false);
    show(current());
  };
}
