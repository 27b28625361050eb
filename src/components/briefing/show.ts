import { openBriefing } from '../../sealing/briefing.ts';
import type { SealingKey } from '../../sealing/keys.ts';
import { openForms } from '../forms/form-list.ts';
import { listenToMaps } from '../map/touch.ts';
import { privateLinkOf } from './private-link.ts';
import { showReply } from './reply.ts';

/** No link holds the key, and following one within the page must not take it out of the address. */
function followWithin(prefix: string, event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href');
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
  await Promise.all([showReply(link), forms && openForms(forms, await privateLinkOf(sender))]);
}
