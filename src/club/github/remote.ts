import { isGitHubError, type GitHub, type GitHubError } from '../../inbox/octokit.ts';
import type { Permission, RepositoryName } from './links.ts';

/** Why work on GitHub stopped, and what to do. Whatever stopped it, the work can be started again. */
export class Setback extends Error {}

/** A repository on GitHub that the token reaches. */
export interface Remote {
  readonly github: GitHub;
  /** The parameters that name it in a request. */
  readonly at: { readonly owner: string; readonly repo: string };
  readonly name: string;
  readonly address: string;
  readonly branch: string;
  readonly hasIssues: boolean;
}

const quoted = (permission: string): string => `"${permission.charAt(0).toUpperCase()}${permission.slice(1)}"`;

function explain({ status, message, response }: GitHubError, doing: string, needs: readonly Permission[]): string {
  if (!response) return `GitHub could not be reached, to ${doing}. Check your connection, and try again.`;
  if (status === 401) return 'GitHub does not know that token. Copy all of it, or make a new one if it is a day old.';
  if (status === 429 || /rate limit/i.test(message)) return 'GitHub asks for a pause. Try again in a few minutes.';
  if ((status === 403 || status === 404) && needs.length > 0)
    return `The token may not ${doing}. Make one that has this repository under "Repository access", and "Read and write" for ${needs.map(quoted).join(' and ')}.`;
  return `GitHub failed to ${doing}. It said: "${message.replace(/ - https:\S+$/, '')}". Try again.`;
}

/** Does one thing on GitHub, and puts any refusal in plain words. `doing` follows "to". */
export async function asking<T>(doing: string, needs: readonly Permission[], work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    throw isGitHubError(thrown) ? new Setback(explain(thrown, doing, needs)) : thrown;
  }
}

/** What a request gives, or nothing where GitHub answers with one of these statuses. */
export async function unless<T>(statuses: readonly number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (thrown) {
    if (isGitHubError(thrown) && statuses.includes(thrown.status)) return undefined;
    throw thrown;
  }
}

/** A token as it was pasted. Nothing else may be sent in its place, least of all the organiser's key. */
export function tokenIn(typed: string): string {
  if (!/^(?!AGE-SECRET)[\w.-]+$/.test(typed.trim()))
    throw new Setback('That is not a token. One starts with "github_pat_".');
  return typed.trim();
}

export function openRemote(github: GitHub, { owner: named, repo }: RepositoryName): Promise<Remote> {
  return asking('find the repository', [], async () => {
    const owner = named ?? (await github.request('GET /user')).data.login;
    const found = await unless([404], github.request('GET /repos/{owner}/{repo}', { owner, repo }));
    if (!found)
      throw new Setback(`GitHub shows this token no repository ${owner}/${repo}. Make it first, or check its name.`);
    const { data } = found;
    const at = { owner: data.owner.login, repo: data.name };
    const [name, address, branch] = [data.full_name, data.html_url, data.default_branch];
    return { github, at, name, address, branch, hasIssues: data.has_issues };
  });
}
