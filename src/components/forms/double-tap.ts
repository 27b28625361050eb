const WITHIN_MS = 350;
const WITHIN_PIXELS = 24;

/**
 * Drops the second half of a double tap on `answers`, which would otherwise land on whatever the next step has put in
 * the same spot. A key's click has no `detail`, and is never dropped.
 */
export function dropDoubleTaps(root: HTMLElement, answers: string): void {
  let last: MouseEvent | undefined;
  const isEcho = ({ timeStamp, clientX, clientY }: MouseEvent, first: MouseEvent) =>
    timeStamp - first.timeStamp < WITHIN_MS &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < WITHIN_PIXELS;
  function watch(event: MouseEvent): void {
    if (event.detail === 0) return;
    if (last && isEcho(event, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = (event.target as Element).closest(answers) ? event : undefined;
  }
  root.addEventListener('click', watch, { capture: true });
}
