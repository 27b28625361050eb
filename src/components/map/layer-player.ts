import type { Changes } from '../../map/timeline.ts';

/** One element of a layer, as it is now shown, if it is. */
interface Part {
  readonly changes: Changes;
  markup: string;
  element: Element | undefined;
}

/** Shows a layer as it was in a round, and gives the elements that are new or changed. */
export type LayerPlayer = (round: number) => Element[];

const markupAt = (changes: Changes, round: number): string => changes.findLast(([from]) => from <= round)?.[1] ?? '';

const TITLE = /<title>[^<]*<\/title>/;

/** A place that changes hands changes only its title, and need not be made, styled and laid out again. */
function newTitleOf(before: string, markup: string): string | undefined {
  const title = TITLE.exec(markup)?.[0];
  return title && before.replace(TITLE, () => title) === markup ? title : undefined;
}

/** Starting the parser costs more than a part does, so they are read together. Empty markup has no element. */
function parsed(layer: Element, markups: readonly string[]): (Element | undefined)[] {
  const scratch = layer.cloneNode() as Element;
  scratch.innerHTML = markups.join('');
  const elements = [...scratch.children].values();
  return markups.map((markup) => (markup ? elements.next().value : undefined));
}

/**
 * Takes over those of the page's elements that are what the timeline has for `round`, and gives the parts in the order in
 * which they are to stand. Art stays stacked as the page has it. Lists follow the timeline, so places and rows keep in step.
 */
function adopted(layer: Element, changesByPart: readonly Changes[], round: number): Part[] {
  const isList = layer.matches('[data-layer=places], [data-layer=rows], [data-layer=legend]');
  const drawn = new Map([...layer.children].map((element, rank) => [element.outerHTML, { element, rank }]));
  const markups = changesByPart.map((changes) => markupAt(changes, round));
  const expected = parsed(layer, markups);
  let furthest = -1;
  const parts = changesByPart.map((changes, index) => {
    const key = expected[index]?.outerHTML ?? '';
    const found = drawn.get(key);
    drawn.delete(key);
    if (!found || (isList && found.rank < furthest)) return { changes, markup: '', element: undefined, rank: furthest };
    furthest = Math.max(furthest, found.rank);
    return { changes, markup: markups[index] ?? '', ...found };
  });
  return parts.sort((one, other) => one.rank - other.rank);
}

function change(part: Part, fresh: Element | undefined): void {
  const title = fresh instanceof SVGTitleElement && part.element?.querySelector('title')?.firstChild;
  if (title) return void (title.nodeValue = fresh.textContent);
  part.element?.remove();
  part.element = fresh;
}

function insertMissing(layer: Element, parts: readonly Part[]): void {
  let previous: Element | undefined;
  for (const { element } of parts) {
    if (element && element.parentNode !== layer)
      layer.insertBefore(element, previous ? previous.nextSibling : layer.firstChild);
    previous = element ?? previous;
  }
}

/** Takes over a layer that the page drew for `drawnRound`, touching only the parts that differ. */
export function layerPlayerOf(layer: Element, changesByPart: readonly Changes[], drawnRound: number): LayerPlayer {
  const parts = adopted(layer, changesByPart, drawnRound);
  const kept = new Set(parts.map(({ element }) => element));
  const strays = [...layer.children].filter((element) => !kept.has(element));
  return (round) => {
    for (const stray of strays.splice(0)) stray.remove();
    const changed = parts.filter(({ changes, markup }) => markupAt(changes, round) !== markup);
    if (changed.length === 0) return [];
    const news = changed.map((part) => {
      const before = part.markup;
      part.markup = markupAt(part.changes, round);
      return newTitleOf(before, part.markup) ?? part.markup;
    });
    const fresh = parsed(layer, news);
    changed.forEach((part, index) => change(part, fresh[index]));
    insertMissing(layer, parts);
    return changed.flatMap(({ element }) => element ?? []);
  };
}
