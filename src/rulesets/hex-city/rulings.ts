import { findPlace } from '../../engine/names.ts';
import { rulingLacks } from '../../engine/read/rulings.ts';
import type { Ruling, RulingForm } from '../../engine/rule-set.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { askPick, factionOptions, placeOptions } from '../../model/prompt.ts';
import { deed, razeFortifications, tokensOn } from './hexes.ts';
import type { City, CityGame, HexCity } from './types.ts';

const THAW = 'Make the ruling once its postponed game has been played.';

export function handOver(game: CityGame, hex: string, to: string | null, note: Note, typed: Located<string>): void {
  if (game.state.frozen.has(hex) && game.ownerOf(hex) !== to)
    fail('illegal-ruling', typed.at, `"${typed.value}" is frozen, so it cannot change hands.`, THAW);
  if (to !== null && game.ownerOf(hex) !== to) razeFortifications(game, hex, [to], note);
}

export function checkRuling(ruling: Ruling<HexCity>, _city: City, names: Names): void {
  const { faction, places, own } = ruling;
  if (own.move) findPlace(names, own.move);
  if (own.move && faction === undefined)
    rulingLacks(ruling, 'move', `whose team moves to "${own.move.value}"`, 'Add "faction:".');
  if (own.ruined !== undefined && places.length === 0)
    rulingLacks(ruling, 'ruined', 'which hex it is about', 'Add "place:".');
}

function moveToken(game: CityGame, faction: string, target: Located<string>, note: Note): void {
  const [from, to] = [known(game.state.tokens, faction), findPlace(game.names, target)];
  if (from === to) return;
  const frozen = [from, to].find((hex) => game.state.frozen.has(hex));
  if (frozen)
    fail('illegal-ruling', target.at, `The team cannot move to "${target.value}": ${frozen} is frozen.`, THAW);
  const [other] = tokensOn(game, to);
  if (other)
    fail(
      'illegal-ruling',
      target.at,
      `The team of ${other} is already on "${target.value}".`,
      'Choose a hex with no token, or move that team first.',
    );
  game.state.tokens.set(faction, to);
  game.emit('token-ruled', { ...deed(faction, to), from: placeRef(from) }, note);
}

export function applyRuling(
  game: CityGame,
  { faction, places, own: { move, ruined } }: Ruling<HexCity>,
  note: Note,
): void {
  if (move && faction !== undefined) moveToken(game, faction, move, note);
  if (ruined === undefined) return;
  for (const hex of places) {
    game.state.ruins[ruined ? 'add' : 'delete'](hex);
    game.emit('ruin-ruled', { place: placeRef(hex), ruined }, note);
  }
}

export const rulingForms: RulingForm<HexCity>[] = [
  {
    name: 'move',
    *compose({ state }) {
      const teams = Object.entries(state.factions).filter(([, { at }]) => at !== null);
      const closed = new Set([...state.frozen, ...teams.map(([, { at }]) => at)]);
      const faction = yield* askPick(
        say('ask.team'),
        factionOptions(teams.filter(([, { at }]) => !state.frozen.includes(at ?? '')).map(([id]) => id)),
      );
      return {
        faction,
        move: yield* askPick(
          say('ask.move'),
          placeOptions(Object.keys(state.places).filter((hex) => !closed.has(hex))),
        ),
      };
    },
  },
  {
    name: 'ruin',
    *compose({ state }) {
      const place = yield* askPick(say('ask.ruin'), placeOptions(Object.keys(state.places)));
      return { place, ruined: !state.places[place]?.ruined };
    },
  },
];
