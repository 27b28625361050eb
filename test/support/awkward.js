import { playAtRandom } from '../../src/bot/play.ts';
import { entriesOf, frontMatter, RULE_SETS } from './campaign.js';

const LONG = 'The Most Serene and Unforgiving Brotherhood of the Llanfairpwllgwyngyllgogerychwyrndrobwll Marches';

const crowd = playAtRandom(RULE_SETS.get('freeform'), {
  seed: 3,
  factions: [
    LONG,
    'Reavers & <Sons>',
    'Ταξιαρχία',
    ...Array.from({ length: 37 }, (_, index) => `Company ${index + 1}`),
  ],
  rounds: 2,
  places: 40,
  adjust: (setUp) => ({ ...setUp, title: LONG, language: 'ca' }),
});

const unbegun = {
  'campaign.md': frontMatter(`
    title: Nada todavía
    rules: freeform
    language: es
    factions: { Norte: {}, Sur: {} }`),
};

const held = {
  'campaign.md': frontMatter(`
    title: Held back
    rules: hex-city
    factions:
      herons: { name: ${LONG}, start: A1 }
      otters: { start: C3 }
    map: { size: 3x3, hexes: { A1: { name: ${LONG} } } }`),
  'rounds/1.md': frontMatter('orders: { otters: secure }'),
  'rounds/2.md': frontMatter('title: Not yet', 'The story of a round to come.'),
};

/** Campaigns that strain a page: forty factions, long names, no map, no rounds, and a round held back. */
export const AWKWARD = Object.fromEntries(
  Object.entries({ crowd, unbegun, held }).flatMap(([id, files]) =>
    entriesOf(files).map(([path, text]) => [`campaigns/${id}/${path}`, text]),
  ),
);
