import { stampsWith } from '../../inbox/gate/known.ts';
import { membersOf } from '../../inbox/gate/sender.ts';
import type { Delivery } from '../../inbox/gate/verdict.ts';
import type { Letter } from '../../inbox/letter.ts';
import { arrivalOf, lettersIn, MOST_LETTERS, WORKFLOW_LOGIN, type Issue } from '../../inbox/workflow/issue.ts';
import type { Receipt } from '../../inbox/workflow/memory.ts';
import type { PublicVerdict } from '../../inbox/workflow/reply.ts';
import { textMarkOf, threadOf, type Thread } from '../../inbox/workflow/thread.ts';
import { triage } from '../../inbox/workflow/triage.ts';
import { gateWords } from '../../words/gate.ts';
import { workflowWords } from '../../words/workflow.ts';
import { folderFor } from '../take.ts';
import type { RepositoryApi } from './api.ts';
import type { ClubCampaign } from './club.ts';

/** A letter that has to be judged. */
export interface IssueLetter {
  readonly issue: Issue;
  readonly index: number;
  readonly campaign: ClubCampaign;
  readonly delivery: Delivery;
}

/** An issue that this run attends to. */
export interface ChosenIssue {
  readonly issue: Issue;
  readonly thread: Thread;
  readonly items: readonly IssueLetter[];
  /** For its letters that a killed run has taken. */
  readonly receipted: readonly PublicVerdict[];
  /** For those that no gate need see. */
  readonly refused: readonly PublicVerdict[];
}

export interface OpenIssues {
  /** All that were seen, whether or not they hold a letter. */
  readonly open: readonly Issue[];
  /** Oldest first. */
  readonly issues: readonly ChosenIssue[];
  /** Whether a player's letter may have been left for the next run. */
  readonly isBehind: boolean;
}

type CampaignFor = (letter: Letter) => ClubCampaign | undefined;

const refusal = (index: number, reason: string): PublicVerdict => ({
  id: '',
  index,
  outcome: 'refused',
  reason,
  language: 'en',
  details: [],
  mentions: [],
  notes: [],
});

/** Only the letters that the last reply held are judged again, so an approval lets no other through. */
function chosenIssueOf(
  issue: Issue,
  thread: Thread,
  campaignFor: CampaignFor,
  receipts: readonly Receipt[],
  now: string,
) {
  const isAwaited = (index: number) => thread.lastReply?.held.includes(index) ?? true;
  const text = textMarkOf(issue);
  const receipt = receipts.find((each) => each.issue === issue.number && each.text === text);
  const [items, receipted, refused]: [IssueLetter[], PublicVerdict[], PublicVerdict[]] = [[], [], []];
  const { approvedBy, firstReplyAt: heldSince = now } = thread;
  const came = { login: issue.login, isIssue: true, arrived: arrivalOf(issue), approvedBy, heldSince };
  const letters = lettersIn(issue).slice(0, MOST_LETTERS + 1);
  for (const [index, letter] of letters.entries()) {
    if (!isAwaited(index)) continue;
    const [campaign, answer] = [campaignFor(letter), receipt?.answers.find((each) => each.index === index)];
    // The branch may have been put back since, so a receipt is believed only if the letter is there.
    if (answer && campaign?.head && stampsWith(campaign.head, answer.id)) receipted.push(answer);
    else if (index === MOST_LETTERS) refused.push(refusal(index, workflowWords.en['too-many']));
    else if (campaign) items.push({ issue, index, campaign, delivery: { ...came, letter } });
    else refused.push(refusal(index, gateWords.en['no-campaign']));
  }
  return { issue, thread, items, receipted, refused };
}

/** Reads the open issues that hold letters, as many as one run takes. */
export async function readOpenIssues(
  api: RepositoryApi,
  campaigns: readonly ClubCampaign[],
  receipts: readonly Receipt[],
  now: string,
): Promise<OpenIssues> {
  const folders = campaigns.map(({ folder }) => folder);
  const campaignFor: CampaignFor = (letter) => campaigns[folders.indexOf(folderFor(letter, folders) ?? '')];
  function isHeldUp(letter: Letter): boolean {
    const campaign = campaignFor(letter);
    return campaign !== undefined && !campaign.head;
  }
  const mayBeJudged = (issue: Issue) => !lettersIn(issue).every(isHeldUp);

  const members = campaigns.flatMap(({ head }) => (head ? membersOf(head) : []));
  const open = await api.openIssues([...new Set([...members, WORKFLOW_LOGIN])]);
  const { chosen, isBehind } = await triage(
    open.filter(mayBeJudged),
    (letter) => campaignFor(letter)?.head,
    api.isSparing,
  );
  const current = (await api.withEdits(chosen)).filter(mayBeJudged);
  current.sort((a, b) => Date.parse(arrivalOf(a)) - Date.parse(arrivalOf(b)) || a.number - b.number);
  const issues: ChosenIssue[] = [];
  for (const issue of current)
    issues.push(chosenIssueOf(issue, threadOf(issue, await api.commentsOn(issue)), campaignFor, receipts, now));
  return { open, issues, isBehind: isBehind || api.isSparing };
}
