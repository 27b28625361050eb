import { kindOf } from '../../engine/kinds.ts';
import { outcomeOf } from '../../engine/outcome.ts';
import { agree, identityOf, identityOfSlot, tellsOf } from '../../engine/read/games.ts';
import { counts, type BattleEntry } from '../../model/battle.ts';
import { entryOf } from '../../model/node.ts';
import type { BattleSlot, Question } from '../../model/question.ts';
import { entriesIn, gamesAt, isSameGame, namingKeysOf, saysTheSame, type KnownGame } from './accounts.ts';
import { replaceResult } from './corrections.ts';
import { hold, orRefuse, refuse, repeat } from './decision.ts';
import { currentRound, isOver, playOf, roundAt } from './head.ts';
import { holdForOpponent, holdForRights } from './holds.ts';
import type { Intake } from './intake.ts';
import { knows } from './sender.ts';

type AwaitedGame = Question & { readonly slot: BattleSlot };

function awaitedGameFor({ head, definition, letter, sender }: Intake, entry: BattleEntry): AwaitedGame | undefined {
  return playOf(head).last.questions.pending.find((question): question is AwaitedGame => {
    const { round, slot, audience } = question;
    if (round !== letter.round || slot.kind !== 'battle' || !knows(sender, audience)) return false;
    return agree(identityOf(definition, entry), identityOfSlot(definition, slot));
  });
}

/** The game that is in already, if an entry tells of one. An entry that fits an awaited game only loosely is that game's. */
function playedGameFor(intake: Intake, entry: BattleEntry, awaited: AwaitedGame | undefined) {
  const { head, definition, letter, sender } = intake;
  const isLoose = definition.rules.takesUnlistedGames ? entry.place === undefined : entry.between === undefined;
  const games = gamesAt(head, letter.round).filter((game): game is KnownGame & { entry: BattleEntry } => {
    if (!game.entry || !knows(sender, game.audience) || !isSameGame(definition, entry, game.entry)) return false;
    return !(awaited && isLoose && (entry.place !== game.entry.place || !entry.between));
  });
  return games.find((game) => saysTheSame(definition, entry, game.entry, game.battle.between)) ?? games[0];
}

function admitSecondAccount(intake: Intake, entry: BattleEntry, game: KnownGame & { entry: BattleEntry }): void {
  const { definition, draft, keys, letter } = intake;
  const { between, reports } = game.battle;
  if (!entryOf(letter.data, 'battle')) refuse('listed-twice');
  keys['battle'] = undefined;
  if (!saysTheSame(definition, entry, game.entry, between)) {
    holdForOpponent(intake, 'contradicts', entry, between, game.audience);
    return replaceResult(intake, game.entry, entry.node);
  }
  const isTold = reports.some((path) => draft.fileAt(path)?.body.trim() === intake.story.trim());
  intake.isRepeat = true;
  if (intake.story === '' || isTold) intake.story = '';
  else Object.assign(keys, { retells: namingKeysOf(definition, game.entry), title: keys['title'] ?? entry.title });
}

const dayOf = ({ date, sent }: BattleEntry): string | undefined => date ?? sent?.slice(0, 10);

/** What makes a new result one for an opponent to agree to. */
function doubtAbout({ head, definition, letter, sender, delivery }: Intake, entry: BattleEntry) {
  if (isOver(head, letter.round)) return 'finished-round';
  if (entry.rematch && !sender.isOrganiser) return 'rematch';
  if (entry.date !== undefined && entry.date > delivery.arrived.slice(0, 10)) return 'dated-ahead';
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
    const isPlayed = ({ battle }: KnownGame) => battle.outcome && battle.reports.includes(path ?? '');
    if (gamesAt(trial, letter.round).some(isPlayed)) refuse('played-already');
  });
}

function admitGame(intake: Intake, entry: BattleEntry): void {
  const { head, definition, letter, sender, keys } = intake;
  const awaited = awaitedGameFor(intake, entry);
  const played = playedGameFor(intake, entry, awaited);
  const between = entry.between ?? played?.battle.between ?? awaited?.slot.between;
  const audience = played?.audience ?? awaited?.audience ?? (definition.rules.secrets ? [] : 'public');
  if (!sender.isVouchedFor && !between?.some((faction) => sender.backers.includes(faction)))
    hold(sender.own.length > 0 ? 'others-game' : 'unknown-game', {
      awaits: between ?? [],
      isOpen: !definition.rules.secrets,
    });
  if (audience === 'public') for (const faction of between ?? []) intake.players.add(faction);

  if (played) return admitSecondAccount(intake, entry, played);
  const isWanted = awaited ?? definition.rules.takesUnlistedGames ?? letter.round > currentRound(head);
  if (!isWanted && !(sender.isOrganiser && !isOver(head, letter.round))) refuse('no-such-game');
  if (!entry.result) admitChallenge(intake, entry, between ?? []);
  else {
    const doubt = doubtAbout(intake, entry);
    if (doubt) holdForOpponent(intake, doubt, entry, between ?? [], audience);
    if (awaited) holdIfRevealing(intake, entry, awaited);
    intake.isCorrection ||= isOver(head, letter.round);
  }
  // Otherwise the first game that anyone sent would end the round.
  const isUnlisted = !awaited && definition.rules.takesUnlistedGames && (keys['battle'] || !sender.isOrganiser);
  if (isUnlisted && (entry.result || keys['challenger']) && !isOver(head, letter.round)) keys['open'] = true;
}

export function admitGames(intake: Intake): void {
  const { definition, letter, keys } = intake;
  const entries = entriesIn(definition, letter);
  if (keys['battle'] && (!intake.sender.isOrganiser || isOver(intake.head, letter.round))) keys['open'] = undefined;
  for (const entry of entries) admitGame(intake, entry);
  if (entries.length === 0) return;
  intake.checks.push((trial, path) => {
    const unasked = roundAt(trial, letter.round)?.entries.some(({ node, asked }) => !asked && node.at.file === path);
    if (unasked && letter.round <= currentRound(trial) && !definition.rules.takesUnlistedGames) refuse('no-such-game');
  });
}
