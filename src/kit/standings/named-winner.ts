import { findFaction, findSide, wholeNames } from '../../engine/names.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import { factionRef, say, sideRef, type Ref } from '../../model/phrase.ts';
import { askPick, factionOptions, sideOptions, type Steps } from '../../model/prompt.ts';
import { name } from '../../schema/scalars.ts';
import { names } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { askAny } from '../orders/ask-any.ts';
import { refuse, type NextField } from '../orders/verb.ts';
import { rulings, rulingsFor, type RulingView } from '../rulings.ts';
import type { Sides } from '../sides/sides.ts';

type NamedWinner = Sides &
  Types<{
    state: { victors: readonly string[] | undefined };
    events: { declared: { winners: Ref[] } };
  }>;

function findWinners(written: Located<string>[], { names }: RulingView<NamedWinner>): string[] {
  if (written.length === 0) refuse('it does not say who wins', 'Name one or more, or remove "winner".');
  const find = names.side.size > 0 ? findSide : findFaction;
  return [...new Set(mapAll(wholeNames(names, written, 'faction', 'side'), (typed) => find(names, typed)))];
}

function* askWinners({ turn: { sight, names } }: NextField<RulingView<NamedWinner>>): Steps<string[]> {
  const { factions } = sight.state;
  const ranked = Object.keys(factions).filter((id) => factions[id]?.['rank'] !== null);
  const among = names.side.size > 0 ? sideOptions(new Set(names.side.values())) : factionOptions(ranked);
  const first = yield* askPick(say('step.victor'), among);
  const others = among.filter(({ value }) => value !== first);
  return [first, ...((yield* askAny(say('step.another-victor'), others, say('step.nobody-else'))) ?? [])];
}

const winner = rulingsFor<NamedWinner>()({
  fields: { winner: { schema: names(name), find: findWinners, ask: askWinners } },
  check({ sides, setting, playing, round }, values) {
    const hint = 'Name a faction that has a rank.';
    mapAll(sides.size > 0 ? [] : values.winner, (id) => {
      if (setting.guests.includes(id)) refuse(`${id} is a guest, and so cannot win`, hint);
      if (!playing.includes(id)) refuse(`${id} does not play in round ${round}, and so cannot win`, hint);
    });
  },
  effect(game, values, note) {
    game.state.victors = values.winner;
    game.emit('declared', { winners: values.winner.map(game.sides.size > 0 ? sideRef : factionRef) }, note);
  },
});

/** The ruling that names the winners, and so ends the campaign with its round. */
export const namedWinner: Feature<NamedWinner> = {
  ...rulings<NamedWinner>({ winner }),
  prepare: () => ({ state: { victors: undefined } }),
  winners: ({ state }) => state.victors,
};
