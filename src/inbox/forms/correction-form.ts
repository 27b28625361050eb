import { endingKeys, type Battle, type Outcome } from '../../model/battle.ts';
import type { Names } from '../../model/entities.ts';
import { field } from '../../model/field.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { lookUp } from '../../model/name-match.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef, say, type Fact } from '../../model/phrase.ts';
import { askPick, askScreen, factionOptions, wordOptions, type Steps } from '../../model/prompt.ts';
import { resultSeen, SEEN } from '../notes.ts';
import { battlesIn, knownGame, meetingOf, resultOf, type KnownGame } from './games.ts';
import { askOneOf, askRound } from './shared-steps.ts';
import { unaskedForm } from './task.ts';

type Ending = Pick<KnownGame, 'score'> & { readonly outcome: Outcome; readonly through: string | undefined };

/** `through` is who went on from a drawn game. */
type Correctable = KnownGame & {
  readonly needsWinner: boolean;
  readonly through: string | undefined;
  readonly seen: string;
};

function correctable(battle: Battle, { faction }: Names): Correctable {
  const typed = battle.more?.['through'];
  const through = typeof typed === 'string' ? lookUp(faction, typed) : undefined;
  return { ...knownGame(battle), needsWinner: battle.fixture?.needsWinner ?? false, through, seen: resultSeen(battle) };
}

function* askGame(games: readonly Correctable[]): Steps<Correctable> {
  const rounds = [...new Set(games.map(({ round }) => round))].reverse();
  const round = rounds.length > 1 ? yield* askRound('form.ask-round', rounds) : rounds[0];
  const among = games
    .filter((game) => game.round === round)
    .map((game) => ({
      value: game.id,
      label: say('field.entered', { label: meetingOf(game), value: resultOf(game) }),
      game,
    }));
  return (yield* askOneOf(say('form.ask-game'), among)).game;
}

function* askEnding(game: Correctable, takesAnyResult: boolean): Steps<Ending> {
  const { between, outcome, score, needsWinner, through } = game;
  const results = ['won', 'draw', 'void', ...(takesAnyResult ? ['played', 'lost'] : [])];
  const scores = between.map(
    (who) => [who, field.number(factionRef(who), { decimals: true, start: score.get(who) })] as const,
  );
  const typed = yield* askScreen(
    say('form.ask-ending', { meeting: meetingOf(game) }),
    {
      result: field.pick(say('form.ending'), wordOptions('result', results), { needed: true, start: outcome?.result }),
      winners: field.several(say('form.winners'), factionOptions(between), { start: outcome?.winners ?? [] }),
      through:
        needsWinner || through
          ? field.pick(say('form.through'), factionOptions(between), { start: through })
          : undefined,
      forfeit: field.tick(say('form.forfeit'), { start: outcome?.forfeit }),
      score: field.group(say('form.scores'), Object.fromEntries(scores)),
    },
    {
      check: ({ result, winners }) =>
        result === 'won' && (winners.length === 0 || winners.length === between.length)
          ? say('form.pick-winner')
          : undefined,
    },
  );
  const result = typed.result as Outcome['result'];
  return {
    outcome: {
      result,
      winners: result === 'won' ? typed.winners : [],
      forfeit: typed.forfeit && /won|lost/.test(result),
    },
    through: result === 'draw' ? typed.through : undefined,
    score: new Map(Object.entries(typed.score).flatMap(([who, value]) => (value === undefined ? [] : [[who, value]]))),
  };
}

function entryOf({ outcome: { result, winners, forfeit }, score, through }: Ending): WrittenKeys {
  return {
    ...endingKeys(result, winners),
    through,
    forfeit: forfeit || undefined,
    score: score.size > 0 ? Object.fromEntries(score) : undefined,
  };
}

const changesTo = (game: KnownGame, becomes: Fact, latest: number): Fact[] => [
  say('form.was', { meeting: meetingOf(game), result: resultOf(game) }),
  becomes,
  say('form.replayed', { round: game.round, later: latest - game.round }),
];

export const correctionForm = unaskedForm({
  name: 'correct',
  group: 'chores',
  offer: ({ rounds, names }) =>
    unlessEmpty(
      rounds
        .flatMap(battlesIn)
        .filter(({ outcome }) => outcome)
        .map((battle) => correctable(battle, names)),
    ),
  *compose(games, { definition: { rules }, sight: { state } }) {
    const game = yield* askGame(games);
    const [{ round }, named] = [game, { game: game.id, [SEEN]: game.seen }];
    if ((yield* askPick(say('form.ask-remedy'), wordOptions('form.remedy', ['correct', 'withdraw']))) === 'withdraw')
      return {
        round,
        keys: { letter: 'withdrawal', ...named },
        changes: changesTo(game, say('form.withdrawn'), state.round),
      };
    const ending = yield* askEnding(game, rules.takesUnlistedGames === true);
    const changes = changesTo(game, say('form.becomes', { result: resultOf(ending) }), state.round);
    return { round, keys: { letter: 'correction', ...named, battle: entryOf(ending) }, changes };
  },
});
