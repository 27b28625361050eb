// What a map answers at once: a tap on a place or on the legend. Zooming loads when the page is first touched.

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

function listenTo(map: HTMLElement): void {
  let zooming: Promise<((how: string) => void) | undefined> | undefined;
  /** If its request fails, the next touch asks again. */
  const zoom = () =>
    (zooming ??= import('./zoom.ts').then(({ zoomOf }) => zoomOf(map)).catch(() => (zooming = undefined)));
  map.addEventListener('click', (event) => {
    const how = (event.target as Element).closest<HTMLElement>('[data-zoom]')?.dataset['zoom'];
    if (how) void zoom().then((change) => change?.(how));
    answer(map, event);
  });
  // Before and After, and the slider, have changed what is drawn.
  map.addEventListener('change', () => {
    showCard(map, undefined);
    highlight(map);
  });
  map.addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !('picking' in map.dataset)) showCard(map, undefined);
    if ((event.key === 'Enter' || event.key === ' ') && (event.target as Element).matches('g[data-place]'))
      answer(map, event);
  });
  // A pinch needs its code before it starts.
  addEventListener('touchstart', () => void zoom());
  map.addEventListener('pointerover', () => void zoom());
}

export const listenToMaps = (): void => document.querySelectorAll<HTMLElement>('figure.map').forEach(listenTo);
