import { challengesIn, doneIn } from '../../engine/open-round.ts';
import { ordersIn } from '../../engine/progress.ts';
import { tableOf } from '../../engine/ranking.ts';
import { HEADING_KEYS } from '../../engine/read/file-keys.ts';
import { valueUnder } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { yesNo } from '../../schema/scalars.ts';
import { writeSource } from '../../source/write.ts';
import { gamesAt } from './accounts.ts';
import { hold, orRefuse, refuse, repeat } from './decision.ts';
import { waitsForDice } from './dice.ts';
import type { Draft, Trial } from './draft.ts';
import { currentRound, isOver, playOf, roundAt } from './head.ts';
import { stamp, type Intake } from './intake.ts';
import { timedLog } from './logs.ts';
import { inputsIn } from './open-letter.ts';
import { factionsUnder, stageIdsOf } from './rights.ts';
import { mayActFor } from './sender.ts';

/** A round that is over takes no more than a story, a late result or an answer that is still on offer. */
export function admitToRound(intake: Intake): void {
  const { head, letter, keys } = intake;
  const ids = inputsIn(letter).map(({ id }) => id);
  const lastRound = playOf(head).finished ? currentRound(head) : (intake.definition.about.length ?? Infinity);
  if (letter.round > lastRound && ids.some((id) => id !== 'phase')) refuse('no-such-round');
  if (!isOver(head, letter.round) || letter.round > currentRound(head)) return;
  const log = valueUnder(letter.data, 'log');
  const hasJustEnded =
    letter.round === currentRound(head) - 1 &&
    letter.round >= intake.definition.about.firstRound &&
    !playOf(head).finished;
  if (log && ids.length === 1 && hasJustEnded) {
    intake.round++;
    keys['log'] = timedLog(log, 'start');
    return;
  }
  const isLate = ['battle', 'battles', 'choices', 'rolls', ...stageIdsOf(intake)];
  const mayStand = ids.includes('battle') ? [...isLate, 'open', 'log'] : isLate;
  if (ids.some((id) => !mayStand.includes(id))) refuse('round-over');
}

/** A round with no game ends once a later one has a file. Where a letter would end it by accident, this opens it. */
export function keepOpen({ head, definition, letter, draft }: Intake, trial: Trial): boolean {
  const round = currentRound(head);
  if (!definition.rules.takesUnlistedGames || trial.errors.length > 0 || playOf(head).finished) return false;
  const isEndedByEpilogue = playOf(trial).finished && letter.round > round;
  // The dice for its income would be rolled next, and end it.
  const hasEnded = currentRound(trial) > round || isEndedByEpilogue || (waitsForDice(trial) && !waitsForDice(head));
  const ended = roundAt(trial, round);
  if (!hasEnded || round === 0 || !ended) return false;
  const hasGames = ended.entries.some(({ value }) => value.result);
  if (hasGames || ordersIn(ended).length > 0 || ended.files.some(({ keys }) => keys.closed)) return false;
  draft.write(draft.freePath(round, 'open'), writeSource({ open: true }), undefined);
  return true;
}

/** Takes out the current round's challenges that nobody has accepted. Each file stays, so that its letter is still known. */
function lapseChallenges(draft: Draft): void {
  for (const { file } of challengesIn(playOf(draft.head).last)) {
    for (const key of ['battle', 'challenger', ...HEADING_KEYS]) draft.setKey(file, [key], undefined);
    draft.setStory(file, '');
  }
}

/** The round closes with the last faction that is done. A guest has no say. */
export function admitDone(intake: Intake): void {
  const { head, definition, letter, keys, draft } = intake;
  const node = valueUnder(letter.data, 'done');
  const { last } = playOf(head);
  if (letter.round !== currentRound(head)) return;
  if (node) {
    const [before, named] = [doneIn(last), factionsUnder(intake, node)];
    if (named.includes(undefined)) refuse('fault');
    if (named.every((faction) => before.includes(faction ?? ''))) keys['done'] = undefined;
    const { guests = [] } = tableOf(definition, last.game.options);
    const isLast = last.game.playing.every((faction) => [...before, ...named, ...guests].includes(faction));
    if (keys['done'] && isLast) keys['closed'] = true;
  }
  const closed = valueUnder(letter.data, 'closed');
  if (keys['closed'] === true || (closed && orRefuse(() => read(closed, yesNo)))) lapseChallenges(draft);
}

export function acceptChallenge(intake: Intake): void {
  const { head, letter, sender, draft } = intake;
  const { battle } =
    gamesAt(head, letter.round).find((game) => game.battle.id === letter.subject) ?? refuse('no-such-game');
  const challenge = challengesIn(playOf(head).last).find(({ file }) => battle.reports.includes(file));
  if (!challenge) repeat();
  const opponents = battle.between.filter((faction) => faction !== challenge.challenger);
  if (!opponents.some((faction) => mayActFor(sender, faction))) hold('others');
  for (const faction of battle.between) intake.players.add(faction);
  draft.setKey(challenge.file, ['accepted'], true);
  stamp(intake, challenge.file);
}
