import { recordOf } from '../../engine/history-for.ts';
import { isWaiting, ordersIn } from '../../engine/progress.ts';
import type { FullRecord, Replay, ReplayOptions } from '../../engine/replay.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { error, isError, type Diagnostic } from '../../model/diagnostic.ts';
import { lacking } from '../../model/groups.ts';
import { startOf } from '../../model/node.ts';
import { nameOfRound, roundOf, type SourceFile } from '../../model/source-file.ts';
import type { OrganisersKey } from '../keys.ts';
import { lapsed, withoutAnswerAt } from './lapse.ts';
import { byRound, markerFor, type Marking } from './marks.ts';
import { emptyRecord, recordIn, type Revealed } from './record.ts';

interface Replayer {
  readonly rules: RuleSet;
  readonly replay: (files: readonly SourceFile[], options: ReplayOptions) => Replay;
}

/** A campaign's files against their record. There is a `marker` only if the record's marks can be checked. */
interface Kept {
  readonly files: readonly SourceFile[];
  readonly record: Revealed;
  readonly marker: Marking | undefined;
}

function mayLapse({ files, record, marker }: Kept, file: SourceFile): boolean {
  if (record.lapsed.includes(file.path)) return true;
  const [round, rounds] = [roundOf(file.role) ?? 0, byRound(files)];
  const answers = marker?.answersIn(file) ?? [];
  const isRevealed = answers.some(({ mark }) => record.rounds.get(round)?.answers.includes(mark));
  const isCorrected = [...record.rounds].some(
    ([number, { results }]) => number <= round && results && results !== marker?.resultsOf(rounds.of(number)),
  );
  return isRevealed && isCorrected;
}

function replayWithLapses({ rules, replay }: Replayer, kept: Kept, options: ReplayOptions): Replay {
  const stages = Object.keys(rules.keys.stages ?? {});
  const lapses: Diagnostic[] = [];
  const files = [...kept.files];
  function lapseAt(fault: Diagnostic): boolean {
    const index = files.findIndex(({ path }) => path === fault.file);
    const [written, file] = [kept.files[index], files[index]];
    const rest = written && file && mayLapse(kept, written) && withoutAnswerAt(file, fault, stages);
    if (!rest) return false;
    files[index] = rest;
    lapses.push(lapsed(fault));
    return true;
  }
  for (;;) {
    const played = replay(files, options);
    // One at a time, since the next fault may be only a consequence.
    if (!played.diagnostics.filter(isError).some(lapseAt))
      return { ...played, diagnostics: [...played.diagnostics, ...lapses] };
  }
}

/** With no record, all that is known is that the rounds which are over have been revealed. */
function replacedLinks({ files, record, marker }: Kept, { last, finished }: FullRecord): Diagnostic[] {
  return files.flatMap((file) => {
    const { path, role, sealed } = file;
    const [used, current] = [sealed?.keyVersion, last.definition.factions.get(sealed?.from ?? '')?.keyVersion];
    if (!sealed || used === undefined || current === undefined || used === current) return [];
    const round = roundOf(role) ?? 0;
    const wasRevealed = marker
      ? record.rounds.get(round)?.texts.includes(marker.textOf(file))
      : finished || round < last.round.number;
    if (used < current && wasRevealed) return [];
    const message = `This file was sealed with link ${used} of "${sealed.from}", whose "key-version" is ${current}.`;
    const hint =
      'Send it again from the new link. If it is to be trusted, the organiser can unseal it and seal it again.';
    return [error('revoked-link', startOf(path), message, hint)];
  });
}

const takenBack = ({ path }: Revealed, what: string): Diagnostic =>
  error(
    'taken-back',
    startOf(path),
    what,
    `Undo that change, and put things right with a ruling instead. If it must stand, delete ${path} and run "chronicle keys".`,
  );

function changedAnswers({ files, record, marker }: Kept): Diagnostic[] {
  const rounds = byRound(files);
  return [...record.rounds].flatMap(([round, { answers }]) => {
    if (!marker || answers.length === 0) return [];
    const present = rounds.of(round).flatMap((file) => marker.answersIn(file).map(({ mark }) => mark));
    const message = `An answer of ${nameOfRound(round)} has been changed or deleted since the site revealed it.`;
    return lacking(answers, present).length > 0 ? [takenBack(record, message)] : [];
  });
}

function unplayedAnswers({ files, record, marker }: Kept, { last, finished }: FullRecord): Diagnostic[] {
  const waiting = last.round.number;
  if (!marker || finished) return [];
  const hidden = new Set(
    ordersIn(last.round)
      .filter(isWaiting)
      .map(({ input }) => input.value.at),
  );
  const played = byRound(files)
    .of(waiting)
    .flatMap(marker.answersIn)
    .filter(({ at }) => !hidden.has(at))
    .map(({ mark }) => mark);
  const [round] =
    [...record.rounds].find(
      ([number, { answers }]) => number >= waiting && lacking(answers, number === waiting ? played : []).length > 0,
    ) ?? [];
  if (round === undefined) return [];
  const message = `The site has revealed answers of ${nameOfRound(round)}, but a change has sent the campaign back before them, to wait in ${nameOfRound(waiting)}.`;
  return [takenBack(record, message)];
}

/**
 * Replays a sealed campaign so that what has been revealed stays so: an order that a correction makes illegal lapses,
 * and any other change that would take one back is an error. So is text from a replaced link, unless it was revealed.
 */
export function keepingRevealed(replayer: Replayer, key: OrganisersKey | undefined): Replayer['replay'] {
  return (files, options) => {
    const record = recordIn(files) ?? emptyRecord(files);
    const marker = key && record.key === markerFor(key).key ? markerFor(key) : undefined;
    const kept = { files, record, marker };
    const played = replayWithLapses(replayer, kept, options);
    if (!played.record) return played;

    const changed = changedAnswers(kept);
    // A correction may call for a new die, and it must be possible to roll that.
    const unplayed = options.autoAnswer || changed.length > 0 ? [] : unplayedAnswers(kept, recordOf(played));
    const faults = [...replacedLinks(kept, recordOf(played)), ...changed, ...unplayed];
    if (faults.length === 0) return played;
    return { ...played, diagnostics: [...played.diagnostics, ...faults], record: undefined };
  };
}
