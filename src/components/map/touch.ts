// What a map answers at once: a tap on a place or on the legend. Zooming and the slider load when the page is first touched.

import { hiddenMoment, showCard } from './card.ts';

/** Fades all but the holder that was picked, in those rounds in which it is on the map. */
function highlight(map: HTMLElement): void {
  const holder = map.dataset['highlight'];
  if (holder === undefined) return;
  for (const button of map.querySelectorAll<HTMLElement>('[data-holder]'))
    button.setAttribute('aria-pressed', String(button.dataset['holder'] === holder));
  const hidden = hiddenMoment(map);
  const parts = [...map.querySelectorAll<SVGElement>('[data-of]')];
  const isOwn = (part: SVGElement) => part.dataset['of']?.split(' ').includes(holder);
  const isPresent = parts.some((part) => isOwn(part) && !part.closest(hidden));
  for (const part of parts) part.toggleAttribute('data-dim', isPresent && !isOwn(part));
}

function answer(map: HTMLElement, event: Event): void {
  const target = event.target as Element;
  const button = target.closest<HTMLElement>('[data-holder]');
  if (button) {
    map.dataset['highlight'] = button.getAttribute('aria-pressed') === 'true' ? '' : button.dataset['holder'];
    highlight(map);
  }
  if ('picking' in map.dataset || !target.closest('.map-view, [data-close]')) return;
  const place = target.closest('[data-place]') ?? undefined;
  // A second tap, or one with a key held down, follows the link.
  const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
  if (ctrlKey || metaKey || shiftKey || place?.hasAttribute('data-chosen')) return;
  if (showCard(map, place)) event.preventDefault();
}

/** Laying out a long table takes most of the time of opening it, so it is done beforehand, at the width it will have. */
function layOutTable(map: HTMLElement): void {
  const details = map.querySelector('details');
  if (!details) return;
  details.style.width = '100%';
  details.querySelector('table')?.getBoundingClientRect();
  details.style.width = '';
}

for (const map of document.querySelectorAll<HTMLElement>('figure.map')) {
  let zooming: Promise<(how: string) => void> | undefined;
  let sliding: Promise<((event: Event) => void) | undefined> | undefined;
  const zoom = () => (zooming ??= import('./zoom.ts').then(({ zoomOf }) => zoomOf(map)));
  function drawn(): void {
    showCard(map, undefined);
    highlight(map);
  }
  /** If its request fails, the next touch asks again. */
  const slider = () =>
    (sliding ??= import('./slider.ts').then(({ sliderOf }) => sliderOf(map, drawn)).catch(() => (sliding = undefined)));

  function handle(event: Event): void {
    const target = event.target as HTMLElement;
    if (target.closest('.map-slider')) void slider().then((slide) => slide?.(event));
    if (event.type === 'input' && target.closest('.map-moment')) drawn();
    if (event.type !== 'click') return;
    const how = target.closest<HTMLElement>('[data-zoom]')?.dataset['zoom'];
    if (how) void zoom().then((change) => change(how));
    answer(map, event);
  }
  for (const type of ['click', 'input', 'pointerover', 'focusin']) map.addEventListener(type, handle);
  map.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !('picking' in map.dataset)) showCard(map, undefined);
    if ((event.key === 'Enter' || event.key === ' ') && (event.target as Element).matches('g[data-place]'))
      answer(map, event);
  });
  const range = map.querySelector<HTMLInputElement>('.map-slider input');
  const left = (history.state as { mapRound?: number } | null)?.mapRound;
  if (range && left !== undefined && left < Number(range.max)) {
    range.valueAsNumber = left;
    void slider();
  }
  if ('requestIdleCallback' in window) requestIdleCallback(() => layOutTable(map));
  // A pinch needs its code before it starts, and the slider's first move should not wait for the network.
  function prepare(): void {
    void zoom();
    if (map.dataset['timeline']) void slider();
  }
  addEventListener('touchstart', prepare, { once: true, passive: true });
  map.addEventListener('pointerover', () => void zoom(), { once: true });
}
