import { WORKFLOW_LOGIN } from '../../inbox/workflow/issue.ts';
import { UsageError } from '../../model/usage-error.ts';
import { askGit, runGit } from '../git.ts';

const IDENTITY = [
  ...['-c', `user.name=${WORKFLOW_LOGIN}`],
  ...['-c', `user.email=41898282+${WORKFLOW_LOGIN}@users.noreply.github.com`],
];

/** Runs git in the workflow's name, and fails if git does. */
export function git(root: string, args: readonly string[], input?: string): string {
  const { status, stdout, stderr } = runGit(root, [...IDENTITY, ...args], input);
  if (status !== 0) throw new UsageError(`git ${args[0]} failed: ${String(stderr).trim()}`);
  return stdout.toString().trim();
}

/** JSON that a workflow keeps at `origin`, as the message of a commit that is on no branch. */
export class GitNote<Content> {
  readonly #root: string;
  readonly #ref: string;
  readonly #blank: Content;
  #commit = '';
  #json = '';

  constructor(root: string, name: string, blank: Content) {
    this.#root = root;
    this.#ref = `refs/chronicle/${name}`;
    this.#blank = blank;
  }

  /** `others` are further refs to fetch, so that all are as they were at one moment. */
  fetch(...others: readonly string[]): Content {
    git(this.#root, ['fetch', '--quiet', '--prune', 'origin', '+refs/chronicle/*:refs/chronicle/*', ...others]);
    this.#commit = askGit(this.#root, 'rev-parse', '--verify', '--quiet', this.#ref).trim();
    const json = this.#commit === '' ? '{}' : git(this.#root, ['log', '-1', '--format=%B', this.#commit, '--']);
    const content = { ...this.#blank, ...(JSON.parse(json) as Content) };
    this.#json = JSON.stringify(content);
    return content;
  }

  /** Pushes it with `others`, all or none, unless it has changed at `origin`. Gives git's complaint, if any. */
  push(content: Content, ...others: readonly string[]): string | undefined {
    const json = JSON.stringify(content);
    if (json === this.#json && others.length === 0) return undefined;
    const commit = git(this.#root, ['commit-tree', git(this.#root, ['mktree'])], json);
    const lease = `--force-with-lease=${this.#ref}:${this.#commit}`;
    const refs = [`${commit}:${this.#ref}`, ...others];
    const { status, stderr } = runGit(this.#root, ['push', '--quiet', '--atomic', lease, 'origin', ...refs]);
    if (status !== 0) return String(stderr).trim();
    [this.#commit, this.#json] = [commit, json];
    return undefined;
  }
}
