import { say } from '../../../model/phrase.ts';
import { placeOptions, wordOptions, type Option } from '../../../model/prompt.ts';
import { balanceOf } from '../consolidation/account.ts';
import { CONTENT } from '../consolidation/hives.ts';
import { consolidation } from '../consolidation/procedure.ts';
import { sayInstallation } from '../events.ts';
import { FULL_STRENGTH, INSTALLATIONS } from '../nouns.ts';
import { neighboursHeld } from '../tiles.ts';
import { amount, newName, pick, tile, type Draft } from './fields.ts';
import { kindsOf } from './kinds.ts';
import { ownArmies, ownFleets, ownTiles } from './options.ts';

const MOST_RECRUITS = 99;

const by = amount('by', 'points', { min: 1, max: FULL_STRENGTH, leaning: 'low' });
const ownTile = tile('own-tile', ownTiles);

const priceList = ({ game }: Draft): Option[] =>
  INSTALLATIONS.map((kind) => ({
    value: kind,
    label: say('priced', { thing: sayInstallation(kind), price: game.options.costs[kind] }),
  }));

/** One that is bought already is left out, though ordering it again would only lapse. */
const borderSites = ({ game, faction }: Draft): Option[] =>
  placeOptions(
    [...game.state.installations.keys()].filter(
      (each) => game.ownerOf(each) !== faction && neighboursHeld(game, faction, each).length > 0,
    ),
  );

export const consolidationKinds = kindsOf({
  procedure: consolidation,
  left: balanceOf,
  forms: [
    { verb: 'scrap', weight: 1, fields: [ownTile] },
    { verb: 'hive', weight: 2, fields: [ownTile, amount('support', 'support', { min: 0, max: CONTENT })] },
    { id: 'disband-army', verb: 'disband', weight: 1, fields: [pick('army', 'army', ownArmies), by] },
    { id: 'disband-fleet', verb: 'disband', weight: 1, fields: [pick('fleet', 'fleet', ownFleets), by] },
    {
      verb: 'recruit',
      weight: 6,
      fields: [amount('points', 'points', { min: 1, max: MOST_RECRUITS, leaning: 'high' })],
    },
    { verb: 'expand', weight: 1, fields: [pick('fleet', 'fleet', ownFleets), by] },
    { id: 'launch', verb: 'expand', weight: 1, fields: [newName('fleet', 'fleet-name'), by] },
    {
      verb: 'build',
      weight: 2,
      fields: [
        ownTile,
        pick('installation', 'installation', priceList, () => wordOptions('installation', INSTALLATIONS)),
      ],
    },
    { verb: 'bribe', weight: 12, fields: [tile('installation-tile', borderSites)] },
  ],
});
