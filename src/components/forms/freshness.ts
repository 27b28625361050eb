import type { Session } from './session.ts';

async function fetchPublicPage(): Promise<string> {
  const response = await fetch(location.pathname, { cache: 'no-cache' });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/**
 * Gives a function that shows `notice` if the published page no longer holds `data`, the text that its forms were made
 * from. That also runs when the page is opened or come back to. With no connection nothing is known, so nothing is said.
 */
export function watchFreshness({ link }: Session, data: string, notice: HTMLElement): () => void {
  function look(): void {
    if (document.hidden || !notice.hidden) return;
    (link ? link.fetchPage() : fetchPublicPage()).then(
      (page) => (notice.hidden = page?.includes(data) ?? false),
      () => undefined,
    );
  }
  notice.querySelector('button')?.addEventListener('click', () => location.reload());
  document.addEventListener('visibilitychange', look);
  setTimeout(look);
  return look;
}
