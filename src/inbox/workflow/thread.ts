import { longMarkOf } from '../../sealing/revealed/marks.ts';
import { arrivalOf, WORKFLOW_LOGIN, type Comment, type Issue } from './issue.ts';

/** What a reply notes for later runs, in a first line that GitHub does not show. */
interface HiddenLine {
  /** The mark of the issue's text that it describes. */
  readonly text: string;
  /** The indexes of the letters that still wait. */
  readonly held: readonly number[];
  /** A fingerprint of what it says about those, so that it is not said twice. */
  readonly said: string;
}

const HIDDEN_LINE = /^<!-- chronicle reply (\{[^\n]*\}) -->/;
const APPROVAL = /^\/(?:accept|confirm)(?: +(\w+))?[ .]*\r?$/im;

export const writeHiddenLine = (line: HiddenLine): string => `<!-- chronicle reply ${JSON.stringify(line)} -->`;

export const textMarkOf = (issue: Issue): string => longMarkOf('plain', 'issue', arrivalOf(issue), issue.body);

/** An edited issue is approved by a word of that edit's own, since the approver's page may still show an older text. */
export const editCodeOf = ({ editedAt }: Issue): string | undefined =>
  editedAt && (Date.parse(editedAt) / 1000).toString(36).slice(-5);

function hiddenLineIn({ login, body }: Comment): HiddenLine | undefined {
  const json = login === WORKFLOW_LOGIN ? HIDDEN_LINE.exec(body)?.[1] : undefined;
  return json === undefined ? undefined : (JSON.parse(json) as HiddenLine);
}

/** What has been said of an issue's present text. */
export interface Thread {
  readonly lastReply: HiddenLine | undefined;
  readonly firstReplyAt: string | undefined;
  /** Whether any of them has a say is for the gate to judge. */
  readonly approvedBy: readonly string[];
}

/** `comments` are oldest first. An approval counts only after a reply that described this very text. */
export function threadOf(issue: Issue, comments: readonly Comment[]): Thread {
  const [text, code, lines] = [textMarkOf(issue), editCodeOf(issue), comments.map(hiddenLineIn)];
  const first = lines.findIndex((line) => line?.text === text);
  function approves({ login, body }: Comment): boolean {
    const approval = login === WORKFLOW_LOGIN ? null : APPROVAL.exec(body);
    return approval !== null && (code === undefined || approval[1]?.toLowerCase() === code);
  }
  const approvals = first < 0 ? [] : comments.slice(first).filter(approves);
  return {
    lastReply: lines.findLast((line) => line?.text === text),
    firstReplyAt: comments[first]?.at,
    approvedBy: [...new Set(approvals.map(({ login }) => login))],
  };
}
