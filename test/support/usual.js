import { playAtRandom } from '../../src/bot/play.ts';
import { entriesOf, RULE_SETS } from './campaign.js';

/** 300 words of real prose, which weigh more than a few words repeated. */
const STORY = `Rain came in from the estuary on the third night, and by morning the lower road was a brown river with carts standing
in it. Captain Ferrant had promised her sponsors a bridge before harvest. She had forty pikes, two guns without limbers, and a map
drawn by somebody who had plainly never left the customs house.

Across the water, the garrison watched her dig. Their commander, an elderly cousin of the governor, believed that sieges were won
by whoever kept the better table, and had laid in smoked eel accordingly. His lieutenant disagreed, quietly, and spent each evening
moving powder from the cellar to the belfry, one small keg at a time.

The assault began at dusk, an hour late, because nobody could find the ladders. Volunteers waded out under the willows with
their boots round their necks. A dog barked; a sentry fired at the dog; then every window along the quay lit up together, and the
whole careful plan dissolved into shouting. Sergeant Obuya reached the toll gate with six men, discovered that it opened outwards,
and held it for twenty minutes against cooks, clerks and a furious priest.

What decided matters was the tide. It turned shortly after nine, lifted the abandoned grain barges off the mud, and swung them
broadside against the piers, making a causeway that neither army had thought to build. Both rushed onto it. Accounts differ about
who ran first when the belfry exploded, although everyone agrees that the bell landed in the orchard, still ringing.

Afterwards there were prisoners to exchange, wounded to carry uphill, and a long argument over the eels. Ferrant wrote her dispatch
by candlelight, crossed out the word victory twice, and finally asked for dry socks, more rope and different orders.
`;

const SIZE = { factions: 12, places: 100, rounds: 7 };
/** These rules are for two armies over four rounds. */
const SIZES = { vanguard: {} };

/** A campaign of the usual size for each rule set, played by the bot, with a story in every file. */
export const USUAL = Object.fromEntries(
  [...RULE_SETS].flatMap(([id, rules]) =>
    entriesOf(playAtRandom(rules, { seed: 1, ...(SIZES[id] ?? SIZE) })).map(([path, text]) => [
      `campaigns/${id}/${path}`,
      `${text}\n${STORY}`,
    ]),
  ),
);
