// The repository and the token. The token is read from its field when it is needed, and is never kept anywhere else.
import { newRepositoryLink, newTokenLink, repositoryNamed } from '../../club/github/links.ts';
import { STEPS, type Publishing } from '../../club/github/publish.ts';
import { openRemote, Setback, tokenIn, type Remote } from '../../club/github/remote.ts';
import { octokitFor } from '../../inbox/octokit.ts';
import { html, type Html } from '../../words/html.ts';
import { element, show, valueOf } from './dom.ts';

const outward = (id: string, label: string): Html =>
  html`<a class="button quiet" id="${id}" target="_blank" rel="noopener">${label}</a>`;

export const repositoryField = (label: string, usual: string): Html =>
  html`<label class="field">${label}
    <input id="repository" value="${usual}" autocapitalize="none" autocomplete="off" spellcheck="false">
  </label>`;

export const newRepositoryStep = html`<li>
  ${outward('new-repository', 'Make the repository')}
  <p>Keep it public and empty, and press <b>Create repository</b>.</p>
</li>`;

export const tokenSteps = html`<li>
    ${outward('new-token', 'Make a token for one day')}
    <p>Under <b>Repository access</b>, choose <b>Only select repositories</b> and pick yours. Press <b>Generate token</b>, and copy it.</p>
  </li>
  <li>
    <label class="field">Paste the token
      <input id="token" class="masked" autocapitalize="none" autocomplete="off" spellcheck="false" placeholder="github_pat_…">
    </label>
    <p class="note">It goes to GitHub alone, and is forgotten when you close this page.</p>
  </li>`;

/** Keeps the links to GitHub filled in with the name that is typed. */
export function fillLinks(): void {
  function fill(): void {
    const name = repositoryNamed(valueOf('repository')) ?? { repo: 'campaigns' };
    document.querySelector('#new-repository')?.setAttribute('href', newRepositoryLink(name));
    element('new-token').setAttribute('href', newTokenLink(name, new Date().toISOString()));
  }
  element('repository').addEventListener('input', fill);
  element('new-token').addEventListener('click', fill);
  fill();
}

export function remoteNamed(): Promise<Remote> {
  const name = repositoryNamed(valueOf('repository'));
  if (!name) throw new Setback("A repository's name has only letters, digits, dots and hyphens, as in our-club.");
  if (valueOf('token') === '') throw new Setback('Paste the token first.');
  const github = octokitFor(tokenIn(valueOf('token')), element('start').dataset['api']);
  // GitHub lets a browser keep its answers for a minute, in which a commit or a finished run would go unseen.
  github.hook.before('request', ({ request }) => {
    request.fetch = (address: string, init: RequestInit) => fetch(address, { ...init, cache: 'no-store' });
  });
  return openRemote(github, name);
}

/** Lists the steps in the element `progress` as they are reached. */
export function publishingWith(keys: string): Publishing {
  const reached: string[] = [];
  return {
    keys,
    pause: (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000)),
    onStep(step) {
      reached.push(STEPS[step]);
      show('progress', html`${reached.map((label) => html`<p>${label}</p>`)}`);
    },
  };
}
