import { Setback } from '../../club/github/remote.ts';
import { UsageError } from '../../model/usage-error.ts';
import type { Html } from '../../words/html.ts';

/** The element with this id, which the page's own markup has. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.querySelector<Type>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

export const valueOf = (id: string): string => element<HTMLInputElement>(id).value;

export function show(id: string, content: Html): void {
  element(id).innerHTML = content.html;
}

/** Shows a part of the page that is news, and leads the reader to it. */
export function reveal(id: string, content: Html): void {
  show(id, content);
  element(id).hidden = false;
  element(id).focus({ preventScroll: true });
  element(id).scrollIntoView();
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function messageOf(thrown: unknown): string {
  if (thrown instanceof Setback || thrown instanceof UsageError) return thrown.message;
  return `That failed: ${String(thrown)}. Check your connection, and try again.`;
}

/** Runs `work` at a press of the button, once at a time, and tells in the element `faultId` of what stopped it. */
export function onPress(buttonId: string, faultId: string, work: () => Promise<void>): void {
  const [button, fault] = [element(buttonId), element(faultId)];
  const warn = (event: Event) => event.preventDefault();
  button.addEventListener('click', () => {
    if (button.ariaDisabled === 'true') return;
    [button.ariaDisabled, fault.textContent] = ['true', ''];
    addEventListener('beforeunload', warn);
    work()
      .catch((thrown: unknown) => {
        fault.textContent = messageOf(thrown);
        fault.scrollIntoView({ block: 'nearest' });
      })
      .finally(() => {
        button.ariaDisabled = 'false';
        removeEventListener('beforeunload', warn);
      });
  });
}
