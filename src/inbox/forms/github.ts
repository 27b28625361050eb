/** Where a campaign's files are kept on GitHub. */
export interface Repository {
  /** `owner/name`. */
  readonly name: string;
  readonly branch: string;
  /** From the top of the repository, with forward slashes and none at either end. Empty for the top itself. */
  readonly folder: string;
}

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

/** GitHub takes about 8,191 characters. The rest is room for whatever else its sign-in page adds. */
const LONGEST_ADDRESS = 8000;

/** Someone who is signed out is first sent here, with the whole address encoded once more. */
const bySignIn = (address: string): string => `https://github.com/login?return_to=${encodeURIComponent(address)}`;

export const newIssueAddress = ({ name }: Repository): string => `https://github.com/${name}/issues/new`;

/** The page for a new issue, with `body` filled in, or `otherwise` if that would make the address too long. */
export function issueAddress(repository: Repository, title: string, body: string, otherwise: string) {
  const addressWith = (text: string) =>
    `${newIssueAddress(repository)}?${String(new URLSearchParams({ title, body: text }))}`;
  const isFilledIn = bySignIn(addressWith(body)).length <= LONGEST_ADDRESS;
  return { href: addressWith(isFilledIn ? body : otherwise), isFilledIn };
}
