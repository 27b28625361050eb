import type { BattleResult, Game } from '../../engine/game.ts';
import { byTiming } from '../../model/battle.ts';
import { nameOfFixture } from '../../model/league.ts';
import { hasKey } from '../../model/node.ts';
import type { Types } from '../feature.ts';
import { anyFixtureKind, cupGameKind } from '../fixtures/forms.ts';
import { isDue, isListingOf, isTooEarly, matchOf, type Match } from '../fixtures/matching.ts';
import { complete } from '../fixtures/progress.ts';
import type { Booking } from '../fixtures/schedule.ts';
import type { Fixtures } from '../fixtures/types.ts';
import { applyLog, logsOf, type Logs } from '../logs/logs.ts';
import { sidesByFaction } from '../sides/sides.ts';
import { changeable } from '../tracks/figures.ts';
import type { Tracks } from '../tracks/tracks.ts';
import type { Capture } from './capture.ts';
import { gameKind, unlistedKind } from './forms.ts';
import type { GameKeys } from './keys.ts';
import type { Records } from './records.ts';
import { gradeOf, tariffOf } from './rewards.ts';

export type Games = Tracks & Capture & Records & Logs & Fixtures & Types<{ keys: GameKeys }>;

type Entry = BattleResult<Games, unknown>['entry'];

/** A round's games, as far as they have been counted. */
interface Round {
  readonly game: Game<Games>;
  readonly context: ReturnType<typeof contextOf>;
  /** The listed games that have no outcome. */
  readonly listed: Set<Entry>;
  /** Those of them that give no more than their fixture. */
  readonly bare: readonly Entry[];
  /** Fixtures that have been postponed, or that a listed game stands for. Neither is pending by itself. */
  readonly setAside: Set<Booking>;
}

/** What the form of any game needs to know of the round. */
function contextOf(game: Game<Games>) {
  const [{ tracks }, { options }] = [game.setting, game];
  return {
    tracks: changeable(tracks),
    sideOf: sidesByFaction(game),
    tariff: tariffOf(options, tracks),
    captures: options.capture !== 'never',
  };
}

/** Counts a game, or waits for it. It takes from its fixture whatever its entry leaves out. */
function play({ game, context }: Round, { between, booking }: Match, entry?: Entry, listing?: Entry) {
  const fixture = booking?.shown;
  const at = entry?.place ?? listing?.place ?? fixture?.at;
  return game.battle({
    entry,
    listing,
    // Every entry is played for its own sake, so a fixture that is left over takes none.
    fits: () => false,
    at,
    between,
    mission: entry?.mission ?? listing?.mission ?? fixture?.mission,
    fixture: fixture && { ...fixture, name: nameOfFixture(fixture) },
    winning: 'several',
    kind: fixture?.needsWinner ? cupGameKind : gameKind,
    context: { ...context, between, at },
  });
}

/** An outcome is for the first fixture that is owed; a postponement, for the first that is still pending. */
const matchFor = ({ game, setAside }: Round, entry: Entry): Match =>
  matchOf(game, entry, (booking) => entry.result !== 'postponed' || (isDue(game, booking) && !setAside.has(booking)));

function settleFixture({ game, setAside }: Round, { booking }: Match, result: BattleResult<Games, unknown>): void {
  if (booking && result.result === 'postponed') setAside.add(booking);
  else if (booking) complete(game, booking, result);
}

function count(round: Round, entry: Entry): void {
  const { game, listed, bare } = round;
  const match = matchFor(round, entry);
  // Reading has joined a result with its listing already, unless one of the two gives no factions.
  const unjoined = match.booking ? [...(entry.between ? bare : listed)] : [];
  const listing = unjoined.find((each) => listed.has(each) && isListingOf(game, each, entry, match));
  if (listing) listed.delete(listing);
  settleFixture(round, match, play(round, match, entry, listing));
}

/** This returns only where a bot answers in place of a file. Its answer then counts as that file's would. */
function waitFor(round: Round, match: Match, entry?: Entry): void {
  const result = play(round, match, entry);
  settleFixture(round, matchFor(round, result.entry), result);
}

function waitForListed(round: Round, entry: Entry): void {
  const { game, setAside, context } = round;
  // A misspelt grade is worth knowing of before the game is played.
  gradeOf(entry, context.tariff.grades);
  const match = matchOf(game, entry, (booking) => !setAside.has(booking));
  if (match.booking) setAside.add(match.booking);
  waitFor(round, match, entry);
}

function waitForFixtures(round: Round): void {
  const { game, setAside } = round;
  const isPending = (booking: Booking) => isDue(game, booking) && !setAside.has(booking);
  const pending = () => (game.isClosed ? [] : game.state.schedule.owedBy(game.round).filter(isPending));
  for (let due = pending(); due.length > 0; due = pending())
    game.all(due, (booking) => {
      const between = booking.factions.filter((each) => typeof each === 'string');
      if (isPending(booking)) waitFor(round, { between, booking });
    });
}

/** Offers the form for any game. A bot takes that up at once. */
function invite(round: Round): void {
  const { game, context } = round;
  const [{ playing }, fixtures, written] = [game, game.state.schedule.shown(), game.entries().length];
  if (playing.length < 2) return;
  if (fixtures.length > 0) game.invite(anyFixtureKind, { ...context, playing, fixtures });
  else game.invite(unlistedKind, { ...context, playing });
  game.all(game.entries().slice(written), (entry) => count(round, entry));
}

/** Counts the round's games and logs in order, and then waits for the games that are listed or owed. */
export function playGames(game: Game<Games>): void {
  game.phase('games');
  const entries = game.entries().toSorted(byTiming);
  const listed = new Set(entries.filter(({ result }) => !result));
  const bare = [...listed].filter(({ between }) => !between);
  const round: Round = { game, context: contextOf(game), listed, bare, setAside: new Set() };
  const inTurn = [...entries.filter(({ result }) => result), ...logsOf(game)].sort(byTiming);
  const waitForThose = (areEarly: boolean) =>
    game.all(
      [...listed].filter((entry) => isTooEarly(game, entry) === areEarly),
      (entry) => waitForListed(round, entry),
    );
  const steps = [
    () => game.all(inTurn, (each) => ('faction' in each ? applyLog(game, each) : count(round, each))),
    () => invite(round),
    () => waitForThose(false),
    () => waitForFixtures(round),
  ];
  game.all(steps, (step) => step());
  // A listed game whose factions are still unknown, with nothing left that could make them known, is a fault.
  waitForThose(true);
  game.waitWhileOpen(game.entries().length > 0 || game.rulings().some(({ node }) => hasKey(node, 'winner')));
}
