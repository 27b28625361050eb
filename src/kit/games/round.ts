import type { BattleResult, Game } from '../../engine/game.ts';
import { byTiming } from '../../model/battle.ts';
import { nameOfFixture } from '../../model/league.ts';
import { hasKey } from '../../model/node.ts';
import type { Types } from '../feature.ts';
import { anyFixtureKind, cupGameKind } from '../fixtures/forms.ts';
import { isDue, isListingOf, isTooEarly, matchOf, type Match } from '../fixtures/matching.ts';
import { completeFixture } from '../fixtures/progress.ts';
import type { Booking } from '../fixtures/schedule.ts';
import type { Fixtures } from '../fixtures/types.ts';
import { applyLog, logsOf, type Logs } from '../logs/logs.ts';
import { sidesByFaction } from '../sides/sides.ts';
import { changeable } from '../tracks/figures.ts';
import type { Tracks } from '../tracks/tracks.ts';
import type { Capture } from './capture.ts';
import { gameKind, unlistedKind } from './forms.ts';
import type { GameKeys } from './keys.ts';
import { meetingsByEntry, type Meeting, type Meetings } from './meetings.ts';
import type { Records } from './records.ts';
import { gradeOf, tariffOf } from './rewards.ts';

export type Games = Tracks & Capture & Records & Logs & Fixtures & Meetings & Types<{ keys: GameKeys }>;

type ResultEntry = BattleResult<Games, unknown>['entry'];

/** A round's games, as far as they have been counted. */
interface RoundCount {
  readonly game: Game<Games>;
  readonly context: ReturnType<typeof contextOf>;
  /** The listed games that have no outcome. */
  readonly listed: Set<ResultEntry>;
  /** Those of them that give no more than their fixture. */
  readonly bare: readonly ResultEntry[];
  /** Fixtures that have been postponed, or that a listed game stands for. Neither is pending by itself. */
  readonly setAside: Set<Booking>;
  readonly meetings: ReturnType<typeof meetingsByEntry>;
}

/** With the meeting that the game is, if it is one. */
type Called = Match & { readonly meeting?: Meeting | undefined };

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
function play(
  { game, context }: RoundCount,
  { between, booking, meeting }: Called,
  entry?: ResultEntry,
  listing?: ResultEntry,
) {
  const fixture = booking?.shown;
  const at = meeting?.at ?? entry?.place ?? listing?.place ?? fixture?.at;
  const result = game.battle({
    entry,
    listing,
    // Each written entry is passed in as `entry`, so the engine must not match one to a waiting fixture.
    fits: () => false,
    at,
    between,
    mission: entry?.mission ?? listing?.mission ?? fixture?.mission,
    fixture: fixture && { ...fixture, name: nameOfFixture(fixture) },
    winning: 'several',
    kind: fixture?.needsWinner ? cupGameKind : gameKind,
    context: { ...context, between, at },
  });
  if (meeting) meeting.outcome = result;
  return result;
}

/** An entry for a meeting takes its place and factions from that, as from a listed game. */
function calledFor({ game, meetings }: RoundCount, entry: ResultEntry, may: (booking: Booking) => boolean): Called {
  const meeting = meetings.get(entry);
  const whole = meeting ? { ...entry, place: meeting.at, between: meeting.between } : entry;
  return { ...matchOf(game, whole, may), meeting };
}

/** An outcome is for the first fixture that is owed; a postponement, for the first that is still pending. */
function matchFor(round: RoundCount, entry: ResultEntry): Called {
  const isPending = (booking: Booking) => isDue(round.game, booking) && !round.setAside.has(booking);
  return calledFor(round, entry, (booking) => entry.result !== 'postponed' || isPending(booking));
}

function settleFixture({ game, setAside }: RoundCount, { booking }: Match, result: BattleResult<Games, unknown>): void {
  if (booking && result.result === 'postponed') setAside.add(booking);
  else if (booking) completeFixture(game, booking, result);
}

function count(round: RoundCount, entry: ResultEntry): void {
  const { game, listed, bare } = round;
  const match = matchFor(round, entry);
  // Reading has joined a result with its listing already, unless one of the two gives no factions.
  const unjoined = match.booking ? [...(entry.between ? bare : listed)] : [];
  const listing = unjoined.find((each) => listed.has(each) && isListingOf(game, each, entry, match));
  if (listing) listed.delete(listing);
  settleFixture(round, match, play(round, match, entry, listing));
}

/** This returns only where a bot answers in place of a file. Its answer then counts as that file's would. */
function waitFor(round: RoundCount, match: Called, entry?: ResultEntry): void {
  const result = play(round, match, entry);
  settleFixture(round, matchFor(round, result.entry), result);
}

function waitForListed(round: RoundCount, entry: ResultEntry): void {
  const { setAside, context } = round;
  // A misspelt grade is worth knowing of before the game is played.
  gradeOf(entry, context.tariff.grades);
  const match = calledFor(round, entry, (booking) => !setAside.has(booking));
  if (match.booking) setAside.add(match.booking);
  waitFor(round, match, entry);
}

function waitForMeetings(round: RoundCount): void {
  const { game, setAside, meetings } = round;
  const written = new Set(meetings.values());
  game.all(game.state.meetings?.filter((meeting) => !written.has(meeting)) ?? [], (meeting) => {
    const booking = game.state.schedule.fitting(meeting.between, meeting.at, (each) => !setAside.has(each));
    if (booking) setAside.add(booking);
    waitFor(round, { between: meeting.between, booking, meeting });
  });
}

function waitForFixtures(round: RoundCount): void {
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
function invite(round: RoundCount): void {
  const { game, context } = round;
  const [{ playing }, fixtures, written] = [game, game.state.schedule.shown(), game.entries().length];
  if (playing.length < 2) return;
  if (fixtures.length > 0) game.invite(anyFixtureKind, { ...context, playing, fixtures });
  else game.invite(unlistedKind, { ...context, playing });
  game.all(game.entries().slice(written), (entry) => count(round, entry));
}

/** Counts the round's games and logs in order, and then waits for the games that are listed, met or owed. */
export function playGames(game: Game<Games>): void {
  game.phase('games');
  const entries = game.entries().toSorted(byTiming);
  const listed = new Set(entries.filter(({ result }) => !result));
  const bare = [...listed].filter(({ between }) => !between);
  const round: RoundCount = {
    game,
    context: contextOf(game),
    listed,
    bare,
    setAside: new Set(),
    meetings: meetingsByEntry(game),
  };
  const inTurn = [...entries.filter(({ result }) => result), ...logsOf(game)].sort(byTiming);
  const waitForThose = (areEarly: boolean) =>
    game.all(
      [...listed].filter((entry) => isTooEarly(game, entry) === areEarly),
      (entry) => waitForListed(round, entry),
    );
  const steps = [
    () => game.all(inTurn, (each) => ('faction' in each ? applyLog(game, each) : count(round, each))),
    () => waitForMeetings(round),
    () => invite(round),
    () => waitForThose(false),
    () => waitForFixtures(round),
  ];
  game.all(steps, (step) => step());
  // A listed game whose factions are still unknown, with nothing left that could make them known, is a fault.
  waitForThose(true);
  const hasHadGame = game.entries().length > 0 || game.state.meetings !== undefined;
  game.waitWhileOpen(hasHadGame || game.rulings().some(({ node }) => hasKey(node, 'winner')));
}
