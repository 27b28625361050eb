import { LINK } from '../../sealing/keys.ts';
import { Store } from '../forms/store.ts';
import { fetchBriefing } from './fetch-briefing.ts';

const HOUR_MS = 3_600_000;

/** A reply or a form that was asked for without a key. It waits a while for the private link to be opened. */
const waiting = new Store<{ fragment: string; since: number }>(`${location.pathname} waiting`);

const linkNow = () => LINK.exec(location.hash.slice(1))?.[0];

function tell(state: string): void {
  for (const line of document.querySelectorAll<HTMLElement>('[data-lock]'))
    line.hidden = line.dataset['lock'] !== state;
}

function askForLink(): void {
  const fragment = location.hash.slice(1);
  if (fragment) waiting.change(() => ({ fragment, since: Date.now() }));
  tell('no-link');
  document.querySelector<HTMLInputElement>('[data-lock] input')?.addEventListener('input', ({ target }) => {
    const pasted = LINK.exec((target as HTMLInputElement).value.trim().replace(/.*#/, ''))?.[0];
    if (pasted) location.hash = pasted;
  });
}

/** The key stays in the fragment, which no request carries. */
async function unlock(link: string): Promise<void> {
  tell('opening');
  const [encrypted, { showBriefing }] = await Promise.all([fetchBriefing(link), import('./show.ts')]);
  if (!encrypted) return tell('refused');
  const { fragment, since = 0 } = waiting.read();
  if (fragment) waiting.change(() => ({ fragment: '' }));
  if (fragment && Date.now() - since < HOUR_MS) history.replaceState(null, '', `#${link}/${fragment}`);
  await showBriefing(link, encrypted);
}

const link = linkNow();
// Another link pasted over this one loads no new page by itself.
addEventListener('hashchange', () => (link && linkNow() === link) || location.reload());
if (link) unlock(link).catch(() => tell('broken'));
else askForLink();
