import { outlineOf } from '../../engine/history-for.ts';
import { OTHERS } from '../../engine/read/answers.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { entriesOf, entryOf } from '../../model/node.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import type { Sources } from '../../source/read.ts';
import { recordIn } from '../revealed/record.ts';
import { withheld, type ReplayedSources } from './notices.ts';

/** A faulty or damaged sealed answer, or a result that is a round early, which counts as not given. */
export interface SetAside {
  readonly file: SourceFile;
  readonly faults: readonly Diagnostic[];
}

/** A bad file can make an honest one look faulty. So trespassers go first, and those that only repeat an answer last. */
function culpritsIn({ files, diagnostics }: ReplayedSources): SetAside[] {
  const errors = diagnostics.filter(isError);
  // A pull request's check has no key, and so cannot always tell that a result has come before its round.
  const hasRevealed = [...(recordIn(files)?.rounds.values() ?? [])].some(({ answers }) => answers.length > 0);
  const isEarly = ({ code }: Diagnostic) => code === 'result-too-early';
  const faulty = files
    .map((file) => ({ file, faults: errors.filter((fault) => fault.file === file.path) }))
    .filter(({ file, faults }) => faults.length > 0 && (file.sealed || (hasRevealed && faults.every(isEarly))));
  const trespassers = faulty.filter(({ faults }) => faults.some(({ code }) => code === 'not-senders'));
  const unsound = faulty.filter(({ faults }) => faults.some(({ code }) => code !== 'given-twice'));
  return [trespassers, unsound].find((some) => some.length > 0) ?? faulty;
}

/** Whether `others:` would answer in place of a file that is left out, and so close its stage. */
function isOverruled({ role, data }: SourceFile, rest: readonly SourceFile[]): boolean {
  const beside = rest.filter((file) => roundOf(file.role) === roundOf(role));
  const passes = beside.flatMap((file) => entriesOf(file.data)).filter(({ value }) => entryOf(value, OTHERS));
  return passes.some(({ id }) => entryOf(data, id));
}

/** Leaving files out must neither let their stage or round go on without them, nor undo rounds that have been played. */
function waitsFor({ files, replay }: ReplayedSources, aside: readonly SetAside[]): boolean {
  const { latestRound, isFinished } = outlineOf(replay);
  return (
    !isFinished &&
    aside.every(
      ({ file }) => roundOf(file.role) === latestRound + (file.sealed ? 0 : 1) && !isOverruled(file, files),
    ) &&
    files.every(({ role, sealed }) => !sealed || (roundOf(role) ?? 0) <= latestRound)
  );
}

/** The campaign without the faulty sealed answers of its waiting round, if that leaves it sound. */
export async function withoutFaultyAnswers<Played extends ReplayedSources>(
  whole: Played,
  sources: Sources,
  play: (sources: Sources) => Promise<Played>,
): Promise<{ campaign: Played; setAside: readonly SetAside[] }> {
  const setAside: SetAside[] = [];
  let campaign = whole;
  for (let culprits; (culprits = culpritsIn(campaign)).length > 0;) {
    setAside.push(...culprits);
    const paths = new Set(setAside.map(({ file }) => file.path));
    campaign = await play({
      files: sources.files.filter(({ path }) => !paths.has(path)),
      diagnostics: sources.diagnostics.filter(({ file }) => !paths.has(file)),
    });
  }
  const isMended = campaign.replay.record !== undefined && waitsFor(campaign, setAside);
  return isMended ? { campaign, setAside } : { campaign: whole, setAside: [] };
}

/** The names to choose from may include some that others have only just given, in orders that are still hidden. */
const withoutCandidates = (fault: Diagnostic): Diagnostic =>
  fault.code === 'unknown-name' ? { ...fault, hint: 'Spell it as this page does.' } : fault;

/**
 * The faults that a file's sender may read. A game or a choice is judged against everyone's secrets, so even the
 * number of its faults could tell of a hidden unit or mission. A choice that was the sender's to make is its own affair.
 */
export function faultsForSender({ file, faults }: SetAside): Diagnostic[] {
  const entries = file.data?.entries ?? [];
  const isTelling = ({ line, code }: Diagnostic) => {
    const under = entries.findLast(({ at }) => at.line <= line)?.id;
    return under === 'battle' || (under === 'choices' && code !== 'illegal-answer');
  };
  const told = faults.filter((fault) => !isTelling(fault)).map(withoutCandidates);
  return told.length === faults.length ? told : [withheld(file.path), ...told];
}
