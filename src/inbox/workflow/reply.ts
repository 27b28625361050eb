import type { Language } from '../../model/phrase.ts';
import { markOf } from '../../sealing/revealed/marks.ts';
import { blocks, mentionsOf, plain } from '../../words/markdown.ts';
import { workflowWords } from '../../words/workflow.ts';
import type { Verdict } from '../gate/verdict.ts';
import { fenced } from '../letter.ts';
import type { Issue } from './issue.ts';
import { editCodeOf, textMarkOf, writeHiddenLine, type Thread } from './thread.ts';

/** GitHub takes 65,536 characters. */
const ROOM = 60_000;

/** What the public is told of one letter. */
export interface PublicVerdict extends Pick<Verdict, 'id' | 'outcome' | 'reason' | 'details' | 'mentions'> {
  /** The letter's place in its issue. */
  readonly index: number;
  readonly language: Language;
  /** Whole addresses: of what only the sender may read, and of the form that confirms it. */
  readonly privateLink?: string | undefined;
  readonly formLink?: string | undefined;
  readonly notes: readonly ('photos-public' | 'photos-lost')[];
}

/** Nothing else of a verdict may be shown. `site` is the campaign's own address. */
export function publicVerdictOf(verdict: Verdict, site: string, organisers: readonly string[]) {
  const { id, outcome, reason, details, mentions, link, forConfirmers, mayBeConfirmed } = verdict;
  const form = forConfirmers ? `briefing/#confirm=${id}/reply=${forConfirmers}` : `forms/#confirm=${id}`;
  return {
    id,
    outcome,
    reason,
    details,
    mentions: mayBeConfirmed && mentions.length === 0 ? organisers : mentions,
    privateLink: link && site + link,
    formLink: mayBeConfirmed ? site + form : undefined,
  };
}

function linesOf(answer: PublicVerdict, isNumbered: boolean, isBrief: boolean): string[][] {
  const { index, language, reason, details, privateLink, formLink, notes } = answer;
  const words = workflowWords[language];
  const link = (label: string, address: string | undefined) => (address && !isBrief ? [`[${label}](${address})`] : []);
  return [
    [(isNumbered ? `**${words.letter} ${index + 1}.** ` : '') + plain(reason)],
    details.length > 0 && !isBrief ? [fenced(details.join('\n')).trimEnd()] : [],
    link(words['read-privately'], privateLink),
    link(words['confirm-by-form'], formLink),
    notes.map((note) => words[note]),
  ];
}

export interface IssueReply {
  readonly issue: number;
  /** Absent where it has all been said. */
  readonly body: string | undefined;
  /** Absent while a letter is held. */
  readonly closesAs: 'completed' | 'not_planned' | undefined;
}

/** `answers` are for the letters that no earlier reply has settled. */
export function replyTo(issue: Issue, { lastReply }: Thread, answers: readonly PublicVerdict[]): IssueReply {
  const held = answers.filter(({ outcome }) => outcome === 'held');
  const said = markOf('plain', 'held', ...held.map(({ reason }) => reason));
  const hiddenLine = writeHiddenLine({ text: textMarkOf(issue), held: held.map(({ index }) => index), said });
  const command = ['/accept', editCodeOf(issue)].filter(Boolean).join(' ');
  const open = held.find(({ formLink }) => formLink);
  const isNumbered = answers.some(({ index }) => index > 0);
  const bodyOf = (isBrief: boolean) =>
    blocks([
      [hiddenLine],
      ...answers.flatMap((answer) => linesOf(answer, isNumbered, isBrief)),
      open ? [workflowWords[open.language]['confirm-by-comment'], fenced(command).trimEnd()] : [],
      mentionsOf(answers.flatMap(({ mentions }) => mentions)),
    ]);
  const isRefused = answers.length > 0 && answers.every(({ outcome }) => outcome === 'refused');
  const isNews = held.length < answers.length || lastReply?.said !== said;
  return {
    issue: issue.number,
    body: isNews ? bodyOf(bodyOf(false).length > ROOM) : undefined,
    closesAs: held.length > 0 ? undefined : isRefused ? 'not_planned' : 'completed',
  };
}
