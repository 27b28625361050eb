import { WORKFLOW_LOGIN } from '../../inbox/workflow/issue.ts';
import { UsageError } from '../../model/usage-error.ts';
import { askGit, runGit } from '../git.ts';

const IDENTITY = [
  ...['-c', `user.name=${WORKFLOW_LOGIN}`],
  ...['-c', `user.email=41898282+${WORKFLOW_LOGIN}@users.noreply.github.com`],
];

function git(root: string, args: readonly string[], input?: string): string {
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

/** A runner's own copy of the repository, whose unpushed work may be thrown away. */
export class Checkout<Content> {
  readonly branch: string;
  readonly #root: string;
  readonly #note: GitNote<Content>;
  #base = '';

  constructor(root: string, note: GitNote<Content>) {
    this.#root = root;
    this.#note = note;
    this.branch = git(root, ['symbolic-ref', '--short', 'HEAD']);
    const isAhead = git(root, ['rev-list', '-1', `refs/remotes/origin/${this.branch}..HEAD`]) !== '';
    if (isAhead || git(root, ['status', '--porcelain', '--untracked-files=no']) !== '')
      throw new UsageError('This checkout has work that is not pushed, which would be lost. Use a fresh one.');
  }

  get head(): string {
    return git(this.#root, ['rev-parse', 'HEAD']);
  }

  /** Goes to the head of the branch, and gives the note that goes with it. */
  refresh(): Content {
    const tracking = `refs/remotes/origin/${this.branch}`;
    const content = this.#note.fetch(`+refs/heads/${this.branch}:${tracking}`);
    git(this.#root, ['reset', '--quiet', '--hard', tracking]);
    this.#base = this.head;
    return content;
  }

  /** These files alone, written or deleted. */
  commit(paths: readonly string[], message: string): void {
    git(this.#root, ['update-index', '--add', '--remove', '-z', '--stdin'], paths.map((path) => `${path}\0`).join(''));
    if (git(this.#root, ['diff', '--cached', '--name-only']) !== '')
      git(this.#root, ['commit', '--quiet', '--no-verify', '--file=-'], message);
  }

  /** Gives git's complaint, if it is rejected. */
  push(content: Content): string | undefined {
    const { head } = this;
    const complaint = this.#note.push(content, ...(head === this.#base ? [] : [`HEAD:refs/heads/${this.branch}`]));
    if (complaint === undefined) this.#base = head;
    return complaint;
  }
}
