import { openReply } from '../../sealing/reply.ts';

/** Shows the part of a reply that was encrypted for this link, if the address holds one. */
export async function showReply(link: string): Promise<void> {
  const sealed = /\/reply=([\w.-]*)/.exec(location.hash)?.[1];
  const box = document.querySelector<HTMLElement>('[data-reply-box]');
  if (!box) return;
  box.hidden = true;
  if (sealed === undefined) return;
  const lines = await openReply(link, sealed).catch(() => undefined);
  if (lines)
    box
      .querySelector('div')
      ?.replaceChildren(...lines.map((line) => Object.assign(document.createElement('p'), { textContent: line })));
  box.hidden = false;
  box.scrollIntoView();
}
