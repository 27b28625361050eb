import { recordOf } from '../../engine/history-for.ts';
import { filesInEffect } from '../../engine/progress.ts';
import type { Replay } from '../../engine/replay.ts';
import { lacking } from '../../model/groups.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { OrganisersKey } from '../keys.ts';
import { byRound, KEYED_SECTIONS, markerFor } from './marks.ts';
import { emptyRecord, recordIn, writeRecord, type RevealedRound } from './record.ts';

interface NewRecord {
  /** Within the campaign's folder. */
  readonly path: string;
  readonly text: string;
}

/** The record of a campaign that has revealed nothing yet. */
export function firstRecord(key: OrganisersKey, files: readonly SourceFile[] = []): NewRecord {
  const record = { ...emptyRecord(files), key: markerFor(key).key };
  return { path: record.path, text: writeRecord(record) };
}

/** The record with all that a sound campaign has revealed by now, or nothing if its own says that already. */
export function updatedRecord(
  { files, replay }: { readonly files: readonly SourceFile[]; readonly replay: Replay },
  key: OrganisersKey,
): NewRecord | undefined {
  const [old, marker, { played }] = [recordIn(files) ?? emptyRecord(files), markerFor(key), recordOf(replay)];
  const known = old.key === marker.key ? old.rounds : new Map<number, RevealedRound>();
  const [written, inEffect] = [byRound(files), filesInEffect(recordOf(replay))];

  const all = played.map(({ play: { round } }): [number, RevealedRound] => {
    const { answers = [], texts = [] } = known.get(round.number) ?? {};
    const revealed = written.of(round.number).filter(({ path, sealed }) => sealed && inEffect.has(path));
    const given = revealed
      .flatMap(marker.answersIn)
      .filter(({ section }) => round.answers.stages.has(section) || KEYED_SECTIONS.includes(section))
      .map(({ mark }) => mark);
    const marks = {
      answers: [...answers, ...lacking(given, answers)],
      texts: [
        ...new Set([...texts, ...revealed.filter(({ sealed }) => sealed?.from !== 'organiser').map(marker.textOf)]),
      ],
      results: marker.resultsOf(written.of(round.number)),
    };
    return [round.number, marks];
  });
  const rounds = all.slice(0, all.findLastIndex(([, { answers, texts }]) => answers.length + texts.length > 0) + 1);
  const lapses = replay.diagnostics.filter(({ code }) => code === 'lapsed').map(({ file }) => file);
  const lapsed = [...new Set([...old.lapsed, ...lapses])];
  const text = writeRecord({ ...old, key: marker.key, rounds: new Map([...known, ...rounds]), lapsed });
  return text === writeRecord(old) ? undefined : { path: old.path, text };
}
