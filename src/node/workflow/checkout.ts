import { UsageError } from '../../model/usage-error.ts';
import { git, type GitNote } from './git-note.ts';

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
