// What a map answers at once: a tap on a place or on the legend. Zooming and the slider load when the page is first touched.

function showCard(map: HTMLElement, place: Element | undefined): boolean {
  const card = map.querySelector<HTMLElement>('.map-card');
  // Places and rows stand in the same order.
  const row = place && map.querySelector('tbody')?.children[[...map.querySelectorAll('[data-place]')].indexOf(place)];
  if (!card) return false;
  map.querySelector('[data-chosen]')?.removeAttribute('data-chosen');
  card.hidden = !row;
  if (!row || !place) return false;
  place.setAttribute('data-chosen', '');
  const [name, ...facts] = row.children;
  const href = place.getAttribute('href');
  const heading = Object.assign(document.createElement(href ? 'a' : 'b'), { href, textContent: name?.textContent });
  const lines = facts.map(({ innerHTML }) => Object.assign(document.createElement('p'), { innerHTML }));
  card.firstElementChild?.replaceChildren(heading, ...lines.filter(({ textContent }) => textContent !== '—'));
  // The card keeps to the half of the map that the place is not in.
  const middleOf = (element: Element | null): number => {
    const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
    return top + bottom;
  };
  card.toggleAttribute('data-top', middleOf(place) > middleOf(card.parentElement));
  return true;
}

function highlight(map: HTMLElement): void {
  const holder = map.dataset['highlight'];
  if (holder === undefined) return;
  for (const button of map.querySelectorAll<HTMLElement>('[data-holder]'))
    button.ariaPressed = String(button.dataset['holder'] === holder);
  for (const part of map.querySelectorAll<SVGElement>('[data-of]'))
    part.toggleAttribute('data-dim', holder !== '' && !part.dataset['of']?.split(' ').includes(holder));
}

function answer(map: HTMLElement, event: Event): void {
  const target = event.target as Element;
  const button = target.closest<HTMLElement>('[data-holder]');
  if (button) {
    map.dataset['highlight'] = button.ariaPressed === 'true' ? '' : button.dataset['holder'];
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
  let sliding: Promise<(event: Event) => void> | undefined;
  const zoom = () => (zooming ??= import('./zoom.ts').then(({ zoomOf }) => zoomOf(map)));
  function drawn(): void {
    showCard(map, undefined);
    highlight(map);
  }
  const slider = () => (sliding ??= import('./slider.ts').then(({ sliderOf }) => sliderOf(map, drawn)));

  function handle(event: Event): void {
    const target = event.target as HTMLElement;
    if (target.closest('.map-slider')) void slider().then((slide) => slide(event));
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
  if ('requestIdleCallback' in window) requestIdleCallback(() => layOutTable(map));
  // A pinch needs its code before it starts, and the slider's first move should not wait for the network.
  function prepare(): void {
    void zoom();
    if (map.dataset['film']) void slider();
  }
  addEventListener('touchstart', prepare, { once: true, passive: true });
  map.addEventListener('pointerover', () => void zoom(), { once: true });
}

export {};
