import type { Game } from '../../engine/game.ts';
import { findFaction, findSide, wholeNames } from '../../engine/names.ts';
import { rulingLacks } from '../../engine/read/rulings.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Located } from '../../model/node.ts';
import { factionRef, say, sideRef, type Ref } from '../../model/phrase.ts';
import { askPick, factionOptions, sideOptions } from '../../model/prompt.ts';
import { name } from '../../schema/scalars.ts';
import { names } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { askMore } from '../games/forms.ts';
import type { Sides } from '../sides.ts';

const keys = { ruling: { winner: names(name).optional() } };

type NamedWinner = Sides &
  Types<{
    keys: typeof keys;
    state: { victors: readonly string[] | undefined };
    events: { declared: { winners: Ref[] } };
  }>;

const findContender = (names: Names, typed: Located<string>): string =>
  names.side.size > 0 ? findSide(names, typed) : findFaction(names, typed);

function findVictor(game: Game<NamedWinner>, typed: Located<string>): string {
  const id = findContender(game.names, typed);
  if (game.sides.has(id)) return id;
  const isGuest = game.setting.guests.includes(id);
  if (!isGuest && game.playing.includes(id)) return id;
  const reason = isGuest ? 'it is a guest' : `it does not play in round ${game.round}`;
  fail('illegal-ruling', typed.at, `"${typed.value}" cannot win: ${reason}.`, 'Name a faction that has a rank.');
}

/** The ruling that names the winners, and so ends the campaign with its round. */
export const namedWinner: Feature<NamedWinner> = {
  keys,
  prepare: () => ({ state: { victors: undefined } }),
  checkRuling(ruling, _, names) {
    const { winner } = ruling.own;
    if (winner?.length === 0) rulingLacks(ruling, 'winner', 'who wins', 'Name one or more, or remove "winner".');
    mapAll(wholeNames(names, winner ?? [], 'faction', 'side'), (typed) => findContender(names, typed));
  },
  applyRuling(game, { own }, note) {
    if (!own.winner) return;
    game.state.victors = [
      ...new Set(mapAll(wholeNames(game.names, own.winner, 'faction', 'side'), (typed) => findVictor(game, typed))),
    ];
    game.emit('declared', { winners: game.state.victors.map(game.sides.size > 0 ? sideRef : factionRef) }, note);
  },
  winners: ({ state }) => state.victors,
  rulingForms: [
    {
      name: 'winner',
      *compose({ state }, names) {
        const ranked = Object.keys(state.factions).filter((id) => state.factions[id]?.['rank'] !== null);
        const among = names.side.size > 0 ? sideOptions(new Set(names.side.values())) : factionOptions(ranked);
        const first = yield* askPick(say('step.victor'), among);
        return { winner: yield* askMore(say('step.another-victor'), [first], among) };
      },
    },
  ],
};
