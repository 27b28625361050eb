import { resolve } from 'node:path';
import { isGitHubError, octokitFor } from '../inbox/octokit.ts';
import { pagesAddressOf, siteAddress } from '../model/site-address.ts';
import { UsageError } from '../model/usage-error.ts';
import { occasionNow } from '../node/take.ts';
import { RepositoryApi } from '../node/workflow/api.ts';
import { runWorkflow } from '../node/workflow/run.ts';
import { oneLine } from './output/terminal.ts';

interface Options {
  readonly roll?: string;
  readonly takeDefaults?: boolean;
}

export async function run({ roll: campaign, takeDefaults = false }: Options): Promise<number> {
  const { GITHUB_ACTIONS, GITHUB_API_URL, GITHUB_TOKEN, GITHUB_REPOSITORY, GITHUB_EVENT_NAME } = process.env;
  const { GITHUB_SERVER_URL = '', GITHUB_RUN_ID = '', DISCORD_WEBHOOK } = process.env;
  if (!GITHUB_ACTIONS || !GITHUB_API_URL || !GITHUB_TOKEN || !GITHUB_REPOSITORY)
    throw new UsageError('This runs only in a workflow, with GITHUB_TOKEN. On a computer, use "chronicle take".');
  const hasGoneWell = await runWorkflow({
    root: resolve(),
    api: new RepositoryApi(octokitFor(GITHUB_TOKEN, GITHUB_API_URL), GITHUB_REPOSITORY),
    site: siteAddress(pagesAddressOf(GITHUB_REPOSITORY)),
    page: `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`,
    occasion: occasionNow,
    fetch,
    webhook: DISCORD_WEBHOOK || undefined,
    isByHand: GITHUB_EVENT_NAME === 'workflow_dispatch',
    roll: campaign ? { campaign, takeDefaults } : undefined,
    log: (line) => console.log(oneLine(line)),
  }).catch((thrown: unknown) => {
    throw isGitHubError(thrown)
      ? new UsageError(`The issues could not be read, and wait for the next run: ${thrown.message}`)
      : thrown;
  });
  return hasGoneWell ? 0 : 1;
}
