import { asking, Setback, unless, type Remote } from './remote.ts';

const WORKFLOW = 'pages.yml';
const POLL_SECONDS = 3;
/** GitHub takes a moment to notice a workflow that has just been pushed. */
const MOST_DISPATCHES = 10;
const MOST_MINUTES = 20;

export type Pause = (seconds: number) => Promise<void>;

/** Starts the workflow, and gives the id of its run. */
async function dispatch({ github, at, branch }: Remote, pause: Pause): Promise<number> {
  const asked = { ...at, workflow_id: WORKFLOW, ref: branch, return_run_details: true };
  for (let tries = 1; ; tries++) {
    const request = github.request('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', asked);
    const started = await unless(tries < MOST_DISPATCHES ? [404] : [], request);
    if (started) return (started.data as { workflow_run_id: number }).workflow_run_id;
    await pause(POLL_SECONDS);
  }
}

async function awaitRun({ github, at, address }: Remote, id: number, pause: Pause): Promise<void> {
  const log = `${address}/actions/runs/${id}`;
  for (let seconds = 0; seconds < MOST_MINUTES * 60; seconds += POLL_SECONDS) {
    const asked = github.request('GET /repos/{owner}/{repo}/actions/runs/{run_id}', { ...at, run_id: id });
    const run = (await unless([404], asked))?.data;
    if (run?.conclusion === 'success') return;
    if (run?.status === 'completed')
      throw new Setback(`GitHub did not build the site. See why at ${log} and try again.`);
    await pause(POLL_SECONDS);
  }
  throw new Setback(
    `GitHub is still building the site after ${MOST_MINUTES} minutes. Follow it at ${log} or try again.`,
  );
}

/** Runs the publishing workflow to its end. */
export const buildSite = (remote: Remote, pause: Pause): Promise<void> =>
  asking('run the workflow', ['actions'], async () => awaitRun(remote, await dispatch(remote, pause), pause));
