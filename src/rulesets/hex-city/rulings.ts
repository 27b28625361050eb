import * as takes from '../../kit/orders/takes.ts';
import { refuse, type NextField } from '../../kit/orders/verb.ts';
import { rulings, rulingsFor, unasked, type RulingView } from '../../kit/rulings.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { askPick, factionOptions, placeOptions, wordOptions } from '../../model/prompt.ts';
import { yesNo } from '../../schema/scalars.ts';
import { whoAndWhere, razeFortifications, tokensOn } from './hexes.ts';
import type { CityGame, HexCity } from './types.ts';

const FROZEN_HINT = 'Make the ruling once its postponed game has been played.';

export function handOver(game: CityGame, hex: string, to: string | null, note: Note, typed: Located<string>): void {
  if (game.state.frozen.has(hex) && game.ownerOf(hex) !== to)
    fail('illegal-ruling', typed.at, `"${typed.value}" is frozen, so it cannot change hands.`, FROZEN_HINT);
  if (to !== null && game.ownerOf(hex) !== to) razeFortifications(game, hex, [to], note);
}

const ruling = rulingsFor<HexCity>();

type View = RulingView<HexCity>;

/** A ruling applies at the round's start while orders are awaited, and otherwise at its end. */
const isAtStart = ({ sight }: View): boolean => sight.openStage !== undefined;

const timed = unasked((view: View) => (isAtStart(view) ? 'start' : 'end'));

const move = ruling({
  fields: {
    faction: takes.faction({
      question: 'team',
      among(view) {
        const { factions, frozen } = view.sight.state;
        const free = Object.entries(factions).flatMap(([id, { at }]) => (at === null || frozen.includes(at) ? [] : id));
        return factionOptions(isAtStart(view) ? free : []);
      },
    }),
    move: takes.place({
      among({ sight: { state } }) {
        const closed = new Set([...state.frozen, ...Object.values(state.factions).map(({ at }) => at)]);
        return placeOptions(Object.keys(state.places).filter((hex) => !closed.has(hex)));
      },
    }),
    when: timed,
  },
  check(game, { faction, move: to }) {
    const from = known(game.state.tokens, faction);
    if (from === to) return;
    const frozen = [from, to].find((hex) => game.state.frozen.has(hex));
    if (frozen) refuse(`${frozen} is frozen`, FROZEN_HINT);
    const [other] = tokensOn(game, to);
    if (other) refuse(`the team of ${other} is already there`, 'Choose a hex with no token, or move that team first.');
  },
  effect(game, { faction, move: to }, note) {
    const from = known(game.state.tokens, faction);
    game.state.tokens.set(faction, to);
    if (from !== to) game.emit('token-ruled', { ...whoAndWhere(faction, to), from: placeRef(from) }, note);
  },
});

/** A form alone: the engine hands places over. It leaves out hexes that are frozen, or may yet be by a postponed game. */
const owner = ruling({
  fields: {
    place: {
      ask({ turn: view }: NextField<View>) {
        const { factions, frozen, places } = view.sight.state;
        const closed = [...frozen, ...(isAtStart(view) ? [] : Object.values(factions).map(({ at }) => at))];
        return askPick(say('form.ask-place'), placeOptions(Object.keys(places).filter((hex) => !closed.includes(hex))));
      },
    },
    owner: {
      ask({ turn: { sight } }: NextField<View>) {
        const playing = Object.entries(sight.state.factions).flatMap(([id, { at }]) => (at === null ? [] : id));
        return askPick(say('form.ask-owner'), [...factionOptions(playing), ...wordOptions('form', ['none'])]);
      },
    },
    when: timed,
  },
});

const ruined = ruling({
  fields: {
    place: takes.place({ question: 'ruin' }),
    ruined: {
      schema: yesNo,
      find: (typed: boolean) => typed,
      ...unasked(({ sight }: View, keys) => !sight.state.places[keys['place'] as string]?.ruined),
    },
  },
  effect(game, { place, ruined }, note) {
    game.state.ruins[ruined ? 'add' : 'delete'](place);
    game.emit('ruin-ruled', { place: placeRef(place), ruined }, note);
  },
});

export const cityRulings = rulings<HexCity>({ owner, move, ruined });
