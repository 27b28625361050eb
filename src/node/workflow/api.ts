import type { GitHub } from '../../inbox/octokit.ts';
import type { Comment, Issue } from '../../inbox/workflow/issue.ts';
import type { IssueReply } from '../../inbox/workflow/reply.ts';

const PER_PAGE = 100;
const MOST_PAGES = 10;
/** Of the 1,000 requests that a workflow has each hour, these are kept for players. */
const RESERVE = 300;

export const EDITS_QUERY = 'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Issue { body lastEditedAt } } }';

interface Edits {
  readonly nodes: readonly ({ readonly body: string; readonly lastEditedAt: string | null } | null)[];
}

/** In one spelling, so that times compare as text. */
const timeOf = (moment: string): string => new Date(moment).toISOString();

/** What the workflow asks of GitHub about one repository. */
export class RepositoryApi {
  /** Set once a list of issues has shown that only the reserve is left. */
  isSparing = false;
  readonly #github: GitHub;
  readonly #repository: { readonly owner: string; readonly repo: string };

  /** `name` is `owner/name`. */
  constructor(github: GitHub, name: string) {
    const [owner = '', repo = ''] = name.split('/');
    this.#github = github;
    this.#repository = { owner, repo };
  }

  async #list(mostPages: number, creator?: string): Promise<{ issues: Issue[]; isCut: boolean }> {
    const query = { state: 'open', sort: 'updated', per_page: PER_PAGE, ...(creator && { creator }) } as const;
    let pages = 0;
    const listed = await this.#github.paginate(
      'GET /repos/{owner}/{repo}/issues',
      { ...this.#repository, ...query },
      ({ data, headers }, stop) => {
        this.isSparing = Number(headers['x-ratelimit-remaining'] ?? RESERVE) < RESERVE;
        if (++pages === mostPages || this.isSparing) stop();
        return data.filter((issue) => !issue.pull_request);
      },
    );
    const issues = listed.map((issue) => ({
      number: issue.number,
      nodeId: issue.node_id,
      login: issue.user?.login ?? '',
      body: issue.body ?? '',
      openedAt: timeOf(issue.created_at),
      updatedAt: timeOf(issue.updated_at),
      commentCount: issue.comments,
    }));
    return { issues, isCut: pages === mostPages };
  }

  /** In a flood, only those that were updated last, and those of `members`. */
  async openIssues(members: readonly string[]): Promise<Issue[]> {
    const { issues, isCut } = await this.#list(MOST_PAGES);
    for (const login of members) if (isCut && !this.isSparing) issues.push(...(await this.#list(1, login)).issues);
    return [...new Map(issues.map((issue) => [issue.number, issue])).values()];
  }

  /** Only GraphQL tells an edit from a comment. It gives the text too, so that the two belong together. */
  async withEdits(issues: readonly Issue[]): Promise<Issue[]> {
    const touched = issues.filter(({ openedAt, updatedAt }) => updatedAt !== openedAt);
    const read = issues.filter((issue) => !touched.includes(issue));
    while (touched.length > 0) {
      const batch = touched.splice(0, PER_PAGE);
      const { nodes } = await this.#github.graphql<Edits>(EDITS_QUERY, { ids: batch.map(({ nodeId }) => nodeId) });
      batch.forEach((issue, index) => {
        const { body = '', lastEditedAt } = nodes[index] ?? {};
        read.push({ ...issue, body, editedAt: lastEditedAt ? timeOf(lastEditedAt) : undefined });
      });
    }
    return read;
  }

  /** Oldest first. Of very many, only the first page and the last two. */
  async commentsOn({ number, commentCount }: Issue): Promise<Comment[]> {
    const last = Math.ceil(commentCount / PER_PAGE);
    const comments: Comment[] = [];
    for (const page of new Set([1, last - 1, last].filter((each) => each >= 1 && each <= last))) {
      const asked = { ...this.#repository, issue_number: number, per_page: PER_PAGE, page };
      const { data } = await this.#github.request('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', asked);
      for (const { user, body = '', created_at } of data)
        comments.push({ login: user?.login ?? '', body, at: timeOf(created_at) });
    }
    return comments;
  }

  async send({ issue, body, closesAs }: IssueReply): Promise<void> {
    const of = { ...this.#repository, issue_number: issue };
    if (body) await this.#github.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...of, body });
    if (!closesAs) return;
    const closed = { ...of, state: 'closed', state_reason: closesAs } as const;
    await this.#github.request('PATCH /repos/{owner}/{repo}/issues/{issue_number}', closed);
  }

  async open(title: string, body: string): Promise<void> {
    await this.#github.request('POST /repos/{owner}/{repo}/issues', { ...this.#repository, title, body });
  }

  async startWorkflow(file: string, branch: string): Promise<void> {
    const run = { ...this.#repository, workflow_id: file, ref: branch };
    await this.#github.request('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', run);
  }
}
