import * as takes from '../../kit/orders/takes.ts';
import { refuse } from '../../kit/orders/verb.ts';
import { rulings, rulingsFor, unasked, type RulingView } from '../../kit/rulings.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { placeRef } from '../../model/phrase.ts';
import { factionOptions, placeOptions } from '../../model/prompt.ts';
import { yesNo } from '../../schema/scalars.ts';
import { deed, razeFortifications, tokensOn } from './hexes.ts';
import type { CityGame, HexCity } from './types.ts';

const THAW = 'Make the ruling once its postponed game has been played.';

export function handOver(game: CityGame, hex: string, to: string | null, note: Note, typed: Located<string>): void {
  if (game.state.frozen.has(hex) && game.ownerOf(hex) !== to)
    fail('illegal-ruling', typed.at, `"${typed.value}" is frozen, so it cannot change hands.`, THAW);
  if (to !== null && game.ownerOf(hex) !== to) razeFortifications(game, hex, [to], note);
}

const ruling = rulingsFor<HexCity>();

const move = ruling({
  fields: {
    faction: takes.faction({
      question: 'team',
      among: ({ sight: { state } }) =>
        factionOptions(
          Object.entries(state.factions).flatMap(([id, { at }]) =>
            at === null || state.frozen.includes(at) ? [] : id,
          ),
        ),
    }),
    move: takes.place({
      among({ sight: { state } }) {
        const closed = new Set([...state.frozen, ...Object.values(state.factions).map(({ at }) => at)]);
        return placeOptions(Object.keys(state.places).filter((hex) => !closed.has(hex)));
      },
    }),
  },
  check(game, { faction, move: to }) {
    const from = known(game.state.tokens, faction);
    if (from === to) return;
    const frozen = [from, to].find((hex) => game.state.frozen.has(hex));
    if (frozen) refuse(`${frozen} is frozen`, THAW);
    const [other] = tokensOn(game, to);
    if (other) refuse(`the team of ${other} is already there`, 'Choose a hex with no token, or move that team first.');
  },
  effect(game, { faction, move: to }, note) {
    const from = known(game.state.tokens, faction);
    game.state.tokens.set(faction, to);
    if (from !== to) game.emit('token-ruled', { ...deed(faction, to), from: placeRef(from) }, note);
  },
});

const ruined = ruling({
  fields: {
    place: takes.place({ question: 'ruin' }),
    ruined: {
      schema: yesNo,
      find: (typed: boolean) => typed,
      ...unasked(({ sight }: RulingView<HexCity>, keys) => !sight.state.places[keys['place'] as string]?.ruined),
    },
  },
  effect(game, { place, ruined }, note) {
    game.state.ruins[ruined ? 'add' : 'delete'](place);
    game.emit('ruin-ruled', { place: placeRef(place), ruined }, note);
  },
});

export const cityRulings = rulings<HexCity>({ move, ruined });
