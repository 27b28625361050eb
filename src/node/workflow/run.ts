import { isGitHubError } from '../../inbox/octokit.ts';
import { WORKFLOW_LOGIN } from '../../inbox/workflow/issue.ts';
import { NO_MEMORY, type Memory } from '../../inbox/workflow/memory.ts';
import { UsageError } from '../../model/usage-error.ts';
import type { Notice } from '../../pages/news/notices.ts';
import { Checkout } from './checkout.ts';
import { postToDiscord } from './discord.ts';
import { GitNote } from './git-note.ts';
import type { Runner } from './runner.ts';
import { doWork, type Work } from './work.ts';

const MOST_TRIES = 5;
const NOTICE = /^<!-- chronicle notice (\S+) -->/;

/** After a rejected push the work is done afresh. Its dice may fall otherwise, but nobody has been told of them. */
async function pushWork(runner: Runner, checkout: Checkout<Memory>): Promise<Work> {
  for (let tries = 1; ; tries++) {
    const work = await doWork(runner, checkout.refresh());
    checkout.commit(work.paths, work.message);
    const complaint = checkout.push(work.memory);
    if (complaint === undefined) return work;
    if (tries === MOST_TRIES)
      throw new UsageError(`The push was rejected. A rule that protects the branch must let it through.\n${complaint}`);
  }
}

/** Tells people what has been pushed. What fails is left for the next run, and holds up nothing else. */
class Messenger {
  hasFailed = false;
  #isRateLimited = false;
  readonly #runner: Runner;

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** Gives whether it was done. */
  async attempt(what: string, send: () => Promise<void>): Promise<boolean> {
    if (this.#isRateLimited) return false;
    try {
      await send();
      return true;
    } catch (thrown) {
      if (!isGitHubError(thrown) && !(thrown instanceof UsageError)) throw thrown;
      this.#isRateLimited = isGitHubError(thrown) && /rate limit/i.test(thrown.message);
      this.hasFailed = true;
      this.#runner.log(`Could not ${what}: ${thrown.message}`);
      return false;
    }
  }

  async #give({ key, title, body, forChat }: Notice): Promise<boolean> {
    const { api, webhook } = this.#runner;
    const isOpened = await this.attempt('open an issue', () =>
      api.open(title, `<!-- chronicle notice ${key} -->\n${body}`),
    );
    if (isOpened && webhook && forChat) await this.attempt('tell Discord', () => postToDiscord(webhook, forChat));
    return isOpened;
  }

  /** Each is an issue, which is opened once and closed when it no longer holds. Gives the keys of those now given. */
  async giveNotices({ notices, open, memory }: Work): Promise<string[]> {
    const given = new Set(memory.notices);
    for (const { number, login, body } of open) {
      const key = login === WORKFLOW_LOGIN ? NOTICE.exec(body)?.[1] : undefined;
      if (key === undefined) continue;
      given.add(key);
      const close = () => this.#runner.api.send({ issue: number, body: undefined, closesAs: 'completed' });
      if (!notices.some((notice) => notice.key === key)) await this.attempt(`close #${number}`, close);
    }
    for (const notice of notices) if (!given.has(notice.key) && (await this.#give(notice))) given.add(notice.key);
    return notices.map(({ key }) => key).filter((key) => given.has(key));
  }
}

/** One run of the workflow. It may be killed at any point. Gives whether all went well. */
export async function runWorkflow(runner: Runner): Promise<boolean> {
  const { root, api, isByHand, log } = runner;
  const checkout = new Checkout(root, new GitNote(root, 'inbox', NO_MEMORY));
  const work = await pushWork(runner, checkout);
  const { head, branch } = checkout;
  for (const line of work.lines) log(line);

  const messenger = new Messenger(runner);
  for (const reply of work.replies) await messenger.attempt(`answer #${reply.issue}`, () => api.send(reply));
  const notices = await messenger.giveNotices(work);
  const start = (file: string) => new Messenger(runner).attempt(`start ${file}`, () => api.startWorkflow(file, branch));
  const isPublished = (work.memory.published === head && !isByHand) || (await start('pages.yml'));
  const isGettingOn = !messenger.hasFailed && work.replies.some(({ body }) => body);
  if (work.isBehind && isGettingOn) await start('inbox.yml');
  // If this is rejected, another run has taken over.
  checkout.push({ ...work.memory, notices, published: isPublished ? head : work.memory.published });
  return isPublished && !messenger.hasFailed;
}
