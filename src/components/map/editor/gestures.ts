// Fingers, the mouse and the arrow keys on the drawing.
import type { Stop } from '../../../map/editor/board.ts';
import type { Brush, MapEditor } from '../../../map/editor/map-editor.ts';
import { along, bearing, between, distance, shifted } from '../../../map/geometry.ts';
import type { Point } from '../../../model/scene.ts';
import { Viewport } from './viewport.ts';

/** These act once for each tap, where the others go on while the pointer is dragged. */
const TAPPED = ['select', 'place', 'outline', 'link'];
/** A drag is sampled this often, in units of the map, so that a quick one misses no hex. */
const STRIDE = 6;
/** In pixels: a press that strays no further is a tap. */
const SLOP = 8;
const DOUBLE_TAP_MS = 500;
/** The steps in which the arrow keys cross the drawing. */
const STEPS_ACROSS = 30;
const TURNS = new Map([
  ['ArrowRight', 0],
  ['ArrowDown', 0.25],
  ['ArrowLeft', 0.5],
  ['ArrowUp', 0.75],
]);

interface Page {
  readonly editor: MapEditor;
  brush(): Brush;
  /** Shows the drawing alone, which is quick enough for each step of a drag. */
  redraw(): void;
  show(): void;
}

const pixelsBetween = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Straight ahead counts for more than near. */
function nextStop(stops: readonly Stop[], from: Point, angle: number): Stop | undefined {
  const ahead = ({ at }: Stop) => (distance(from, at) < 1 ? 0 : Math.cos(bearing(from, at) - angle));
  const cost = (stop: Stop) => distance(from, stop.at) / ahead(stop) ** 2;
  return stops.filter((stop) => ahead(stop) > 0.3).sort((a, b) => cost(a) - cost(b))[0];
}

export class Gestures {
  readonly viewport: Viewport;
  /** Where the arrow keys have got to, or a place is being dragged to. */
  cursor: Stop | undefined;
  readonly #page: Page;
  #press: { event: PointerEvent; last: Point } | undefined;
  #lastTap: PointerEvent | undefined;

  constructor(view: HTMLElement, page: Page) {
    this.#page = page;
    this.viewport = new Viewport(view, () => TAPPED.includes(page.brush().tool));
    view.onpointerdown = (event) => {
      // A field that is being typed in belongs to the place that is selected now.
      view.focus({ preventScroll: true });
      if (!event.isPrimary) this.#cancel();
      else if (event.button === 0) this.#begin(event);
      view.setPointerCapture(event.pointerId);
    };
    view.onpointermove = (event) => this.#drag(event);
    view.onpointerup = (event) => this.#end(event);
    view.onpointercancel = () => this.#cancel();
    view.onkeydown = (event) => this.#key(event);
  }

  #begin(event: PointerEvent): void {
    const [{ editor }, last] = [this.#page, this.viewport.pointAt(event)];
    const brush = this.#page.brush();
    [this.#press, this.cursor] = [{ event, last }, undefined];
    if (brush.tool !== 'move' && !TAPPED.includes(brush.tool)) editor.stroke(brush, [last], event);
    this.#page.redraw();
  }

  #drag(event: PointerEvent): void {
    const [press, { editor }, brush] = [this.#press, this.#page, this.#page.brush()];
    if (!press || TAPPED.includes(brush.tool)) return;
    const to = this.viewport.pointAt(event);
    if (brush.tool === 'move') {
      if (!this.cursor && pixelsBetween(press.event, event) < SLOP) return;
      if (!this.cursor) editor.selected = editor.boardOf()?.placeAt(press.last);
      this.cursor = { at: to, label: '' };
    } else {
      const count = Math.floor(distance(press.last, to) / STRIDE);
      if (count === 0) return;
      editor.stroke(
        brush,
        Array.from({ length: count }, (_, step) => between(press.last, to, (step + 1) / count)),
        press.event,
      );
      press.last = to;
    }
    this.#page.redraw();
  }

  #end(event: PointerEvent): void {
    const [press, last, { editor }, brush] = [this.#press, this.#lastTap, this.#page, this.#page.brush()];
    if (!press) return;
    const isTap = pixelsBetween(press.event, event) < SLOP;
    const isSecond = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS && pixelsBetween(last, event) < SLOP * 2;
    const isWanted = isTap
      ? (brush.tool === 'move' || TAPPED.includes(brush.tool)) && (brush.tool === 'select' || !isSecond)
      : brush.tool === 'move' && editor.selected !== undefined;
    if (isWanted) editor.stroke(brush, [this.viewport.pointAt(event)]);
    [this.#press, this.cursor, this.#lastTap] = [
      undefined,
      undefined,
      isTap && brush.tool !== 'select' ? event : undefined,
    ];
    this.#page.show();
  }

  #cancel(): void {
    if (this.#press) this.#page.editor.steps.cancel(this.#press.event);
    [this.#press, this.cursor] = [undefined, undefined];
    this.#page.show();
  }

  #step(angle: number): Stop {
    const { editor } = this.#page;
    const { frame, regions } = editor.drawing;
    const stops = editor.boardOf()?.stopsFor(this.#page.brush().tool);
    const from = this.cursor?.at ?? regions.find(({ place }) => place && place === editor.selected)?.shape.centre;
    if (!from) return stops?.[0] ?? { at: shifted(frame, frame.width / 2, frame.height / 2), label: '' };
    if (stops) return nextStop(stops, from, angle) ?? this.cursor ?? { at: from, label: '' };
    return { at: along(from, angle, frame.width / STEPS_ACROSS), label: '' };
  }

  #key(event: KeyboardEvent): void {
    const turn = TURNS.get(event.key);
    if (turn !== undefined) {
      this.cursor = this.#step(turn * 2 * Math.PI);
      this.viewport.reveal(this.cursor.at);
      this.#page.redraw();
    } else if (this.cursor && (event.key === 'Enter' || event.key === ' ')) {
      this.#page.editor.stroke(this.#page.brush(), [this.cursor.at]);
      this.#page.show();
    } else return;
    event.preventDefault();
  }
}
