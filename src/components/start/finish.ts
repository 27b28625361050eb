import type { PrivateLink } from '../../club/private-links.ts';
import { html, type Html } from '../../words/html.ts';
import { download, element, reveal } from './dom.ts';

export interface CampaignLinks {
  readonly title: string;
  readonly links: readonly PrivateLink[];
}

const linkRow = ({ name, address }: PrivateLink): Html =>
  html`<li>
    <a href="${address}" target="_blank" rel="noopener">${name}</a>
    <button type="button" class="button quiet" data-copy="${address}" aria-label="Copy the link for ${name}">Copy</button>
  </li>`;

const linksMarkup = (campaigns: readonly CampaignLinks[]): Html =>
  html`<h3>Private links</h3>
    <p>
      Send each player their own, and nobody else’s. It is how the campaign knows them, so they need no account. Keep the organiser’s: it shows every secret, and lists the others.
    </p>
    ${campaigns.map(
      ({ title, links }) =>
        html`${campaigns.length > 1 && html`<h4>${title}</h4>`}<ul class="links">${links.map(linkRow)}</ul>`,
    )}
    <p><button type="button" class="button quiet" id="save-links">Save them all as a file</button></p>`;

const asText = ({ title, links }: CampaignLinks): string =>
  [title, ...links.map(({ name, address }) => `${name}\n${address}`)].join('\n\n');

async function copy(button: HTMLElement): Promise<void> {
  await navigator.clipboard.writeText(button.dataset['copy'] ?? '');
  [button.textContent, button.ariaLabel] = ['Copied', null];
}

/** The last thing that the page shows: the site's address and the private links. */
export function finish(heading: string, site: string, campaigns: readonly CampaignLinks[]): void {
  element('work').remove();
  reveal(
    'finished',
    html`<h2>${heading}</h2>
      <p class="address"><a href="${site}" target="_blank" rel="noopener">${site}</a></p>
      ${campaigns.length > 0 && linksMarkup(campaigns)}`,
  );
  element('finished').addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.id === 'save-links') download('private-links.txt', `${campaigns.map(asText).join('\n\n\n')}\n`);
    else void copy(target);
  });
}
