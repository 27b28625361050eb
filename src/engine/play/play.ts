import { counts } from '../../model/battle.ts';
import { copyOf } from '../../model/copy.ts';
import { attemptWith } from '../../model/diagnostic.ts';
import { playsIn } from '../../model/entities.ts';
import { exactly, sum } from '../../model/figures.ts';
import type { Located } from '../../model/node.ts';
import type { BattleRequest, BattleResult, DiceRequest, Game, PickRequest } from '../game.ts';
import { dieKind, pickKind } from '../kinds.ts';
import { isOnlyScheduled } from '../read/deadlines.ts';
import { roundFileOf } from '../read/file-keys.ts';
import type { RuleTypes } from '../rule-types.ts';
import { BattleMatcher } from './ask-battle.ts';
import { askKeyed, keyText, writtenUnder } from './ask-keyed.ts';
import { askStage } from './ask-stage.ts';
import type { Asking } from './asking.ts';

export interface Play extends Asking {
  readonly game: Game;
  readonly battles: BattleMatcher;
}

const isClosed = ({ round }: Asking): boolean => round.files.some(({ keys }) => keys.closed);

export const filesKeepingOpen = (asking: Asking): string[] =>
  isClosed(asking) ? [] : asking.round.files.filter(({ keys }) => keys.open).map(({ source }) => source.path);

function keyedQuestions(
  asking: Asking,
): Pick<Game, 'die' | 'pick' | 'offerDie' | 'offerPick' | 'choose' | 'decide' | 'peekRoll'> {
  function rollDie(blocks: boolean, request: DiceRequest) {
    const context = { key: keyText(request.key), title: request.title, sides: request.sides, count: request.count };
    return askKeyed(asking, 'roll', blocks, { ...request, kind: dieKind, context, tell: (face) => face });
  }

  function pick(
    slot: 'roll' | 'choice',
    blocks: boolean,
    request: PickRequest & { fallback?: string | undefined },
  ): Located<string> | undefined {
    const { title, among } = request;
    const fallback = among.find(({ value }) => value === request.fallback);
    const context = { key: keyText(request.key), title, among };
    const picked = askKeyed(asking, slot, blocks, {
      ...request,
      kind: pickKind,
      context,
      fallback,
      tell: ({ label }) => label,
    });
    return picked && { value: picked.value.value, at: picked.at };
  }

  const orDefault = <T>(chosen: Located<T> | undefined, fallback: T | undefined) =>
    chosen ?? { value: fallback as T, at: undefined };

  return {
    die: (request) => rollDie(true, request) ?? asking.questions.stop(),
    pick: (request) => pick('roll', true, request) ?? asking.questions.stop(),
    offerDie: (request) => rollDie(false, request),
    offerPick: (request) => pick('roll', false, request),
    choose: (request) => orDefault(pick('choice', request.fallback === undefined, request), request.fallback),
    decide: (request) =>
      orDefault(askKeyed(asking, 'choice', request.fallback === undefined, request), request.fallback),
    peekRoll(key) {
      const node = writtenUnder(asking, 'roll', key)?.node;
      return node?.kind === 'text' ? node.text : undefined;
    },
  };
}

/** The `Game` that a rule set is handed for one round. */
export function startPlay(asking: Asking, options: object): Play {
  const { definition, round, questions, ledger } = asking;
  const { rules } = definition;
  const workedOut = new Set(definition.tracks.filter(({ isWorkedOut }) => isWorkedOut).map(({ id }) => id));
  const factions = [...definition.factions.values()];
  const battles = new BattleMatcher(asking);
  const waivers = new Set(
    round.rulings.flatMap(({ value }) => value.waive.map((rule) => `${String(value.faction)} ${rule}`)),
  );

  const game: Game = {
    setting: definition.setting,
    state: definition.state,
    options,
    about: definition.about,
    names: definition.names,
    round: round.number,
    isLastRound: round.number === definition.about.length,
    isClosed: isClosed(asking),
    factions: definition.factions,
    joined: factions.filter(({ joins }) => joins <= Math.max(round.number, 1)).map(({ id }) => id),
    playing: factions.filter((faction) => playsIn(faction, round.number)).map(({ id }) => id),
    sides: definition.sides,
    places: definition.places,
    tracks: definition.tracks,

    phase: (id) => void (ledger.phase = id),
    emit: (type, facts, note) => ledger.record(type, copyOf(facts), note),
    isWaived: (faction, rule) => waivers.has(`${faction} ${rule}`),
    ownerOf: (place) => ledger.ownerOf(place),
    placesOf: (faction) => ledger.placesOf(faction),
    setOwner(place, to, note) {
      ledger.setOwner(place, to, note);
      rules.ownerChanged?.(game, place, note);
    },
    renamePlace: (place, name, note) => ledger.renamePlace(place, name, note),
    changeSide: (faction, to, note, isGuest) => ledger.changeSide(faction, to, note, isGuest),
    figure(who, track) {
      if (!workedOut.has(track)) return ledger.figure(who, track);
      const members = game.sides.get(who)?.factions.filter((id) => game.joined.includes(id)) ?? [who];
      return exactly(sum(members.map((faction) => rules.workOut?.(game, faction, track) ?? 0)));
    },
    post: (posting, note) => ledger.post(copyOf(posting), note),

    ...keyedQuestions(asking),
    stage: (request) => askStage(asking, request),
    battle<Context, Answer>(request: BattleRequest<RuleTypes, Context, Answer>) {
      const result = battles.ask(request as BattleRequest<RuleTypes, unknown, unknown>);
      if (counts(result)) {
        rules.beforeBattle?.(game, result);
        rules.afterBattle?.(game, result);
      }
      return result as BattleResult<RuleTypes, Answer>;
    },
    files: () => round.files.map(roundFileOf),
    entries: () => round.entries.map(({ value }) => value),
    invite: (kind, context) => battles.invite({ kind: kind.name, context }),
    rulings: () => round.rulings.map(({ value }) => value),
    waitWhileOpen(hasRunItsCourse = round.entries.length > 0) {
      const hasNoFile = round.files.length === 0 || isOnlyScheduled(round);
      const isUnwritten = hasNoFile && !questions.autoAnsweredRounds.has(round.number);
      const mayEnd = hasRunItsCourse || isClosed(asking) || asking.isOvertaken;
      if (isUnwritten || !mayEnd || round.locked || filesKeepingOpen(asking).length > 0) questions.stop();
    },
    all: (items, branch) => questions.all(items, branch),

    report: (diagnostic) => questions.report(diagnostic),
    attempt: attemptWith((diagnostic) => questions.report(diagnostic)),
  };
  return { ...asking, game, battles };
}
