import type { Audience } from '../../model/audience.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { questionId } from '../../model/question.ts';
import type { Reason } from '../../words/gate.ts';
import { winnersOf } from './accounts.ts';
import { hold } from './decision.ts';
import type { Trial } from './draft.ts';
import { playOf } from './head.ts';
import type { Intake } from './intake.ts';
import { choicesOnOffer, holdersOf } from './questions.ts';
import { knows } from './sender.ts';

/** Holds a result until two of its players stand by it. They must not both be among its winners. */
export function holdForOpponent(
  { definition, sender }: Intake,
  reason: Reason,
  entry: BattleEntry,
  between: readonly string[],
  audience: Audience,
): void {
  const winners = winnersOf(definition, entry);
  const losers = between.filter((faction) => !winners.includes(faction));
  const backers = between.filter((faction) => sender.backers.includes(faction));
  // Whoever passes a result on stands for one of its players, most likely the winner.
  const count = backers.length + Number(sender.isVouchedFor && !between.some((each) => sender.own.includes(each)));
  const isAgreed = count > 1 && (losers.length === 0 || losers.some((faction) => backers.includes(faction)));
  if (sender.isAccepted || isAgreed) return;
  hold(reason, { awaits: between.filter((faction) => !backers.includes(faction)), isOpen: audience === 'public' });
}

/** Holds a letter until one faction of each group stands by it, or `patience` runs out. */
export function holdForRights(intake: Intake, reason: Reason, groups: (readonly string[])[], isOpen: boolean): void {
  const { sender, isOverdue } = intake;
  const awaits = groups.filter((group) => !group.some((faction) => sender.backers.includes(faction))).flat();
  if (awaits.length > 0 && !sender.isOrganiser && !isOverdue) hold(reason, { awaits, isOpen, timesOut: true });
}

/**
 * Holds a letter that would close a choice which is on offer to another faction. To wait for a secret one would show
 * that it is there, and its faction can still make it until a public game or die is in.
 */
export function holdIfHurrying(intake: Intake, trial: Trial): void {
  const { head, definition, sender } = intake;
  const { last, finished } = playOf(trial);
  const shut = last.questions.offers.filter(({ closedBy }) => finished || closedBy.length > 0);
  const closed = new Set([...last.questions.closed, ...shut.map(({ question }) => question)].map(questionId));
  const lost = choicesOnOffer(head).filter(
    (question) =>
      closed.has(questionId(question)) &&
      knows({ ...sender, backers: sender.own, isVouchedFor: false }, question.audience),
  );
  // Whoever has sent orders for this stage has already let its earlier choices go.
  const { answered } = playOf(head).last.questions;
  const groups = lost
    .flatMap((question) => holdersOf(definition, question))
    .filter((group) => !group.every((faction) => answered.includes(faction)));
  holdForRights(
    intake,
    'hurries',
    groups,
    lost.every(({ audience }) => audience === 'public'),
  );
}
