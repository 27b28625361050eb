// The map editor's page. It sends what the reader does to `chronicle dev`, which changes the map and draws it.
import type { Action, EditReply } from '../../../map/editing.ts';
import type { Point } from '../../../model/scene.ts';
import '../drawing.css';
import './editor.css';

/** These act once for each click, where the others go on painting while the pointer is dragged. */
const CLICKED = new Set(['select', 'place', 'outline', 'link']);
/** A drag is sampled this often, in units of the map, so that a quick one misses no hex. */
const STRIDE = 6;

function element<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

const text = element('text', HTMLTextAreaElement);
const drawing = element('drawing', HTMLElement);
const [undoButton, redoButton] = [element('undo', HTMLButtonElement), element('redo', HTMLButtonElement)];
const undone: string[] = [];
const earlier: string[] = [];
const shown = new Map<string, string>();
let current: string | undefined;
let saved: string | undefined;
let selected: string | undefined;
let queue = Promise.resolve();
let waiting = 0;

/** Fills a pane, keeping the brush, the focus and whatever is being typed. */
function fill(id: string, markup: string): void {
  if (shown.get(id) === markup) return;
  shown.set(id, markup);
  const pane = element(id, HTMLElement);
  const { activeElement: active } = document;
  const typing = active instanceof HTMLInputElement && 'typing' in active.dataset ? [active] : [];
  const kept = [...pane.querySelectorAll<HTMLInputElement>('[name=brush]:checked, [id^=paint-]'), ...typing];
  const focused = pane.contains(active) ? active?.id : undefined;
  pane.innerHTML = markup;
  for (const control of kept) document.getElementById(control.id)?.replaceWith(control);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function exchange(action: Action | undefined, from: string | undefined, remember: boolean): Promise<void> {
  const body = JSON.stringify({ text: from, selected, action });
  const response = await fetch('', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  if (!response.ok) throw new Error(await response.text());
  const reply = (await response.json()) as EditReply;
  if (remember && current !== undefined && reply.text !== current) {
    earlier.push(current);
    undone.length = 0;
  }
  if (reply.text !== current) element('copied', HTMLElement).textContent = '';
  if (!('typing' in text.dataset)) text.value = reply.text;
  [current, selected] = [reply.text, reply.selected];
  saved ??= current;
  for (const [id, markup] of Object.entries(reply.panes)) fill(id, markup);
  undoButton.disabled = earlier.length === 0;
  redoButton.disabled = undone.length === 0;
}

/** Each change starts from the one before, so they take turns. */
function inTurn(work: () => Promise<void> | undefined): void {
  document.body.ariaBusy = String(++waiting > 0);
  queue = queue
    .then(work)
    .catch((thrown: unknown) => {
      shown.delete('verdict');
      const gone = 'There is no answer. Is "chronicle dev" still running?';
      element('verdict', HTMLElement).textContent = thrown instanceof TypeError ? gone : (thrown as Error).message;
    })
    .finally(() => (document.body.ariaBusy = String(--waiting > 0)));
}

const send = (action?: Action): void => inTurn(() => exchange(action, current, true));

function travel(from: string[], to: string[]): void {
  inTurn(() => {
    const next = from.pop();
    if (next === undefined || current === undefined) return undefined;
    to.push(current);
    return exchange(undefined, next, false);
  });
}

function pointOf({ clientX, clientY }: PointerEvent): Point | undefined {
  const matrix = drawing.querySelector('svg')?.getScreenCTM();
  const point = matrix ? new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse()) : undefined;
  return point && { x: point.x, y: point.y };
}

/** Paints from a press until its release. The whole stroke is one step to undo. */
function paint(press: PointerEvent): void {
  const brush = document.querySelector<HTMLInputElement>('[name=brush]:checked');
  const start = pointOf(press);
  if (!brush || !start || press.button !== 0 || press.target === drawing) return;
  const value =
    brush.closest('.paint')?.querySelector<HTMLInputElement>('[id^=paint-]')?.value ?? brush.dataset['value'] ?? '';
  const points: Point[] = [];
  let [last, steps] = [start, -1];
  function add(point: Point): void {
    last = point;
    if (points.push(point) > 1) return;
    inTurn(() => {
      if (steps < 0) steps = earlier.length;
      return exchange(
        { do: 'stroke', brush: brush?.value ?? '', value, points: points.splice(0) },
        current,
        earlier.length === steps,
      );
    });
  }
  // A field that is being typed in belongs to the place that is selected now.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  add(start);
  if (CLICKED.has(brush.value)) return;
  drawing.setPointerCapture(press.pointerId);
  drawing.onlostpointercapture = () => (drawing.onpointermove = null);
  drawing.onpointermove = (event) => {
    const [from, to] = [last, pointOf(event) ?? last];
    const count = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
    for (let step = 1; step <= count; step++)
      add({ x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count });
  };
}

function command({ dataset, name, value }: HTMLInputElement | HTMLButtonElement): void {
  if (dataset['do']) send({ do: dataset['do'], key: name, value } as Action);
}

drawing.addEventListener('pointerdown', paint);
undoButton.addEventListener('click', () => travel(earlier, undone));
redoButton.addEventListener('click', () => travel(undone, earlier));
element('copy', HTMLButtonElement).addEventListener('click', () =>
  inTurn(async () => {
    await navigator.clipboard.writeText(text.value);
    saved = current;
    element('copied', HTMLElement).textContent = 'Copied.';
  }),
);
addEventListener('click', ({ target }) => target instanceof HTMLButtonElement && command(target));
addEventListener('input', ({ target }) => {
  const control = target as HTMLInputElement;
  control.dataset['typing'] = '';
  control.closest('.paint')?.querySelector<HTMLInputElement>('[name=brush]')?.click();
  if (control.id === 'zoom') drawing.style.setProperty('--zoom', control.value);
});
addEventListener('change', ({ target }) => {
  const control = target as HTMLInputElement;
  const { value } = control;
  delete control.dataset['typing'];
  if (control.id === 'text') inTurn(() => exchange(undefined, value, true));
  else command(control);
});
addEventListener('keydown', (event) => {
  const isTyping = (event.target as Element).matches('textarea, input:not([type])');
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  (event.shiftKey ? redoButton : undoButton).click();
});
addEventListener('beforeunload', (event) => current !== saved && event.preventDefault());
send();
