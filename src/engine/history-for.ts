import { mayKnow, ORGANISER_ONLY, type Audience, type Viewer } from '../model/audience.ts';
import type { Names } from '../model/entities.ts';
import type { Event } from '../model/event.ts';
import { known, toId } from '../model/id.ts';
import { lookUp } from '../model/name-match.ts';
import type { Located } from '../model/node.ts';
import type { Question } from '../model/question.ts';
import { sendingsIn } from '../model/sendings.ts';
import { roundOf as roundOfRole, type SourceFile, type Text } from '../model/source-file.ts';
import type { Register } from '../model/unit.ts';
import { roundNumbered, type Asked, type Chapter, type History, type RoundHistory } from './history.ts';
import { challengesIn, doneIn } from './open-round.ts';
import { factsOfTheTime, formerNames, presentPlaces } from './place-names.ts';
import type { Recorded } from './play/ledger.ts';
import { filesKeepingOpen } from './play/play.ts';
import type { Offer } from './play/questions.ts';
import { deadlinesIn, isOnlyScheduled } from './read/deadlines.ts';
import { mayRead } from './read/input.ts';
import type { Round } from './read/rounds.ts';
import { allRounds, hasSecrets, type FullRecord, type Played, type Replay } from './replay.ts';

const ROUNDS_OWN_FILE = /^rounds\/(round\W?)?\d+\.\w+$/i;

/** For the engine's own use. */
export function recordOf({ record }: Replay): FullRecord {
  if (!record) throw new Error('A campaign with faults has no history');
  return record as FullRecord;
}

/** The viewer that a word on the command line means, if any. */
export function viewerNamed(replay: Replay, typed: string): Viewer | undefined {
  const id = toId(typed);
  return id === 'public' || id === 'organiser' ? id : lookUp(recordOf(replay).last.definition.names.faction, typed);
}

/** What a story may refer to. None of it is secret, and it costs nothing to ask for. */
export interface Outline {
  readonly names: Names;
  readonly register: Register;
  /** A file that is held back may also name the places that will have appeared with it. */
  namesFor(role: SourceFile['role']): Names;
  /** The emblems, and the pictures of the rule set's drawings. */
  readonly pictures: readonly Located<string>[];
  readonly latestRound: number;
  readonly isFinished: boolean;
}

export function outlineOf(replay: Replay): Outline {
  const { last, finished, later, register, definitionIn } = recordOf(replay);
  const { names } = presentPlaces(last);
  const { factions, rules, setting } = last.definition;
  const emblems = [...factions.values()].flatMap(({ emblem }) => emblem ?? []);
  const { number } = (finished && later.at(-1)) || last.round;
  return {
    names,
    register,
    namesFor(role) {
      const { comingPlaces = new Map<string, number>() } = last.definition.names;
      const round = role.kind === 'place' ? lookUp(comingPlaces, role.name) : roundOfRole(role);
      return round !== undefined && round >= last.round.number ? definitionIn(round).names : names;
    },
    pictures: [...emblems, ...(rules.pictures?.(setting, last.game.state) ?? [])],
    latestRound: number,
    isFinished: finished,
  };
}

