import type { BattleResult, Game } from '../../engine/game.ts';
import { byTiming, counts } from '../../model/battle.ts';
import { warning } from '../../model/diagnostic.ts';
import { exactly } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say, type Facts } from '../../model/phrase.ts';
import { capture } from './capture.ts';
import { gradeOf, playersOf } from './entry.ts';
import { gameKind, unlistedKind, type GameContext, type Judged } from './forms.ts';
import { handOver, payOwners, settleLoans } from './holdings.ts';
import { tariffOf, type Ending } from './options.ts';
import type { Freeform, GameEntry } from './types.ts';

type Result = BattleResult<Freeform, Judged>;

export function join(game: Game<Freeform>, factions: readonly string[]): void {
  for (const who of factions) {
    game.state.records.set(who, { played: 0, wins: 0, draws: 0, losses: 0, scored: 0, difference: 0 });
    for (const [track, amount] of known(game.setting.starts, who))
      game.post({ who, track, amount, why: say('why.start') }, { rule: 'tracks' });
    settleLoans(game, game.placesOf(who));
  }
}

function endingFor(faction: string, { result, winners }: Result): Ending | undefined {
  if (result === 'won' || result === 'lost') return winners.includes(faction) ? 'win' : 'loss';
  return result === 'draw' ? 'draw' : undefined;
}

/** A score given for a side is that of its faction, where it has only one in the game. */
function scoreOf({ setting: { sideOf } }: Game<Freeform>, entry: GameEntry, faction: string): number | undefined {
  const side = sideOf.get(faction);
  const isAlone = side !== undefined && playersOf(entry).filter((each) => sideOf.get(each) === side).length === 1;
  return (entry.score.get(faction) ?? (isAlone ? entry.score.get(side) : undefined))?.value;
}

/** A win with the lower score counts as written, but is most often a slip. */
function queryScores(game: Game<Freeform>, { entry, winners, at }: Result): void {
  const score = (faction: string) => scoreOf(game, entry, faction) ?? NaN;
  const losers = playersOf(entry).filter((faction) => !winners.includes(faction));
  for (const winner of winners) {
    const loser = losers.find((each) => score(each) > score(winner));
    if (loser === undefined) continue;
    const message = `"${winner}" wins this game with a score of ${score(winner)}, though "${loser}" has ${score(loser)}.`;
    game.report(warning('odd-result', at, message, 'Check the winner and the scores. If they are right, leave them.'));
  }
}

const COUNTED_AS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

function keepRecords(game: Game<Freeform>, result: Result): void {
  const between = playersOf(result.entry);
  const scores = between.map((faction) => scoreOf(game, result.entry, faction));
  between.forEach((faction, index) => {
    const record = known(game.state.records, faction);
    const ending = endingFor(faction, result);
    const [own, other] = [scores[index], between.length === 2 ? scores[1 - index] : undefined];
    record.played++;
    if (ending) record[COUNTED_AS[ending]]++;
    record.scored = exactly(record.scored + (own ?? 0));
    if (own !== undefined && other !== undefined) record.difference = exactly(record.difference + own - other);
  });
}

/** The facts by which a posting names its game: those that the faction faced, and where. */
function occasionFor(faction: string, { entry, winners }: Result): Facts {
  const others = playersOf(entry).filter((other) => other !== faction);
  const opponents = others.filter((other) => winners.includes(other) !== winners.includes(faction));
  return {
    against: (opponents.length > 0 ? opponents : others).map(factionRef),
    place: entry.place === undefined ? null : placeRef(entry.place),
  };
}

function reward(game: Game<Freeform>, result: Result): void {
  const { rewards, grade, extras } = result.answer;
  for (const who of playersOf(result.entry)) {
    const ending = endingFor(who, result);
    if (!ending) continue;
    const why = say(`why.${ending}`, { ...occasionFor(who, result), grade: grade ?? null });
    for (const [track, amount] of rewards[ending]) game.post({ who, track, amount, why }, { cause: result.at });
  }
  for (const { who, track, amount, at } of extras)
    game.post({ who, track, amount, why: say('why.extra', occasionFor(who, result)) }, { cause: at });
}

function movePlaces(game: Game<Freeform>, { entry, answer: { takes }, winners, at }: Result): void {
  const { place } = entry;
  for (const taking of takes ?? []) handOver(game, taking.place, taking.by, { rule: 'capture', cause: taking.at });
  if (!takes && place !== undefined && entry.own.capture && winners.length > 0)
    capture(game, { place, between: playersOf(entry), winners }, { rule: 'capture', cause: at });
}

function playGame(game: Game<Freeform>, entry: GameEntry, shared: Omit<GameContext, 'between'>): void {
  const { place: at, mission } = entry;
  const between = playersOf(entry);
  const context = { ...shared, between, at };
  // A misspelt grade is worth knowing of before the game is played.
  if (!entry.result) gradeOf(entry, shared.tariff.grades);
  const result = game.battle({ entry, at, between, mission, winning: 'several', kind: gameKind, context });
  if (!counts(result)) return;
  queryScores(game, result);
  keepRecords(game, result);
  reward(game, result);
  movePlaces(game, result);
}

export function round(game: Game<Freeform>): void {
  const { setting, options, playing } = game;
  // A house rule may have changed what is held.
  settleLoans(game, setting.sites.keys());

  game.phase('games');
  const { tracks, sideOf } = setting;
  const shared = { tracks, sideOf, tariff: tariffOf(options, setting), captures: options.capture !== 'never' };
  if (playing.length > 1) game.invite(unlistedKind, { ...shared, playing });
  game.all(game.entries().toSorted(byTiming), (entry) => playGame(game, entry, shared));
  game.waitWhileOpen(game.entries().length > 0 || game.rulings().some(({ own }) => own.winner));

  game.phase('income');
  payOwners(game);
}
