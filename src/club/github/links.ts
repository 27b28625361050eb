// The two pages of GitHub's that an organiser visits, filled in as far as their addresses allow.

/** What a token must be allowed to write. Switching Pages on takes `administration` too. */
export const PERMISSIONS = ['actions', 'administration', 'contents', 'pages', 'secrets', 'workflows'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Without an owner, it is that of whoever is signed in. */
export interface RepositoryName {
  readonly owner?: string | undefined;
  readonly repo: string;
}

const TYPED = /^(?:(?:https?:\/\/)?(?:www\.)?github\.com\/)?(?:([\w-]+)\/)?(?!\.+\/?$)([\w.-]+?)(?:\.git)?\/?$/i;
const LONGEST_TOKEN_NAME = 40;

/** Reads `name`, `owner/name` or the repository's address. */
export function repositoryNamed(typed: string): RepositoryName | undefined {
  const [, owner, repo] = TYPED.exec(typed.trim()) ?? [];
  return repo === undefined ? undefined : { owner, repo };
}

export function newRepositoryLink({ owner = '@me', repo }: RepositoryName): string {
  return `https://github.com/new?${new URLSearchParams({ owner, name: repo, visibility: 'public' }).toString()}`;
}

/** No two of an account's tokens may share a name, so `moment`, an ISO time, is part of it. */
export function newTokenLink({ owner, repo }: RepositoryName, moment: string): string {
  const query = new URLSearchParams({
    name: `${moment.slice(0, 16).replace(/\D/g, '')} ${repo}`.slice(0, LONGEST_TOKEN_NAME),
    description: `Under "Repository access", choose "Only select repositories", and then ${repo}.`,
    ...(owner && { target_name: owner }),
    expires_in: '1',
    ...Object.fromEntries(PERMISSIONS.map((each) => [each, 'write'])),
  });
  return `https://github.com/settings/personal-access-tokens/new?${query.toString()}`;
}
