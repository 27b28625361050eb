import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { within, type Bounds } from '../../../map/geometry.ts';
import type { Point } from '../../../model/scene.ts';

const STEP = 1.7;
const CLOSEST = 12;

/** The window onto the drawing. Two fingers always move it, and so does one while `isFree`. */
export class Viewport {
  readonly #view: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent([0.5, CLOSEST]).clickDistance(5);
  #frame: Bounds = { x: 0, y: 0, width: 1, height: 1 };

  constructor(view: HTMLElement, isFree: () => boolean) {
    this.#view = view;
    this.#zoom
      .filter((event: Event) =>
        event instanceof WheelEvent
          ? event.ctrlKey
          : isFree() || ('touches' in event && (event as TouchEvent).touches.length > 1),
      )
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.#sheet.style.transform = `translate(${x}px,${y}px) scale(${k})`;
      });
    select(view).call(this.#zoom).on('dblclick.zoom', null);
  }

  get #sheet(): HTMLElement {
    return this.#view.firstElementChild as HTMLElement;
  }

  /** The part of the scene that the drawing shows. */
  set frame(frame: Bounds) {
    this.#frame = frame;
  }

  /** Where the scene's origin stands in a box that it is centred in, and the pixels to a unit. */
  #fitIn({ x, y, width, height }: Bounds): Point & { scale: number } {
    const frame = this.#frame;
    const scale = Math.min(width / frame.width, height / frame.height);
    const origin = (middle: number, start: number, length: number) => middle - (start + length / 2) * scale;
    return { scale, x: origin(x + width / 2, frame.x, frame.width), y: origin(y + height / 2, frame.y, frame.height) };
  }

  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { x, y, scale } = this.#fitIn(this.#sheet.getBoundingClientRect());
    return { x: (clientX - x) / scale, y: (clientY - y) / scale };
  }

  #pixelOf(point: Point, box: Bounds): Point {
    const { x, y, scale } = this.#fitIn(box);
    return { x: x + point.x * scale, y: y + point.y * scale };
  }

  /** Brings a point of the scene into sight. */
  reveal(point: Point): void {
    if (within(this.#view.getBoundingClientRect(), this.#pixelOf(point, this.#sheet.getBoundingClientRect()))) return;
    const { x, y } = this.#pixelOf(point, {
      x: 0,
      y: 0,
      width: this.#view.clientWidth,
      height: this.#view.clientHeight,
    });
    this.#zoom.translateTo(select(this.#view), x, y);
  }

  /** `in`, `out` or `whole`. */
  zoom(how: string): void {
    if (how === 'whole') this.#zoom.transform(select(this.#view), zoomIdentity);
    else this.#zoom.scaleBy(select(this.#view), how === 'in' ? STEP : 1 / STEP);
  }
}
