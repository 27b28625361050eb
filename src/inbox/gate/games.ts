import { ordersIn } from '../../engine/progress.ts';
import { agree, areOneGame, identityOf, identityOfSlot } from '../../engine/read/games.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { toId } from '../../model/id.ts';
import { exactId } from '../../model/name-match.ts';
import { entryOf, writtenOf } from '../../model/node.ts';
import { entriesIn, gamesAt, isSameGame, namingKeysOf, saysTheSame, type ReplayedGame } from './accounts.ts';
import { replaceResult } from './corrections.ts';
import { hold, refuse } from './decision.ts';
import { currentRound, isOver, pendingAt, roundAt } from './head.ts';
import { holdForOpponent } from './holds.ts';
import type { Intake } from './intake.ts';
import { admitNewGame, type AwaitedGame } from './new-game.ts';
import { inputsIn } from './open-letter.ts';
import { knows, type Sender } from './sender.ts';

type PlayedGame = ReplayedGame & { readonly entry: BattleEntry };

const playsAny = ({ backers }: Sender, between: readonly string[]): boolean =>
  between.some((each) => backers.includes(each));

function awaitedGameFor({ head, definition, letter, sender }: Intake, entry: BattleEntry): AwaitedGame | undefined {
  const fitting = pendingAt(head).filter((question): question is AwaitedGame => {
    const { round, slot, audience } = question;
    if (round !== letter.round || slot.kind !== 'battle' || !knows(sender, audience)) return false;
    const isForAnother = entry.fixture !== undefined && entry.fixture !== exactId(slot.fixture ?? '');
    return !isForAnother && agree(identityOf(definition, entry), identityOfSlot(definition, slot));
  });
  return fitting.find(({ slot }) => playsAny(sender, slot.between)) ?? fitting[0];
}

/** An entry may leave out what a fixture, a listing or a meeting says, even once that game is in. */
function filledIn(intake: Intake, told: BattleEntry): BattleEntry {
  const { head, definition, letter } = intake;
  const { fixture, place, between } = told;
  const round = roundAt(head, letter.round);
  if (!round || !definition.rules.takesUnlistedGames || (fixture === undefined && awaitedGameFor(intake, told)))
    return told;
  const hasMarched = ordersIn(round).length > 0;
  function isMeant({ battle, entry }: ReplayedGame): boolean {
    if (fixture !== undefined) return [battle.fixture?.id, battle.fixture?.scenario].includes(toId(fixture));
    if (!between) return place !== undefined && battle.place === place;
    const wasArranged = battle.fixture !== undefined || entry?.listing?.place !== undefined || hasMarched;
    return wasArranged && String(between.toSorted()) === String(battle.between.toSorted());
  }
  const { battle } = gamesAt(head, letter.round).findLast((game) => game.entry?.result && isMeant(game)) ?? {};
  return battle ? { ...told, between: between ?? battle.between, place: place ?? battle.place } : told;
}

/** The game that is in already, if an entry tells of one. An entry that fits an awaited game only loosely is that game's. */
function playedGameFor(intake: Intake, entry: BattleEntry, awaited: AwaitedGame | undefined) {
  const { head, definition, letter, sender } = intake;
  const isLoose = definition.rules.takesUnlistedGames ? entry.place === undefined : entry.between === undefined;
  const games = gamesAt(head, letter.round).filter((game): game is PlayedGame => {
    if (!game.entry || !knows(sender, game.audience) || !isSameGame(definition, entry, game.entry)) return false;
    return !(awaited && isLoose && (entry.place !== game.entry.place || !entry.between));
  });
  return games.find((game) => saysTheSame(definition, entry, game.entry, game.battle.between)) ?? games[0];
}

/** A game counts once. Another account adds its story, and one that differs replaces the result once that is agreed. */
function admitSecondAccount(intake: Intake, entry: BattleEntry, game: PlayedGame): void {
  const { definition, draft, keys, letter } = intake;
  const { between, reports } = game.battle;
  if (saysTheSame(definition, entry, game.entry, between))
    intake.isRepeat = inputsIn(letter).every(({ id }) => id === 'battle' || id === 'open');
  else {
    holdForOpponent(intake, 'contradicts', entry, between, game.audience);
    replaceResult(intake, game.entry, entry.node);
  }
  keys['battle'] = undefined;
  if (reports.some((path) => draft.fileAt(path)?.body.trim() === intake.story.trim())) intake.story = '';
  if (intake.story === '') return;
  Object.assign(keys, { retells: namingKeysOf(definition, game.entry), title: keys['title'] ?? entry.title });
}

/** Gives whether it is a game of a list that is in already, and so is to be left out. */
function admitGame(intake: Intake, told: BattleEntry): boolean {
  const { definition, letter, sender } = intake;
  const entry = filledIn(intake, told);
  const awaited = awaitedGameFor(intake, entry);
  const played = playedGameFor(intake, entry, awaited);
  const between = entry.between ?? played?.battle.between ?? awaited?.slot.between;
  const audience = played?.audience ?? awaited?.audience ?? (definition.rules.secrets ? [] : 'public');
  if (!sender.isVouchedFor && (between ? !playsAny(sender, between) : sender.own.length === 0))
    hold(sender.own.length > 0 ? 'others-game' : 'unknown-game', {
      awaits: between ?? [],
      isOpen: !definition.rules.secrets,
    });
  if (audience === 'public') for (const faction of between ?? []) intake.players.add(faction);
  if (between && entry.result) intake.results.push({ entry, between });

  if (played && !entryOf(letter.data, 'battle'))
    return saysTheSame(definition, entry, played.entry, played.battle.between) || refuse('listed-twice');
  if (played) admitSecondAccount(intake, entry, played);
  else admitNewGame(intake, told, { awaited, between: between ?? [], audience });
  return false;
}

export function admitGames(intake: Intake): void {
  const { head, definition, letter, sender, keys } = intake;
  const entries = entriesIn(definition, letter);
  if (keys['battle'] && (!sender.isOrganiser || isOver(head, letter.round))) keys['open'] = undefined;
  const fresh = entries.filter((entry, index) => {
    // In one file, two like games both count, so the second is a rematch whether or not it says so.
    const isAgain =
      !sender.isOrganiser && entries.slice(0, index).some((other) => areOneGame(definition, other, entry));
    return !admitGame(intake, isAgain ? { ...entry, rematch: true } : entry);
  });
  if (fresh.length < entries.length)
    keys['battles'] = fresh.length > 0 ? fresh.map(({ node }) => writtenOf(node)) : undefined;
  if (entries.length === 0) return;
  intake.checks.push((trial, path) => {
    // An entry that leaves its factions out may turn out to be another game than it seemed.
    const games = gamesAt(trial, letter.round).filter(
      ({ entry }) => entry?.node.at.file === path && path !== undefined,
    );
    if (!sender.isVouchedFor && !games.every(({ battle }) => playsAny(sender, battle.between))) hold('others-game');
    const unasked = roundAt(trial, letter.round)?.entries.some(({ node, asked }) => !asked && node.at.file === path);
    if (unasked && letter.round <= currentRound(trial) && !definition.rules.takesUnlistedGames) refuse('no-such-game');
  });
}
