import { openBriefing } from '../../sealing/briefing.ts';
import type { SealingKey } from '../../sealing/keys.ts';
import { openForms } from '../forms/form-list.ts';
import { listenToMaps } from '../map/touch.ts';
import { privateLinkOf } from './private-link.ts';
import { showReply } from './reply.ts';

/** No link holds the key. It stays in the address within the page, and goes on to the map editor, which seals with it. */
function followWithin(prefix: string, event: MouseEvent): void {
  const anchor = (event.target as Element).closest('a');
  const href = anchor?.getAttribute('href');
  if (anchor?.matches('[data-forms] [data-editor]')) {
    event.preventDefault();
    location.assign(`${anchor.href}#${prefix}`);
  }
  if (!href?.startsWith('#')) return;
  event.preventDefault();
  const target = document.getElementById(decodeURIComponent(href.slice(1)));
  if (href === '#' || target?.matches('[data-task]')) location.hash = prefix + href.slice(1);
  else if (target) {
    if (!target.matches('a')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }
}

/** Puts the briefing in place of the page, and brings its maps and forms to life. */
export async function showBriefing(link: string, encrypted: Uint8Array): Promise<void> {
  const page = new DOMParser().parseFromString(await openBriefing(link, encrypted), 'text/html');
  // The title is left as it is, since a browser's history keeps it.
  document.body.replaceChildren(...page.body.childNodes);
  const prefix = `${link}/`;
  document.addEventListener('click', (event) => followWithin(prefix, event));
  for (const field of document.querySelectorAll<HTMLInputElement>('[data-link]')) {
    field.value = `${location.origin}${location.pathname}#${field.dataset['link'] ?? ''}`;
    field.onfocus = () => field.select();
  }

  addEventListener('hashchange', () => void showReply(link));

  const root = document.querySelector('[data-sender]') as HTMLElement;
  const sender = { ...(JSON.parse(root.dataset['sender'] ?? '') as Omit<SealingKey, 'link'>), link };
  const forms = root.querySelector<HTMLElement>('[data-forms]:has([data-part=data])');
  listenToMaps();
  try {
    if (forms) await openForms(forms, await privateLinkOf(sender));
  } finally {
    // Last, so that a form does not scroll past it.
    await showReply(link);
  }
}
