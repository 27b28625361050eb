import type { Host, LoadedRules } from '../../campaign/host.ts';
import { loadCampaign } from '../../campaign/load.ts';
import { loadRules } from '../../campaign/rules.ts';
import { recordOf } from '../../engine/history-for.ts';
import type { Round } from '../../engine/read/rounds.ts';
import type { Definition } from '../../engine/read/set-up.ts';
import { allRounds, type FullRecord, type Replay } from '../../engine/replay.ts';
import { Fault, isError } from '../../model/diagnostic.ts';
import type { Question } from '../../model/question.ts';
import type { SourceFile } from '../../model/source-file.ts';
import type { OrganisersKey } from '../../sealing/keys.ts';
import { missingKey, wrongKey } from '../../sealing/policy/notices.ts';
import { keepingRevealed } from '../../sealing/revealed/keep.ts';
import type { Files } from '../../source/files.ts';

/** What no letter changes. */
interface Environment {
  readonly folder: Files;
  readonly host: Host;
  readonly assets: readonly string[];
  readonly key: OrganisersKey | undefined;
  /** The login that owns the repository, where the set-up does not name it. */
  readonly owner: string | undefined;
  readonly play: LoadedRules['replay'];
}

/** A sound campaign with its sealed files open. A letter makes a new one, which shares all that has not changed. */
export interface Head {
  readonly environment: Environment;
  readonly files: readonly SourceFile[];
  /** Faulty sealed files, which count as not given. */
  readonly setAside: readonly SourceFile[];
  readonly replay: Replay;
  /** The plain text of each file that is sealed or has been changed. The others are read from `folder`. */
  readonly texts: ReadonlyMap<string, string>;
}

/** Loads a campaign for the gate. Fails with its faults, or for want of its key: no letter can be judged then. */
export async function openHead(folder: Files, host: Host, owner?: string): Promise<Head> {
  const { files, assets, replay, diagnostics, secrets } = await loadCampaign(folder, host, { setsAside: true });
  if (!replay.record) throw new Fault(diagnostics.filter(isError));
  const { key, texts, setAside = [] } = secrets ?? {};
  const isKeyNeeded = !recordOf(replay).finished || files.some(({ sealed }) => sealed);
  if (secrets && !key && isKeyNeeded) throw new Fault([(secrets.isKeyWrong ? wrongKey : missingKey)(secrets.seal.at)]);
  // A result that lies a round early would count, unjudged, as soon as a letter ended this one.
  const early = setAside.filter(({ file }) => !file.sealed).flatMap(({ faults }) => faults);
  if (early.length > 0) throw new Fault(early);

  const play = keepingRevealed(await loadRules(files, host), key);
  return {
    environment: { folder, host, assets, key, owner, play },
    files,
    setAside: setAside.map(({ file }) => file),
    replay,
    texts: texts ?? new Map(),
  };
}

/** A head, or a trial of changes to one. */
export type Replayed = Pick<Head, 'replay'>;

export const playOf = ({ replay }: Replayed): FullRecord => recordOf(replay);

export const definitionOf = (head: Replayed): Definition => playOf(head).last.definition;

/** The round that waits, or the last of a campaign that is over. */
export const currentRound = (head: Replayed): number => playOf(head).last.round.number;

export const isOver = (head: Replayed, round: number): boolean => round < currentRound(head) || playOf(head).finished;

export const roundAt = (head: Replayed, number: number): Round | undefined =>
  allRounds(playOf(head)).find((round) => round.number === number);

export const roundsPlayed = (head: Replayed): Round[] => playOf(head).played.map(({ play }) => play.round);

/** What the round waits for. */
export const pendingAt = (head: Replayed): readonly Question[] => playOf(head).last.questions.pending;
