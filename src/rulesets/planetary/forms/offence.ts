import { hexesWithin } from '../../../boards/distance.ts';
import { boardOrder } from '../../../boards/hex.ts';
import { say } from '../../../model/phrase.ts';
import { askYesNo, placeOptions, type Option, type Steps } from '../../../model/prompt.ts';
import { FULL_STRENGTH, MISSIONS } from '../nouns.ts';
import { offence } from '../offence/orders.ts';
import { DROP_COST } from '../offence/strength.ts';
import { amount, newName, pick, several, tile, type Draft, type Field, type Value } from './fields.ts';
import { kindsOf } from './kinds.ts';
import { ownArmies, ownCharacters, ownFleets } from './options.ts';
import { askMissions } from './steps.ts';

/** Bots like a fight. */
const targets = ({ game }: Draft, tiles: Iterable<string>): Option[] =>
  placeOptions(tiles).map((option) => ({ ...option, weight: game.ownerOf(option.value) === null ? 1 : 5 }));

/** Even beside a spaceport, no army goes further than its strength. */
function tilesInReach(draft: Draft): Option[] {
  const { setting, state } = draft.game;
  const army = state.armies.of(draft.faction).find(({ id }) => id === draft.keys['army']);
  const tiles = army?.markers === 0 ? hexesWithin(setting.board, army.at, army.strength) : [];
  return targets(draft, tiles.sort(boardOrder(setting.board)));
}

function anyTile(draft: Draft): Option[] {
  const { setting, state } = draft.game;
  const fleet = state.fleets.of(draft.faction).find(({ id }) => id === draft.keys['fleet']);
  return targets(draft, fleet && fleet.cargo >= Number(draft.keys['strength']) ? setting.board.hexes.keys() : []);
}

function* askProposal(): Steps<Value> {
  return (yield* askYesNo(say('ask.propose'))) ? yield* askMissions(MISSIONS) : undefined;
}

const missions: Field = { key: 'missions', trials: () => [undefined], ask: askProposal, askBlind: askProposal };

export const offenceKinds = kindsOf({
  procedure: offence,
  left: ({ assaults }) => assaults.length,
  forms: [
    { verb: 'attack', weight: 15, fields: [pick('army', 'army', ownArmies), tile('target', tilesInReach), missions] },
    {
      verb: 'drop',
      weight: 9,
      fields: [
        pick('fleet', 'fleet', ownFleets),
        amount('strength', 'strength', { min: DROP_COST + 1, max: FULL_STRENGTH, leaning: 'high' }),
        newName('army', 'army-name'),
        tile('target', anyTile),
        several('characters', 'passengers', ownCharacters),
        missions,
      ],
    },
  ],
});
