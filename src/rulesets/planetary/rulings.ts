import type { Ruling } from '../../engine/rule-types.ts';
import * as takes from '../../kit/orders/takes.ts';
import { rulings, rulingsFor, unasked, type RulingView } from '../../kit/rulings.ts';
import type { Audience } from '../../model/audience.ts';
import type { Note } from '../../model/event.ts';
import { toId } from '../../model/id.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { askAmount, askYesNo, factionOptions } from '../../model/prompt.ts';
import { alter, openly } from './forces.ts';
import { findAsset } from './naming.ts';
import { FULL_STRENGTH } from './nouns.ts';
import { armyOptions } from './picks.ts';
import type { Planetary, PlanetaryGame } from './types.ts';

/** A secret ruling is known to the faction that it concerns. */
export function rulingAudience(game: PlanetaryGame, { faction, places, owner, own }: Ruling<Planetary>): Audience {
  if (!own.secret) return 'public';
  const army = own.army && game.state.armies.get(toId(own.army.value));
  const named = faction ?? army?.faction ?? owner;
  return named ? [named] : places.flatMap((tile) => game.ownerOf(tile) ?? []);
}

const ruling = rulingsFor<Planetary>();

const army = takes.thing({
  among: ({ sight }: RulingView<Planetary>) =>
    armyOptions(Object.entries(sight.state.armies).map(([id, each]) => ({ ...each, id }))),
  find: (typed) => typed,
});

const secret = {
  *ask() {
    return (yield* askYesNo(say('ask.secret'))) || undefined;
  },
};

/** Everyone sees an army move or go, but not the secret ruling behind that. */
const seenBy = ({ rule, cause }: Note, { own }: Ruling<Planetary>): Note => ({
  ...openly(own.secret ? undefined : cause),
  rule,
});

export const armyRulings = rulings<Planetary>({
  move: ruling({
    fields: { army, move: takes.place({ question: 'destination' }), secret },
    effect(game, values, note, whole) {
      const moved = findAsset(game.state.armies, 'army', values.army);
      if (moved.at === values.move) return;
      game.state.armies.move(moved, values.move);
      game.emit(
        'moved',
        { who: factionRef(moved.faction), army: moved.name, place: placeRef(moved.at) },
        seenBy(note, whole),
      );
    },
  }),
  strength: ruling({
    fields: { army, strength: takes.amount({ min: 0, max: FULL_STRENGTH }), secret },
    effect(game, values, note, whole) {
      const changed = findAsset(game.state.armies, 'army', values.army);
      alter(game, changed, values.strength - changed.strength, { why: 'umpire', cause: note.cause });
      if (changed.strength === 0)
        game.emit('gone', { who: factionRef(changed.faction), force: changed.name }, seenBy(note, whole));
    },
  }),
  // A form alone: it writes an ordinary `add`.
  'secret-reserve': ruling({
    fields: {
      faction: takes.faction({ among: ({ sight }) => factionOptions(Object.keys(sight.state.factions)) }),
      add: {
        *ask() {
          return { reserve: yield* askAmount(say('ask.points'), -99, 99) };
        },
      },
      secret: unasked(() => true),
    },
  }),
});
