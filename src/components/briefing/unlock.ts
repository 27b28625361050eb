import { briefingFile, LINK } from '../../sealing/keys.ts';

const linkNow = () => LINK.exec(location.hash.slice(1))?.[0];

function tell(state: string): void {
  for (const line of document.querySelectorAll<HTMLElement>('[data-lock]'))
    line.hidden = line.dataset['lock'] !== state;
}

/** The key stays in the fragment, which no request carries. The file's name is derived from it, one way. */
async function unlock(link: string): Promise<void> {
  tell('opening');
  const [response, { showBriefing }] = await Promise.all([
    fetch(await briefingFile(link), { cache: 'no-cache' }),
    import('./show.ts'),
  ]);
  if (!response.ok) return tell(response.status === 404 ? 'refused' : 'broken');
  await showBriefing(link, new Uint8Array(await response.arrayBuffer()));
}

const link = linkNow();
// Another link pasted over this one loads no new page by itself.
addEventListener('hashchange', () => linkNow() === link || location.reload());
if (link) unlock(link).catch(() => tell('broken'));
else tell('no-link');
