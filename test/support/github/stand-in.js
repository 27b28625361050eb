import { onTestFinished } from 'vitest';
import { addIssues } from './issues.js';
import { startServer, TOKEN } from './server.js';

/** Moves on a second with each thing that happens, and otherwise only when it is told to. */
function clockFrom(start) {
  let time = Date.parse(start);
  return {
    stamp: () => new Date((time += 1000)).toISOString().replace('.000', ''),
    wait: (hours) => void (time += hours * 3_600_000),
    set: (moment) => void (time = Date.parse(moment)),
  };
}

/** GitHub's API on 127.0.0.1, until the test ends. The test fails if a request was not one that GitHub describes. */
export async function gitHubStandIn({ repository = 'club/wars', start = '2027-02-06T12:00:00Z' } = {}) {
  const server = await startServer();
  onTestFinished(server.close);
  const clock = clockFrom(start);
  const dispatches = [];
  server.route('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', ({ params, body }) => {
    dispatches.push({ workflow: params.workflow_id, ...body });
    return { status: 204 };
  });
  const env = { GITHUB_API_URL: server.url, GITHUB_TOKEN: TOKEN, GITHUB_REPOSITORY: repository };
  return { ...server, ...addIssues(server, clock), clock, dispatches, env };
}
