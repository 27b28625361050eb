import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { Atlas } from '../../../src/map/atlas.ts';
import { RULE_SETS } from '../../support/campaign.js';
import { atlasFor } from '../../support/maps.js';

test.each([...RULE_SETS])('a map of %s is the same, whichever were drawn before it', (_, rules) => {
  const used = atlasFor(playAtRandom(rules, { seed: 5, factions: 2, rounds: 4 }));
  const { rounds, factions, places } = used.campaign.history;
  const maps = [
    ...rounds.map(
      ({ number }) =>
        (atlas) =>
          atlas.round(number),
    ),
    (atlas) => atlas.heat(),
    (atlas) => atlas.thumbnail(),
    (atlas) => atlas.files().map((file) => file.content()),
    ...Array.from(factions.keys(), (highlight) => (atlas) => atlas.board({ highlight })),
    ...Array.from(places.keys(), (focus) => (atlas) => atlas.board({ focus, events: true })),
  ];
  for (const mapIn of maps) expect(mapIn(used)).toEqual(mapIn(new Atlas(used.campaign)));
});
