import { say } from '../../../model/phrase.ts';
import { placeOptions, type Option } from '../../../model/prompt.ts';
import { tilesOf } from '../tiles.ts';
import type { Draft } from './fields.ts';
import { armyOptions, unitOptions } from './steps.ts';

export const ownTiles = ({ game, faction }: Draft): Option[] => placeOptions(tilesOf(game, faction));

export const ownArmies = ({ game, faction }: Draft): Option[] =>
  game.state.armies.of(faction).map(({ id, name, strength }) => ({
    value: id,
    label: say('force.figure', { force: name, figure: strength }),
  }));

export const ownFleets = ({ game, faction }: Draft): Option[] =>
  game.state.fleets.of(faction).map(({ id, name, strength, cargo }) => ({
    value: id,
    label: say('force.fleet', { fleet: name, strength, cargo }),
  }));

export const ownCharacters = ({ game, faction }: Draft): Option[] => unitOptions(game.state.characters.of(faction));

export const enemyArmies = ({ game, faction }: Draft): Option[] =>
  armyOptions(game.state.armies.all().filter((army) => army.faction !== faction));

export const installedTiles = ({ game }: Draft): Option[] => placeOptions(game.state.installations.keys());
