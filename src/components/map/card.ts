const GAP = 8;

/** A selector for the parts of the moment, before or after the round, that is not shown. */
export const hiddenMoment = (map: HTMLElement): string =>
  map.querySelector('[value=before]:checked') ? '.after' : '.before';

/** Sets the card at the far edge of what can be seen of the map, or beyond that edge if it would cover the place. */
function keepClear(card: HTMLElement, place: Element): void {
  const stage = (card.parentElement ?? card).getBoundingClientRect();
  const own = place.getBoundingClientRect();
  const [top, bottom] = [Math.max(stage.top, 0), Math.min(stage.bottom, innerHeight)];
  const height = card.offsetHeight + GAP;
  const y =
    own.top + own.bottom > top + bottom && own.top > height
      ? Math.min(top + GAP, own.top - height)
      : Math.max(bottom - height, own.bottom + GAP);
  card.style.top = `${y - stage.top}px`;
}

/** Shows a place's row of the table as a card, or with no place puts the card away. Gives whether it shows. */
export function showCard(map: HTMLElement, place: Element | undefined): boolean {
  const card = map.querySelector<HTMLElement>('.map-card');
  const shown = (selector: string) => [...map.querySelectorAll(`${selector}:not(${hiddenMoment(map)})`)];
  // Places and rows stand in the same order.
  const row = place && shown('tbody tr')[shown('[data-place]').indexOf(place)];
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
  keepClear(card, place);
  return true;
}
