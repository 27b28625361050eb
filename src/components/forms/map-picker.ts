import type { Option } from '../../model/prompt.ts';
import { placeOf } from './step-markup.ts';

/** Lets a step's places be picked on the page's map. */
export class MapPicker {
  readonly #frame: HTMLElement | null;
  readonly #places = new Map<string, Element>();
  #replies = new Map<string, string>();
  #marked: Element[] = [];
  onPick: (reply: string) => void = () => undefined;

  constructor(frame: HTMLElement | null) {
    this.#frame = frame;
    frame?.querySelector('.map')?.setAttribute('data-picking', '');
    for (const place of frame?.querySelectorAll('[data-place]') ?? [])
      this.#places.set(place.getAttribute('data-place') ?? '', place);
    frame?.addEventListener('click', (event) => {
      const place = (event.target as Element).closest('[data-place]')?.getAttribute('data-place');
      if (!place) return;
      event.preventDefault();
      const reply = this.#replies.get(place);
      if (reply !== undefined) this.onPick(reply);
    });
  }

  /** Marks the places among `options` as tappable, and those in `chosen` as taken. Gives whether there is any to tap. */
  offer(options: readonly Option[], chosen: readonly string[]): boolean {
    for (const place of this.#marked) for (const mark of ['data-tappable', 'data-chosen']) place.removeAttribute(mark);
    this.#replies = new Map(
      options
        .map((option) => [option.place ?? placeOf(option) ?? '', option.value] as const)
        .filter(([place]) => this.#places.has(place)),
    );
    const mark = (ids: Iterable<string>, attribute: string) =>
      Array.from(ids, (id) => this.#places.get(id))
        .filter((place) => place !== undefined)
        .map((place) => (place.setAttribute(attribute, ''), place));
    // Marking every place would tell nothing, and hide who holds them.
    const tappable = this.#replies.size < this.#places.size ? this.#replies.keys() : [];
    this.#marked = [...mark(tappable, 'data-tappable'), ...mark(chosen, 'data-chosen')];
    return this.#replies.size > 0;
  }

  /** Has the browser lay the map out while it is put away, by asking where it is. */
  layOut(): void {
    this.#frame?.querySelector('.map-drawing')?.getBoundingClientRect();
  }

  show(isShown: boolean): void {
    if (this.#frame) this.#frame.hidden = !isShown;
  }
}
