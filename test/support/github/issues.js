import { paged, problem } from './server.js';

export const BOT = 'github-actions[bot]';

const ISSUES = '/repos/{owner}/{repo}/issues';

/** Gives a server issues and their comments. The API acts as the workflow; what this gives acts as people do. */
export function addIssues(server, clock) {
  const issues = [];
  const limits = { perPage: 100 };
  let lastCommentId = 0;

  function open(login, body, title = 'A letter') {
    const [number, at] = [issues.length + 1, clock.stamp()];
    const times = { created_at: at, updated_at: at, lastEditedAt: null };
    issues.push({ number, node_id: `I_${number}`, state: 'open', title, body, user: { login }, ...times, thread: [] });
    return issues.at(-1);
  }

  function comment(issue, login, body) {
    const at = (issue.updated_at = clock.stamp());
    issue.thread.push({ id: ++lastCommentId, body, user: { login }, created_at: at, updated_at: at });
    return issue.thread.at(-1);
  }

  function edit(issue, body) {
    const at = clock.stamp();
    Object.assign(issue, { body, updated_at: at, lastEditedAt: at });
  }

  // When a text was last edited is told by GraphQL alone.
  const shown = (issue) => ({ ...issue, comments: issue.thread.length, thread: undefined, lastEditedAt: undefined });

  const ofIssue = (handle) => (request) => {
    const issue = issues[request.params.issue_number - 1];
    return issue ? handle(issue, request) : problem(404, 'Not Found');
  };

  server.route(`GET ${ISSUES}`, (request) => {
    const { state = 'open', creator, sort = 'created', direction = 'desc' } = request.query;
    const listed = issues
      .filter((issue) => ['all', issue.state].includes(state))
      .filter(({ user }) => !creator || user.login.toLowerCase() === creator.toLowerCase())
      .sort((a, b) => a[`${sort}_at`].localeCompare(b[`${sort}_at`]));
    return paged((direction === 'desc' ? listed.reverse() : listed).map(shown), request, limits.perPage);
  });
  server.route(`POST ${ISSUES}`, ({ body }) => ({ status: 201, body: shown(open(BOT, body.body, body.title)) }));
  server.route(
    `GET ${ISSUES}/{issue_number}`,
    ofIssue((issue) => ({ body: shown(issue) })),
  );
  server.route(
    `PATCH ${ISSUES}/{issue_number}`,
    ofIssue((issue, { body }) => ({ body: shown(Object.assign(issue, body, { updated_at: clock.stamp() })) })),
  );
  server.route(
    `GET ${ISSUES}/{issue_number}/comments`,
    ofIssue((issue, request) => paged(issue.thread, request, limits.perPage)),
  );
  server.route(
    `POST ${ISSUES}/{issue_number}/comments`,
    ofIssue((issue, { body: { body } }) =>
      body.length > 65_536 ? problem(422, 'Body is too long') : { status: 201, body: comment(issue, BOT, body) },
    ),
  );
  server.route(
    'POST /graphql',
    ({ body: { variables } }) => {
      const nodes = variables.ids.map((id) => issues.find(({ node_id }) => node_id === id));
      return { body: { data: { nodes: nodes.map(({ body, lastEditedAt }) => ({ body, lastEditedAt })) } } };
    },
    { isDescribed: false },
  );

  return { issues, limits, open, comment, edit };
}
