import type { Issue } from '../../inbox/workflow/issue.ts';
import type { Memory, Receipt } from '../../inbox/workflow/memory.ts';
import { replyTo, type PublicVerdict, type IssueReply } from '../../inbox/workflow/reply.ts';
import { textMarkOf } from '../../inbox/workflow/thread.ts';
import { byId, known, toId } from '../../model/id.ts';
import type { Random } from '../../model/random.ts';
import type { Notice } from '../../pages/news/notices.ts';
import { attend, leaveAlone, type Attended } from './attend.ts';
import { rollByHand } from './by-hand.ts';
import { openCampaigns, type ClubCampaign } from './club.ts';
import { readOpenIssues, type ChosenIssue, type IssueLetter, type OpenIssues } from './open-issues.ts';
import type { Runner } from './runner.ts';

/** What a run has written in its checkout, and may tell only once that is pushed. */
export interface Work {
  readonly paths: readonly string[];
  /** For the commit. It holds no text of an issue's. */
  readonly message: string;
  readonly memory: Memory;
  readonly open: readonly Issue[];
  readonly replies: readonly IssueReply[];
  readonly notices: readonly Notice[];
  readonly isBehind: boolean;
  /** For the log. */
  readonly lines: readonly string[];
}

async function diceAskedFor({ roll }: Runner, campaigns: readonly ClubCampaign[], random: Random) {
  const campaign = campaigns.find(({ id, head }) => roll && head && id === toId(roll.campaign));
  if (roll && campaign) return rollByHand(campaign.folder, random, roll.takeDefaults);
  return { paths: [], lines: roll ? ['No dice were rolled: no sound campaign has that folder.'] : [] };
}

function messageOf(attended: readonly Attended[], hasRolled: boolean, page: string): string {
  const issues = new Set(attended.flatMap(({ taken }) => taken.map(({ issue }) => `#${issue.number}`)));
  const deeds = [
    ...(issues.size > 0 ? [`Take ${[...issues].join(', ')}`] : []),
    ...attended.flatMap(({ id, enforcedIn }) =>
      enforcedIn ? `Keep the deadline of round ${enforcedIn} in ${id}` : [],
    ),
    ...(hasRolled ? ['Roll the dice'] : []),
  ];
  return `${deeds.join('. ') || 'Bring the campaigns up to date'}\n\n${page}\n`;
}

/** A receipt is kept while its issue is open. */
function receiptsAfter(
  old: readonly Receipt[],
  { open, issues }: OpenIssues,
  taken: ReadonlyMap<IssueLetter, PublicVerdict>,
) {
  const fresh = issues.flatMap(({ issue, items, receipted }) => {
    const answers = items.flatMap((item) => taken.get(item) ?? []);
    return answers.length > 0
      ? { issue: issue.number, text: textMarkOf(issue), answers: [...receipted, ...answers] }
      : [];
  });
  const isKept = ({ issue }: Receipt) =>
    open.some(({ number }) => number === issue) && !fresh.some((each) => each.issue === issue);
  return [...old.filter(isKept), ...fresh];
}

/** There is none while a letter is for a campaign that cannot be judged. */
function replyFor(
  { issue, thread, items, receipted, refused }: ChosenIssue,
  answers: ReadonlyMap<IssueLetter, PublicVerdict>,
): IssueReply[] {
  if (!items.every((item) => answers.has(item))) return [];
  const all = [...receipted, ...refused, ...items.map((item) => known(answers, item))];
  all.sort((a, b) => a.index - b.index);
  return [replyTo(issue, thread, all)];
}

/** Does all that is due to the campaigns in a checkout. It tells nobody, and commits nothing. */
export async function doWork(runner: Runner, before: Memory): Promise<Work> {
  // The time comes first, so that every letter which is older is among the issues read.
  const occasion = runner.occasion();
  const unrolled = await openCampaigns(runner.root);
  const dice = await diceAskedFor(runner, unrolled, occasion.random);
  const campaigns = dice.paths.length > 0 ? await openCampaigns(runner.root) : unrolled;
  const waiting = await readOpenIssues(runner.api, campaigns, before.receipts, occasion.now);

  const attended: Attended[] = [];
  for (const { head, ...campaign } of campaigns) {
    const memory = Object.hasOwn(before.campaigns, campaign.id) ? before.campaigns[campaign.id] : undefined;
    attended.push(
      head ? await attend(runner, { ...campaign, head }, waiting, memory, occasion) : leaveAlone(campaign, memory),
    );
  }
  const answers = new Map(attended.flatMap((each) => [...each.answers]));
  const taken = new Map(attended.flatMap((each) => each.taken.map((item) => [item, known(answers, item)])));
  return {
    paths: [...dice.paths, ...attended.flatMap(({ paths }) => paths)],
    message: messageOf(attended, dice.paths.length > 0, runner.page),
    memory: {
      ...before,
      campaigns: byId(attended.flatMap(({ id, memory }) => (memory ? [[id, memory] as const] : []))),
      receipts: receiptsAfter(before.receipts, waiting, taken),
    },
    open: waiting.open,
    replies: waiting.issues.flatMap((each) => replyFor(each, answers)),
    notices: attended.flatMap(({ notices }) => notices),
    isBehind: waiting.isBehind,
    lines: [...dice.lines, ...Array.from(answers, ([{ issue }, { outcome }]) => `#${issue.number}: ${outcome}`)],
  };
}
