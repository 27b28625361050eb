import type { Names } from '../../model/entities.ts';
import { field } from '../../model/field.ts';
import { say } from '../../model/phrase.ts';
import { askOrStop, askScreen, factionOptions, placeOptions, stopOption, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import type { GameEntry } from './keys.ts';
import { askResult, placesIn, type GameContext, type RoundContext } from './result-screen.ts';
import { gradeOf } from './rewards.ts';

const judge = (entry: GameEntry, { tariff }: RoundContext): void => void gradeOf(entry, tariff.grades);

export const gameKind: Kind<GameContext, void, GameEntry> = { name: 'game', judge, compose: askResult };

function* askPlace(names: Names): Steps<string | undefined> {
  const places = placesIn(names);
  if (places.length === 0) return undefined;
  const nowhere = stopOption(say('step.nowhere'), Math.ceil(places.length / 8));
  return yield* askOrStop(say('step.place'), [...placeOptions(places), nowhere]);
}

function* askPlayers(playing: readonly string[], sender: string | undefined): Steps<string[]> {
  const among = factionOptions(playing);
  const others = { others: field.several(say('step.others'), among) };
  const { attacker, defender, more } = yield* askScreen(
    say('step.players'),
    {
      attacker: field.pick(say('step.attacker'), among, { needed: true, start: sender }),
      defender: field.pick(say('step.defender'), among, { needed: true }),
      more: playing.length > 2 ? field.group(say('step.another-player'), others, { folded: true }) : undefined,
    },
    { check: (values) => (values.attacker === values.defender ? say('step.same-twice') : undefined) },
  );
  return [...new Set([attacker, defender, ...(more?.others ?? [])])];
}

export const unlistedKind: Kind<RoundContext & { readonly playing: readonly string[] }, void, GameEntry> = {
  name: 'unlisted-game',
  judge,
  *compose(context, names, sender) {
    const between = yield* askPlayers(context.playing, sender);
    const at = yield* askPlace(names);
    return { at, between, ...(yield* askResult({ ...context, between, at }, names)) };
  },
};
