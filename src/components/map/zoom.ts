import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';

const STEP = 1.7;
/** The closest view, in pixels to a unit of the map. */
const CLOSEST = 3.5;

/**
 * The page keeps the wheel and a single finger, until the reader has zoomed in. The moves that the map takes are then
 * cancelled: to change `touch-action` instead would have every element of the drawing styled again.
 */
function isForTheMap(view: HTMLElement, event: Event): boolean {
  if (event instanceof WheelEvent) return event.ctrlKey;
  const zoomed = zoomTransform(view).k > 1;
  if (event instanceof MouseEvent) return zoomed && event.type === 'mousedown' && event.button === 0;
  return zoomed || (event as TouchEvent).touches.length > 1;
}

/** Laying out a long table takes most of the time of opening it, so it is done beforehand, at the width it will have. */
function layOutTable(map: HTMLElement): void {
  const details = map.querySelector('details');
  if (!details) return;
  details.style.width = '100%';
  details.querySelector('table')?.getBoundingClientRect();
  details.style.width = '';
}

/** Lets a map be pinched and dragged, and gives what its buttons do: `in`, `out` or `whole`. */
export function zoomOf(map: HTMLElement): (how: string) => void {
  const view = map.querySelector<HTMLElement>('.map-view');
  const drawing = view?.querySelector('svg');
  if (!view || !drawing) return () => undefined;
  // This runs at the page's first touch, which is as soon as anyone could want the table.
  if ('requestIdleCallback' in window) requestIdleCallback(() => layOutTable(map));
  const closest = Math.max(STEP, (CLOSEST * drawing.viewBox.baseVal.width) / (drawing.clientWidth || 360));
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([1, closest])
    .clickDistance(5)
    .filter((event: Event) => isForTheMap(view, event))
    .constrain(({ x, y, k }) => {
      const inside = (shift: number, size: number): number => Math.min(0, Math.max(shift, size * (1 - k)));
      return zoomIdentity.translate(inside(x, view.clientWidth), inside(y, view.clientHeight)).scale(k);
    })
    .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      // The drawing is centred in its view, and is scaled from its own corner.
      const margin = (view.clientWidth - drawing.clientWidth) / 2;
      drawing.style.transform = `translate(${x + margin * (k - 1)}px,${y}px) scale(${k})`;
    });
  const selection = select(view).call(behaviour).on('dblclick.zoom', null);
  return (how) => {
    if (how === 'whole') behaviour.transform(selection, zoomIdentity);
    else behaviour.scaleBy(selection, how === 'in' ? STEP : 1 / STEP);
  };
}
