import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { factionRef } from '../../model/phrase.ts';
import { questionId } from '../../model/question.ts';
import { faultsForSender } from '../../sealing/policy/set-aside.ts';
import { checkStories } from '../../stories/read/check.ts';
import type { Purpose } from '../letter.ts';
import { admitAnswers } from './answers.ts';
import { correct, withdraw } from './corrections.ts';
import { Decision, refuse, repeat } from './decision.ts';
import { rollDueDice } from './dice.ts';
import type { Draft, Trial } from './draft.ts';
import { writeFactionStory } from './faction-story.ts';
import { admitGames } from './games.ts';
import { currentRound, playOf } from './head.ts';
import { holdIfHurrying } from './holds.ts';
import type { Intake } from './intake.ts';
import { refuseIfKnown } from './known.ts';
import { admitLog, withoutImpossibleLogs } from './logs.ts';
import { inputsIn, isFromReplacedLink } from './open-letter.ts';
import { admitOrders } from './orders.ts';
import { writeOwnFile } from './own-file.ts';
import { choicesOnOffer } from './questions.ts';
import { checkRights, stagesIn } from './rights.ts';
import { acceptChallenge, admitDone, admitToRound, keepOpen } from './rounds.ts';
import { clearRulings, tryEarly } from './rulings.ts';
import { changeSetUp, unsealAll } from './set-up.ts';
import { takesOrdersBack, undoHiddenOrders, withDice } from './settle.ts';
import { recordRevealed, store, type Stored } from './store.ts';
import { addToUnitStory } from './unit-story.ts';

/** Letters that only change files which are there. */
const EDITS: Partial<Record<Purpose['letter'], (intake: Intake) => void>> = {
  withdrawal: withdraw,
  acceptance: acceptChallenge,
  'set-up': changeSetUp,
  unsealing: unsealAll,
};

const STEPS = [admitToRound, admitLog, admitGames, admitOrders, admitAnswers, admitDone];

/**
 * Puts a letter's changes in its draft, and gives the path of its own file.
 * Its rights come first, so that no stranger can probe for a secret.
 */
export function prepare(intake: Intake): string | undefined {
  const { head, letter } = intake;
  if (isFromReplacedLink(head, letter)) refuse('replaced-link');
  checkRights(intake);
  refuseIfKnown(intake);
  if (letter.purpose === 'faction-story') return writeFactionStory(intake);
  if (letter.purpose === 'unit-story') return addToUnitStory(intake);
  const edit = letter.purpose && EDITS[letter.purpose];
  if (edit) return void edit(intake);
  for (const step of letter.purpose === 'correction' ? [correct] : STEPS) step(intake);
  return writeOwnFile(intake);
}

/** A player learns of no fault outside their own letter, nor of one that another's secret may have caused. */
function refuseFor(intake: Intake, errors: readonly Diagnostic[], path: string | undefined): never {
  const { definition, sender, draft, isBlind } = intake;
  const seesAll = sender.isOrganiser && (!sender.isAccepted || sender.own.length === 0);
  const file = path === undefined ? undefined : draft.fileAt(path);
  const faults = errors.filter((fault) => fault.file === path);
  if (seesAll || !definition.rules.secrets)
    return faults.length > 0 ? refuse('fault', faults) : refuse('clashes', seesAll ? errors : []);
  refuse(isBlind ? 'not-asked' : 'fault', file && !isBlind ? faultsForSender({ file, faults }) : []);
}

/** Replays the draft. Gives a sound trial, and the factions whose hidden orders had to go. */
function tryOut(intake: Intake, path: string | undefined): { trial: Trial; undone: string[] } {
  const { head, definition, draft, sender, random, isCorrection } = intake;
  let trial = draft.trial();
  if (trial.errors.length > 0 && isCorrection && !definition.about.rollsByHand) {
    // Another winner may call for a die, in a round whose choices have long been closed.
    const open = choicesOnOffer(head).map(questionId);
    if (rollDueDice(draft, random, (id) => open.includes(id)).length > 0) trial = draft.trial();
  }
  if (!intake.keys['log'] || intake.keys['battle']) trial = withoutImpossibleLogs(draft, trial);
  const mayUndo = trial.errors.length > 0 && (isCorrection || !sender.isOrganiser || stagesIn(intake).length > 0);
  const undone = mayUndo ? undoHiddenOrders(draft, trial, isCorrection ? [] : sender.own) : [];
  if (undone.length > 0 || clearRulings(intake, trial) || keepOpen(intake, trial)) trial = draft.trial();
  if (trial.errors.length > 0) refuseFor(intake, trial.errors, path);

  const goesBack = currentRound(trial) < currentRound(head) && !isCorrection && !playOf(trial).finished;
  if (goesBack || takesOrdersBack(head, trial)) refuse('takes-back');
  return { trial, undone };
}

export async function refuseFaultyStories(draft: Draft, { replay }: Trial): Promise<void> {
  const { host, assets } = draft.head.environment;
  const files = [...draft.changed.values()].flatMap((file) => file?.source ?? []);
  const stories = host.stories && (await checkStories({ files, assets, replay }, host.stories));
  const errors = stories?.diagnostics.filter(isError) ?? [];
  if (errors.length > 0) refuse('fault', errors);
}

/** Names the factions whose orders, or else whose logs, have had to make way. */
function taken(undone: readonly string[], withdrawn: readonly string[]): Decision {
  const [reason, who] =
    undone.length > 0 ? (['taken-undoes', undone] as const) : (['taken-withdraws', withdrawn] as const);
  const grounds = { facts: { who: who.map(factionRef) }, awaits: who, isOpen: true };
  return new Decision('taken', who.length > 0 ? reason : 'taken', grounds);
}

export interface Admitted extends Stored {
  readonly decision: Decision;
  readonly path: string | undefined;
}

/** Takes a letter, or throws the decision not to. */
export async function admit(intake: Intake): Promise<Admitted> {
  const { head, draft } = intake;
  const path = prepare(intake);
  if (draft.changed.size === 0) return inputsIn(intake.letter).length > 0 ? repeat() : refuse('nothing-new');
  recordRevealed(draft, head, head.files);

  const { trial, undone } = tryOut(intake, path);
  for (const check of intake.checks) check(trial, path);
  tryEarly(intake, trial, path);
  holdIfHurrying(intake, trial);
  await refuseFaultyStories(draft, trial);

  const stored = await store(draft, intake.isRepeat ? trial : withDice(draft, trial, intake.random));
  const decision = intake.isRepeat ? new Decision('repeat', 'story-kept') : taken(undone, [...draft.withdrawnLogs]);
  return { ...stored, decision, path };
}
