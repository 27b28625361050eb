/** Where a campaign's files are kept on GitHub. */
export interface Repository {
  /** `owner/name`. */
  readonly name: string;
  readonly branch: string;
  /** From the top of the repository, with forward slashes and none at either end. Empty for the top itself. */
  readonly folder: string;
}

// GitHub does not document this address, and refuses one that is too long.
const LONGEST_ADDRESS = 7000;

export const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export const pathInRepository = ({ folder }: Repository, path: string): string => (folder ? `${folder}/${path}` : path);

/** GitHub's editor for a form's file: a new one with the text filled in where that fits, or the one that is there. */
export function editorAddress(repository: Repository, path: string, text: string, exists: boolean): string {
  const [root, branch] = [`https://github.com/${repository.name}`, encodePath(repository.branch)];
  const file = encodePath(pathInRepository(repository, path));
  if (exists) return `${root}/edit/${branch}/${file}`;
  const blank = `${root}/new/${branch}?filename=${file}`;
  const filled = `${blank}&value=${encodeURIComponent(text)}`;
  return filled.length <= LONGEST_ADDRESS ? filled : blank;
}
