import { findPlace } from '../../engine/names.ts';
import * as takes from '../../kit/orders/takes.ts';
import { refuse } from '../../kit/orders/verb.ts';
import { toId } from '../../model/id.ts';
import type { Located, WrittenKeys } from '../../model/node.ts';
import type { Option } from '../../model/option.ts';
import { say } from '../../model/phrase.ts';
import { placeOptions } from '../../model/prompt.ts';
import { whatIsCalled, findOwn } from './naming.ts';
import { FULL_STRENGTH } from './nouns.ts';
import { assetOptions } from './picks.ts';
import type { Army, Fleet } from './pieces.ts';
import { tilesOf } from './tiles.ts';
import type { PlanetaryTurn } from './turn.ts';

export const points = (more?: { question?: string; leaning?: 'low' | 'middle' | 'high'; optional?: boolean }) =>
  takes.amount<PlanetaryTurn>({ min: 1, max: FULL_STRENGTH, question: 'points', ...more });

/** A tile, whose id `vet` refuses or turns into the field's value. */
export const tile = <T extends PlanetaryTurn, Value>(
  question: string,
  among: (turn: T, keys: WrittenKeys) => Option[],
  vet: (turn: T, tile: string) => Value,
) => ({
  ...takes.place({ question, among }),
  find: (typed: Located<string>, turn: T) => vet(turn, findPlace(turn.names, typed)),
});

export const ownTile = tile(
  'own-tile',
  ({ game, faction }: PlanetaryTurn) => placeOptions(tilesOf(game, faction)),
  ({ game, faction }, at) =>
    game.ownerOf(at) === faction ? at : refuse(`${faction} does not hold "${at}"`, 'Name a tile of its own.'),
);

export const ownArmy = takes.thing({
  among: ({ game, faction }: PlanetaryTurn) =>
    game.state.armies.of(faction).map(({ id, name, strength }) => ({
      value: id,
      label: say('force.figure', { force: name, figure: strength }),
    })),
  find: (typed, { game, faction }) => findOwn(game.state.armies, 'army', faction, typed),
});

export const ownFleet = takes.thing({
  among: ({ game, faction }: PlanetaryTurn) =>
    game.state.fleets.of(faction).map(({ id, name, strength, cargo }) => ({
      value: id,
      label: say('force.fleet', { fleet: name, strength, cargo }),
    })),
  find: (typed, { game, faction }) => findOwn(game.state.fleets, 'fleet', faction, typed),
});

export const ownCharacter = (question = 'character') =>
  takes.thing({
    question,
    among: ({ game, faction }: PlanetaryTurn) => assetOptions(game.state.characters.of(faction)),
    find: (typed, { game, faction }) => findOwn(game.state.characters, 'character', faction, typed),
  });

/** The example starts with the faction's own name, so that it does not clash with what another raises in secret. */
export const newName = <T extends PlanetaryTurn>(question: string, isPlanned?: (turn: T, id: string) => boolean) =>
  takes.newName({
    question,
    example(turn: T) {
      for (let number = 1; ; number++) {
        const name = `${turn.names.spellings.get(turn.faction) ?? turn.faction} ${number}`;
        if (!whatIsCalled(turn.game.state, toId(name)) && !isPlanned?.(turn, toId(name))) return name;
      }
    },
  });

export function checkStrength({ name, strength }: Army | Fleet, wanted: number): void {
  if (wanted > strength) refuse(`${name} has a strength of only ${strength}`, 'Ask for less.');
}
