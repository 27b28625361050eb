import type { BattleResult, Game } from '../../engine/game.ts';
import { heading } from '../../model/block.ts';
import { exactly } from '../../model/figures.ts';
import { factionRef, placeRef, say, type Facts } from '../../model/phrase.ts';
import type { Feature } from '../feature.ts';
import { areHostile } from '../sides/sides.ts';
import { playersOf, readExtras } from './entry.ts';
import { gameKind, unlistedKind } from './forms.ts';
import { keys } from './keys.ts';
import { endingFor } from './records.ts';
import { gradeOf, tariffBlock, tariffInWords, tariffOf } from './rewards.ts';
import { playGames, type Games } from './round.ts';
import { words } from './words.ts';

type Result = BattleResult<Games, unknown>;

/** The facts by which a posting names its game: those that the faction faced, and where. */
function occasionFor(faction: string, { entry, winners }: Result): Facts {
  const others = playersOf(entry).filter((other) => other !== faction);
  const opponents = others.filter((other) => winners.includes(other) !== winners.includes(faction));
  return {
    against: (opponents.length > 0 ? opponents : others).map(factionRef),
    place: entry.place === undefined ? null : placeRef(entry.place),
  };
}

function reward(game: Game<Games>, result: Result): void {
  const { tracks } = game.setting;
  const tariff = tariffOf(game.options, tracks);
  const grade = gradeOf(result.entry, tariff.grades);
  for (const who of result.between) {
    const ending = endingFor(who, result);
    if (!ending) continue;
    const why = say(`why.${ending}`, { ...occasionFor(who, result), grade: grade?.name ?? null });
    for (const [track, amount] of (grade?.rewards ?? tariff.usual)[ending])
      game.post({ who, track, amount, why }, { cause: result.at });
  }
  for (const { who, track, amount, at } of readExtras(result.entry, tracks, game.names)) {
    game.post({ who, track, amount, why: say('why.extra', occasionFor(who, result)) }, { cause: at });
    for (const opponent of result.between.filter((other) => areHostile(game, who, other))) {
      const conceded = game.state.conceded.get(opponent) ?? new Map<string, number>();
      game.state.conceded.set(opponent, conceded.set(track, exactly((conceded.get(track) ?? 0) + amount)));
    }
  }
}

/** Any factions may play each other, listed or not, and each game gives what its outcome is worth. */
export const games: Feature<Games> = {
  keys,
  postpones: true,
  takesUnlistedGames: true,
  kinds: [gameKind, unlistedKind],
  checkOptions: (options, { tracks }) => void tariffOf(options, tracks),
  checkEntry: (entry, { tracks }, names) => void readExtras(entry, tracks, names),
  round: playGames,
  afterBattle: reward,
  briefing: ({ setting, options }) => [heading(say('briefing.rewards')), tariffBlock(setting.tracks, options)],
  rulebook: ({ tracks }, options) => [{ id: 'games', blocks: [tariffBlock(tracks, options)] }],
  optionsInWords: ({ tracks }, options) => tariffInWords(tracks, options),
  words,
};
