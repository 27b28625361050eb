import { parseAbsolute } from '@internationalized/date';
import { kindOf } from '../../engine/kinds.ts';
import { outcomeOf } from '../../engine/outcome.ts';
import { tellsOf } from '../../engine/read/games.ts';
import type { Audience } from '../../model/audience.ts';
import { counts, factionsKey, type BattleEntry } from '../../model/battle.ts';
import type { LeagueState, ShownFixture } from '../../model/league.ts';
import type { BattleSlot, Question } from '../../model/question.ts';
import { gamesAt, type ReplayedGame } from './accounts.ts';
import { orRefuse, refuse, repeat } from './decision.ts';
import { currentRound, isOver, playOf, roundAt } from './head.ts';
import { holdForOpponent, holdForRights } from './holds.ts';
import type { Intake } from './intake.ts';
import { knows } from './sender.ts';

export type AwaitedGame = Question & { readonly slot: BattleSlot };

/** Who plays an entry's game, and who may know of it. */
interface Participants {
  readonly awaited: AwaitedGame | undefined;
  readonly between: readonly string[];
  readonly audience: Audience;
}

const dayOf = ({ date, sent }: BattleEntry): string | undefined => date ?? sent?.slice(0, 10);

/** What makes a new result one for an opponent to agree to. */
function doubtAbout({ head, definition, letter, sender, delivery }: Intake, entry: BattleEntry) {
  if (isOver(head, letter.round)) return 'finished-round';
  if (entry.rematch && !sender.isOrganiser) return 'rematch';
  const today = parseAbsolute(delivery.arrived, definition.about.timeZone).toString().slice(0, 10);
  if (entry.date !== undefined && entry.date > today) return 'dated-ahead';
  if (!definition.rules.takesUnlistedGames || entry.place === undefined) return undefined;
  if (sender.isOrganiser && entry.date === undefined) return undefined;
  const there = gamesAt(head, letter.round).filter(({ battle }) => battle.place === entry.place);
  const days = there.flatMap(
    (game) => (game.entry && game.battle.outcome && counts(game.battle.outcome) && dayOf(game.entry)) || [],
  );
  return days.some((day) => day > (dayOf(entry) ?? day)) ? 'dated-before' : undefined;
}

const asJson = (context: unknown): string =>
  JSON.stringify(context, (_, value: unknown) => (value instanceof Map || value instanceof Set ? [...value] : value));

/** A game that is judged against secrets gives them away, even by its faults. So until all agree, it is judged without them. */
function holdIfRevealing(intake: Intake, entry: BattleEntry, { slot, form, secret, audience }: AwaitedGame): void {
  const { definition, sender, head } = intake;
  const { last, finished } = playOf(head);
  if (!secret || sender.isOrganiser || knows({ ...sender, isVouchedFor: false }, secret.audience)) return;
  if (definition.rules.secrets?.lifted(last.game, finished)) return;
  const context =
    secret.byFaction?.get(sender.own.find((each) => slot.between.includes(each)) ?? '') ?? secret.blind.context;
  orRefuse(
    () =>
      outcomeOf(entry, slot, definition.sides) &&
      kindOf(definition.rules, secret.blind).judge(entry, context, definition.names),
  );
  if (asJson(context) !== asJson(form.context))
    holdForRights(
      intake,
      'reveals',
      slot.between.map((faction) => [faction]),
      audience === 'public',
    );
}

function admitChallenge(intake: Intake, entry: BattleEntry, between: readonly string[]): void {
  const { head, definition, letter, sender, keys } = intake;
  const challenger = sender.own.find((each) => between.includes(each));
  if (isOver(head, letter.round)) refuse('round-over');
  if (sender.isOrganiser && (challenger === undefined || letter.sealer === 'organiser')) return;
  if (!definition.rules.takesUnlistedGames || !keys['battle']) refuse('no-outcome');
  const listed = roundAt(head, letter.round)?.entries.filter(({ value }) => !value.result) ?? [];
  if (listed.some(({ value }) => tellsOf(definition, entry, value))) repeat('listed-already');
  keys['challenger'] = challenger ?? between[0];
  intake.checks.push((trial, path) => {
    const isPlayed = ({ battle }: ReplayedGame) => battle.outcome && battle.reports.includes(path ?? '');
    if (gamesAt(trial, letter.round).some(isPlayed)) refuse('played-already');
  });
}

/** Whether it is a fixture played early or late, while the round waits for others. Such a game does not open the round. */
function isFixtureOutOfTurn(
  { head, definition: { rules } }: Intake,
  entry: BattleEntry,
  between: readonly string[],
): boolean {
  const { game, questions } = playOf(head).last;
  if (!rules.league || entry.fixture === 'none' || !questions.pending.some(({ slot }) => slot.kind === 'battle'))
    return false;
  const { fixtures = [] }: LeagueState = rules.show?.(game, 'public') ?? {};
  const factions = factionsKey(between);
  const fits = ({ at = entry.place, between }: ShownFixture) =>
    between?.join() === factions && at === (entry.place ?? at);
  return entry.fixture !== undefined || fixtures.some(fits);
}

/** A game that has been played since cannot be put off, or it would be owed a second time. */
function refuseLatePostponement({ head, letter }: Intake, { place }: BattleEntry, between: readonly string[]): void {
  const isIt = ({ battle }: ReplayedGame) =>
    battle.outcome && factionsKey(battle.between) === factionsKey(between) && battle.place === (place ?? battle.place);
  if (gamesAt(head, letter.round).some(isIt)) refuse('not-asked');
}

/** A result or a challenge, for a game that is not in yet. */
export function admitNewGame(intake: Intake, entry: BattleEntry, { awaited, between, audience }: Participants): void {
  const { head, definition, letter, sender, keys } = intake;
  const isWanted = awaited ?? definition.rules.takesUnlistedGames ?? letter.round > currentRound(head);
  if (!isWanted && !(sender.isOrganiser && !isOver(head, letter.round))) refuse('no-such-game');
  if (entry.result === 'postponed' && keys['battle'] && !awaited && !entry.rematch)
    refuseLatePostponement(intake, entry, between);
  if (!entry.result) admitChallenge(intake, entry, between);
  else {
    const doubt = doubtAbout(intake, entry);
    if (doubt) holdForOpponent(intake, doubt, entry, between, audience);
    if (awaited) holdIfRevealing(intake, entry, awaited);
    intake.isCorrection ||= isOver(head, letter.round);
  }
  // Otherwise the first game that anyone sent would end the round.
  const isUnlisted =
    !awaited &&
    !isFixtureOutOfTurn(intake, entry, between) &&
    definition.rules.takesUnlistedGames &&
    (keys['battle'] || !sender.isOrganiser);
  if (isUnlisted && (entry.result || keys['challenger']) && !isOver(head, letter.round)) keys['open'] = true;
}
