import { findPlace } from '../../engine/names.ts';
import type { Ruling, RulingForm } from '../../engine/rule-set.ts';
import type { Audience } from '../../model/audience.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { toId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { askAmount, askPick, askYesNo, factionOptions, placeOptions, type Steps } from '../../model/prompt.ts';
import { alter, openly } from './forces.ts';
import { findAsset } from './naming.ts';
import { FULL_STRENGTH } from './nouns.ts';
import { armyOptions } from './picks.ts';
import type { PlanetaryGame, Planetary, PlanetarySight, Setting } from './types.ts';

/** A secret ruling is known to the faction that it concerns. */
export function rulingAudience(game: PlanetaryGame, { faction, places, owner, own }: Ruling<Planetary>): Audience {
  if (!own.secret) return 'public';
  const army = own.army && game.state.armies.get(toId(own.army.value));
  const named = faction ?? army?.faction ?? owner;
  return named ? [named] : places.flatMap((tile) => game.ownerOf(tile) ?? []);
}

export function checkRuling({ node, own }: Ruling<Planetary>, _: Setting, names: Names): void {
  if (own.move) findPlace(names, own.move);
  const hasEffect = own.strength !== undefined || own.move !== undefined;
  if (!own.army && !hasEffect) return;
  if (!own.army) fail('illegal-ruling', node.at, 'This ruling does not say which army it is for.', 'Add "army:".');
  if (!hasEffect)
    fail(
      'illegal-ruling',
      own.army.at,
      `This ruling does nothing to "${own.army.value}".`,
      'Add "strength:" or "move:".',
    );
}

export function applyRuling(game: PlanetaryGame, { own }: Ruling<Planetary>, note: Note): void {
  if (!own.army) return;
  const army = findAsset(game.state.armies, 'army', own.army);
  const [who, seen] = [factionRef(army.faction), openly(own.secret ? undefined : note.cause)];
  const tile = own.move ? findPlace(game.names, own.move) : army.at;
  if (tile !== army.at) {
    game.state.armies.move(army, tile);
    game.emit('moved', { who, army: army.name, place: placeRef(tile) }, { ...seen, rule: note.rule });
  }
  alter(game, army, (own.strength ?? army.strength) - army.strength, { why: 'umpire', cause: note.cause });
  if (army.strength === 0) game.emit('gone', { who, force: army.name }, { ...seen, rule: note.rule });
}

function* askArmy({ state }: PlanetarySight): Steps<string> {
  const among = armyOptions(Object.entries(state.armies).map(([id, army]) => ({ ...army, id })));
  return yield* askPick(say('ask.army'), among);
}

function* withSecrecy(keys: WrittenKeys): Steps<WrittenKeys> {
  return { ...keys, secret: (yield* askYesNo(say('ask.secret'))) || undefined };
}

const hasArmies = ({ state }: PlanetarySight): boolean => Object.keys(state.armies).length > 0;

export const rulingForms: readonly RulingForm<Planetary>[] = [
  {
    name: 'army-strength',
    applies: hasArmies,
    *compose(sight) {
      const army = yield* askArmy(sight);
      return yield* withSecrecy({ army, strength: yield* askAmount(say('ask.strength'), 0, FULL_STRENGTH) });
    },
  },
  {
    name: 'army-move',
    applies: hasArmies,
    *compose(sight) {
      const army = yield* askArmy(sight);
      const move = yield* askPick(say('ask.destination'), placeOptions(sight.setting.board.hexes.keys()));
      return yield* withSecrecy({ army, move });
    },
  },
  {
    name: 'secret-reserve',
    *compose({ state }) {
      const faction = yield* askPick(say('ask.faction'), factionOptions(Object.keys(state.factions)));
      return { faction, add: { reserve: yield* askAmount(say('ask.points'), -99, 99) }, secret: true };
    },
  },
];
