import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';

const MOST_TRIES = 3;
const LONGEST_WAIT_SECONDS = 90;

/** What Octokit throws when GitHub says no, or cannot be reached. */
export interface GitHubError extends Error {
  readonly status: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | number | undefined>> };
}

export const isGitHubError = (thrown: unknown): thrown is GitHubError => thrown instanceof Error && 'status' in thrown;

/** How long to wait before asking again, if that is safe: a POST that failed on GitHub's side may have been done. */
function secondsToWait({ status, response }: GitHubError, method: string, tries: number): number | undefined {
  const asked = response?.headers['retry-after'];
  if (asked !== undefined) return Number(asked) <= LONGEST_WAIT_SECONDS ? Number(asked) : undefined;
  return status >= 500 && method !== 'POST' ? tries - 1 : undefined;
}

/** A client of GitHub's API, which waits where it is told to. It also runs in a browser. */
export function octokitFor(token: string, baseUrl = 'https://api.github.com') {
  const octokit = new (Octokit.plugin(paginateRest))({ auth: token, baseUrl });
  octokit.hook.wrap('request', async (request, options) => {
    for (let tries = 1; ; tries++) {
      try {
        return await request(options);
      } catch (thrown) {
        const seconds =
          isGitHubError(thrown) && tries < MOST_TRIES ? secondsToWait(thrown, options.method, tries) : undefined;
        if (seconds === undefined) throw thrown;
        await new Promise((resume) => setTimeout(resume, seconds * 1000));
      }
    }
  });
  return octokit;
}

export type GitHub = ReturnType<typeof octokitFor>;