/** The one way out of a replay. Whatever is not let through here, by name, stays behind. */
export function historyFor(replay: Replay, viewer: Viewer): History {
  const { played, last, finished, later, lore, register } = recordOf(replay);
  const { definition, questions, ledger } = last;
  const { rules, about, setting, factions, sides, tracks } = definition;
  const { names, places } = presentPlaces(last);
  const lifted = rules.secrets?.lifted(last.game, finished) ?? false;
  const knows = (audience: Audience): boolean => lifted || mayKnow(viewer, audience);

  let phase: string | undefined;
  function chapterOf(round: Round): Chapter {
    const texts = round.narratives
      .filter(({ guards }) => guards.every((input) => mayRead(viewer, input, lifted)))
      .filter(({ keptBy }) => keptBy === undefined || finished || mayKnow(viewer, [keptBy]))
      .map(({ text }) => text);
    const told = texts.filter(({ kind }) => kind === 'story');
    // A round that is all in its own file has that file's title, even if it is the report of its one game.
    const stories =
      told.length > 0 ? told : texts.filter(({ kind, file }) => kind === 'report' && ROUNDS_OWN_FILE.test(file));
    phase = round.phase ?? phase;
    return {
      number: round.number,
      title: stories.find(({ title }) => title)?.title,
      date: stories.find(({ date }) => date)?.date,
      phase,
      texts,
    };
  }

  function roundOf({ play, states }: Played): RoundHistory {
    const { round, game } = play;
    const seesAll = lifted && (play === last || !rules.secrets?.keepsPastStates);
    const state = known(states, !hasSecrets(definition) ? 'public' : seesAll ? 'organiser' : viewer);
    // A line's number tells how much is written above it.
    const showsLines = finished || viewer === 'organiser' || (play !== last && !hasSecrets(definition));
    const sealed = new Set(round.files.filter(({ source }) => source.sealed).map(({ source }) => source.path));
    const former = formerNames(ledger.newNames, round.number);
    const eventOf = (recorded: Recorded) => {
      const { type, phase, rule, cause } = recorded;
      return {
        type,
        facts: factsOfTheTime(recorded, former),
        round: round.number,
        phase,
        rule,
        cause: cause && { file: cause.file, ...(showsLines && !sealed.has(cause.file) && { line: cause.line }) },
      } as Event;
    };
    const events = (ledger.events[round.number] ?? []).filter(({ audience }) => knows(audience)).map(eventOf);
    return { ...chapterOf(round), options: game.options, state, events };
  }

  function askedOf({ round, slot, title, by, anyOf, compulsory, form, audience, secret }: Question): Asked {
    const isSecret = !lifted && (audience !== 'public' || secret !== undefined);
    const asked = { round, slot, title, by, anyOf, compulsory, isSecret };
    if (!secret || knows(secret.audience)) return { ...asked, form, blind: false };
    const context = secret.byFaction?.get(viewer) ?? secret.blind.context;
    return { ...asked, form: { kind: secret.blind.kind, context }, blind: true };
  }

  const rounds = played.map(roundOf);
  const latest = rounds.at(-1) as RoundHistory;
  function receiptsOf({ play: { round } }: Played): string[] {
    const { events, texts } = roundNumbered({ about, rounds }, round.number) as RoundHistory;
    const told = new Set([
      ...events.map(({ cause }) => cause?.file),
      ...texts.flatMap(({ body, file }) => (body.trim() ? file : [])),
      ...questions.changeable.map(({ file }) => file),
    ]);
    const knowsAll = !hasSecrets(definition) || knows(ORGANISER_ONLY);
    return round.files
      .filter(({ source }) => knowsAll || source.sealed?.from === viewer || told.has(source.path))
      .flatMap(({ source }) => sendingsIn(source.data));
  }

  const pending = questions.pending.filter(({ audience }) => knows(audience));
  const seenOf = (offers: readonly Offer[]) =>
    offers
      .filter(({ question, closedBy }) => !finished && knows(question.audience) && !closedBy.some(knows))
      .map(({ question }) => question);
  const { invitation } = last.battles;
  const isThere = ({ kind, subject = '' }: Text) =>
    kind === 'faction' ? last.game.joined.includes(subject) : kind !== 'place' || places.has(subject);

  const history: Omit<History, symbol> = {
    viewer,
    about,
    rules,
    setting,
    names,
    factions,
    sides,
    places,
    tracks,
    register,
    workings: rules.workings?.(last.game) ?? (() => undefined),
    rounds,
    latest,
    epilogues: finished ? later.filter((round) => !isOnlyScheduled(round)).map(chapterOf) : [],
    lore: lore.filter(isThere),
    heldBack: finished ? [] : later.filter((round) => !isOnlyScheduled(round)).map(({ number }) => number),
    deadlines: deadlinesIn(allRounds(recordOf(replay))),
    pending: pending.map(askedOf),
    secretPending: pending.length < questions.pending.length,
    offered: [...seenOf(questions.offers), ...(invitation && !finished ? [invitation] : [])].map(askedOf),
    overtaken: seenOf(questions.overtaken).map(({ round, slot }) => ({ round, slot })),
    answered: questions.answered,
    changeable: questions.changeable.map(({ question }) => askedOf(question)),
    receipts: [...played.slice(-2).flatMap(receiptsOf), ...lore.flatMap(({ sendings }) => sendings ?? [])],
    done: doneIn(last),
    challenges: challengesIn(last),
    openedBy: filesKeepingOpen(last),
    hasNoGame: !latest.events.some(({ type }) => type === 'battle'),
    hasFile: (path) => played.some(({ play }) => play.round.files.some(({ source }) => source.path === path)),
    awaitsUnsealing: finished && played.some(({ play }) => play.round.files.some(({ source }) => source.sealed)),
    partial: last.round.locked,
  };
  return history as History;
}
