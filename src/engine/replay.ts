import type { Viewer } from '../model/audience.ts';
import { addAll, error, isError, type Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import type { SourceFile, Text } from '../model/source-file.ts';
import type { State } from '../model/state.ts';
import { NO_UNITS, type Register } from '../model/unit.ts';
import { Ledger } from './play/ledger.ts';
import {
  afterTheEnd,
  beforeTheStart,
  checkShapes,
  CORRECTION_HINT,
  earlyOutcomes,
  misfitsIn,
  straysIn,
} from './play/leftovers.ts';
import { newcomersIn } from './play/newcomers.ts';
import { playRound, playSetUp } from './play/play-round.ts';
import { startPlay, type Play } from './play/play.ts';
import { Questions, type AutoAnswer } from './play/questions.ts';
import { stateFor } from './play/snapshot.ts';
import { isOnlyScheduled } from './read/deadlines.ts';
import { readLore } from './read/lore.ts';
import { placesOverTime, type DefinitionIn } from './read/places-over-time.ts';
import { readRoundFiles, roundReader, type Round } from './read/rounds.ts';
import { trespassesIn } from './read/senders.ts';
import { readSetUp, rulesNamed, type Definition } from './read/set-up.ts';
import type { RuleSet } from './rule-set.ts';

export interface ReplayOptions {
  /** Whose histories will be asked for. The state is kept for each of them after every round. */
  readonly viewers?: readonly Viewer[] | 'all' | undefined;
  readonly autoAnswer?: AutoAnswer | undefined;
}

export interface Replay {
  readonly diagnostics: readonly Diagnostic[];
  /** A `FullRecord`, secrets included, which only the engine reads as one. Absent where there are errors. */
  readonly record: object | undefined;
  /** Set where the rules hide nothing but the orders of a stage that is still open. */
  readonly hidesOnlyOrders?: boolean;
}

export interface Played {
  readonly play: Play;
  readonly states: ReadonlyMap<Viewer, State>;
}

export interface FullRecord {
  /** By number. */
  readonly played: readonly Played[];
  readonly last: Play;
  readonly finished: boolean;
  readonly later: readonly Round[];
  readonly lore: readonly Text[];
  readonly register: Register;
  readonly definitionIn: DefinitionIn;
}

/** Every round that has been played or written for, in order. */
export const allRounds = ({ played, later }: FullRecord): Round[] => [
  ...played.map(({ play }) => play.round),
  ...later,
];

export const hasSecrets = ({ rules, tracks }: Definition): boolean =>
  rules.secrets !== undefined || tracks.some(({ secret }) => secret);

function viewersToKeep(definition: Definition, wanted: ReplayOptions['viewers'] = []): Viewer[] {
  const viewers = wanted === 'all' ? ['public', ...definition.factions.keys()] : wanted;
  if (viewers.length === 0) return [];
  return hasSecrets(definition) ? [...new Set([...viewers, 'organiser'])] : ['public'];
}

interface Rounds {
  readonly roundNumbered: (number: number) => Round;
  readonly lastWritten: number;
}

/** Plays rounds until one waits, has a fault or ends the campaign. */
function playOn(
  definition: Definition,
  { roundNumbered, lastWritten }: Rounds,
  questions: Questions,
  viewers: readonly Viewer[],
) {
  const ledger = new Ledger(definition);
  const played: Played[] = [];
  let options = definition.options;
  for (let number = 0; number <= LIMITS.rounds + 1; number = Math.max(number + 1, definition.about.firstRound)) {
    const round = roundNumbered(number);
    if (round.health === 'unreadable') return { played, status: 'faulty' } as const;
    options = round.options ?? options;
    ledger.events[number] = [];
    questions.names = round.definition.names;
    const play = startPlay(
      { definition: round.definition, round, isOvertaken: number < lastWritten, questions, ledger },
      options,
    );
    let winners: readonly string[] | undefined;
    const isOver =
      questions.completes(() => (number === 0 ? playSetUp(play) : void (winners = playRound(play)))) && !round.locked;
    if (isOver && !questions.hasErrors) for (const stray of straysIn(play)) questions.report(stray);

    const status = !isOver ? 'waiting' : winners ? 'finished' : 'complete';
    const states = new Map<Viewer, State>();
    // A figure that is worked out as it is shown may turn out to be at fault.
    questions.completes(() => {
      for (const viewer of viewers) states.set(viewer, stateFor(play, viewer, status, (isOver && winners) || []));
    });
    played.push({ play, states });
    if (round.health !== 'sound' || questions.hasErrors) return { played, status: 'faulty' } as const;
    if (status !== 'complete') return { played, status } as const;
  }
  return { played, status: 'endless' } as const;
}

/** An error in a round with more written after it has most likely been caused by a correction. */
function withCorrectionHint(diagnostic: Diagnostic, mayContradict: boolean): Diagnostic {
  const contradicts = mayContradict && (diagnostic.code.startsWith('illegal-') || diagnostic.code === 'never-asked');
  return contradicts ? { ...diagnostic, hint: `${diagnostic.hint} ${CORRECTION_HINT}` } : diagnostic;
}

function inFileOrder(diagnostics: readonly Diagnostic[], files: readonly SourceFile[]): Diagnostic[] {
  const order = new Map(files.map(({ path }, index) => [path, index]));
  const distinct = new Map(
    diagnostics.map((each) => [`${each.file}:${each.line}:${each.column}:${each.message}`, each]),
  );
  return [...distinct.values()].sort(
    (a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line || a.column - b.column,
  );
}

/** Works out a campaign from its files, as far as they go. */
export function replay(
  files: readonly SourceFile[],
  rules: RuleSet,
  { viewers, autoAnswer }: ReplayOptions = {},
): Replay {
  const diagnostics: Diagnostic[] = [];
  const definition = readSetUp(files, rules, diagnostics);
  const written = readRoundFiles(files, rules, diagnostics);
  if (!definition) return { diagnostics: inFileOrder(diagnostics, files), record: undefined };

  addAll(
    diagnostics,
    files.flatMap((file) => trespassesIn(definition, file)),
  );
  const definitionIn = placesOverTime(definition, written, diagnostics);
  const readRound = roundReader(definitionIn, diagnostics);
  const locked = files.some(({ role, sealed }) => role.kind === 'set-up' && sealed?.opened === false);
  const rounds = new Map([[0, readRound(0, { files: [...definition.files], health: 'sound', locked })]]);
  const { firstRound } = definition.about;
  for (const [number, each] of written) if (number >= firstRound) rounds.set(number, readRound(number, each));
  addAll(diagnostics, beforeTheStart(files, firstRound));

  const questions = new Questions(definition.names, autoAnswer);
  const begun = [...rounds.values()].flatMap((round) => (isOnlyScheduled(round) ? [] : round.number));
  const { played, status } = playOn(
    definition,
    { roundNumbered: (number) => rounds.get(number) ?? readRound(number), lastWritten: Math.max(...begun) },
    questions,
    viewersToKeep(definition, viewers),
  );
  const last = played.at(-1)?.play;
  const register = (status !== 'faulty' && last && rules.register?.(last.game)) || NO_UNITS;
  const lore = readLore(definitionIn(Infinity), register, files, diagnostics);
  const reached = last?.round.number ?? -1;
  const later = [...rounds.values()].filter(({ number }) => number > reached);
  addAll(
    diagnostics,
    questions.diagnostics.map((each) =>
      withCorrectionHint(each, reached > firstRound || (reached === firstRound && later.length > 0)),
    ),
  );

  if (status === 'endless')
    diagnostics.push(
      error(
        'too-large',
        rulesNamed(files).at,
        `The campaign runs past the limit of ${LIMITS.rounds} rounds.`,
        'Give it a length with "rounds:".',
      ),
    );
  if (status === 'finished')
    addAll(
      diagnostics,
      later.flatMap((round) => afterTheEnd(round, reached, reached === definition.about.length)),
    );
  else for (const round of rounds.values()) checkShapes(round, rules, diagnostics);
  if (status === 'waiting' && last && !last.round.locked)
    addAll(
      diagnostics,
      misfitsIn(last.round, questions.pending),
      earlyOutcomes(rules, reached, questions.pending, later),
      newcomersIn(files, last, [...rounds.values()], (others) => replay(others, rules)),
    );

  const isWhole = last && status !== 'faulty' && !diagnostics.some(isError);
  const record: FullRecord | undefined = isWhole
    ? { played, last, finished: status === 'finished', later, lore, register, definitionIn }
    : undefined;
  return {
    diagnostics: inFileOrder(diagnostics, files),
    record,
    hidesOnlyOrders: !hasSecrets(definition),
  };
}
