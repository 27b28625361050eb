import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { CampaignMaps } from '../../../src/pages/maps/campaign-maps.ts';
import { RULE_SETS } from '../../support/campaign.js';
import { mapsFor } from '../../support/maps.js';

test.each([...RULE_SETS])('a map of %s is the same, whichever were drawn before it', (_, rules) => {
  const used = mapsFor(playAtRandom(rules, { seed: 5, factions: 2, rounds: 4 }));
  const { rounds, factions, places } = used.campaign.history;
  const maps = [
    ...rounds.map(
      ({ number }) =>
        (maps) =>
          maps.round(number),
    ),
    (maps) => maps.heat(),
    (maps) => maps.thumbnail(),
    (maps) => maps.files().map((file) => file.content()),
    ...Array.from(factions.keys(), (highlight) => (maps) => maps.board({ highlight })),
    ...Array.from(places.keys(), (focus) => (maps) => maps.board({ focus, events: true })),
  ];
  for (const mapIn of maps) expect(mapIn(used)).toEqual(mapIn(new CampaignMaps({ ...used.campaign })));
});
