import { outlineOf } from '../../engine/door.ts';
import { isError, type Diagnostic } from '../../model/diagnostic.ts';
import { roundOf, type SourceFile } from '../../model/source-file.ts';
import type { Sources } from '../../source/read.ts';
import type { Campaign } from '../campaign.ts';

/** A faulty sealed answer, which counts as not given. */
export interface SetAside {
  readonly file: SourceFile;
  readonly faults: readonly Diagnostic[];
}

/** What a file had no right to hold may have made an honest file look faulty, so such files go first. */
function culpritsIn({ files, diagnostics }: Campaign): SetAside[] {
  const errors = diagnostics.filter(isError);
  const faulty = files
    .filter(({ sealed }) => sealed?.opened)
    .map((file) => ({ file, faults: errors.filter((fault) => fault.file === file.path) }))
    .filter(({ faults }) => faults.length > 0);
  const trespassers = faulty.filter(({ faults }) => faults.some(({ code }) => code === 'not-senders'));
  return trespassers.length > 0 ? trespassers : faulty;
}

/** Leaving files out must neither let their round go on without them, nor undo rounds that have been played. */
function waitsFor({ files, replay }: Campaign, aside: readonly SetAside[]): boolean {
  const { latestRound, isFinished } = outlineOf(replay);
  return (
    !isFinished &&
    aside.every(({ file }) => roundOf(file.role) === latestRound) &&
    files.every(({ role, sealed }) => !sealed || (roundOf(role) ?? 0) <= latestRound)
  );
}

/** The campaign without the faulty sealed answers of its waiting round, if that leaves it sound. */
export async function withoutFaultyAnswers<Played extends Campaign>(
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
