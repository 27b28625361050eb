import { seeded } from '../../src/model/seeded.ts';
import { writeSource } from '../../src/source/write.ts';
import { campaignOf, USUAL } from '../campaigns.js';
import { remove, writeAll } from '../folders.js';
import { words } from '../prose.js';
import { ratio, timeAndMemory } from '../report.js';
import { build, chronicle, inTurn } from '../timing.js';

export const title = 'Ten times the units, fixtures or imported rows';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const FACTIONS = times(USUAL.factions, (index) => `Company ${index + 1}`);

function setUp(keys, faction = () => ({})) {
  const factions = Object.fromEntries(FACTIONS.map((name) => [name, faction()]));
  return ['campaign.md', writeSource({ title: 'Growth', rules: 'freeform', factions, ...keys })];
}

/** So many games, spread over the usual rounds. */
function gamesOf(count, random) {
  return times(count, (index) => {
    const home = random(FACTIONS.length);
    const between = [FACTIONS[home], FACTIONS[(home + 1 + random(FACTIONS.length - 1)) % FACTIONS.length]];
    return { round: 1 + Math.floor((index * USUAL.rounds) / count), title: `Game ${index + 1}`, between };
  });
}

const roundFiles = (games, entryOf) =>
  Array.from(
    Map.groupBy(games, ({ round }) => round),
    ([round, own]) => [`rounds/${round}.md`, writeSource({ battles: own.map(entryOf) })],
  );

/** Every unit gains experience from each of its faction's games. */
function withUnits(count, random) {
  const unit = (index) => [`${words(random, 1)} ${index}`, { type: 'Scout', cost: 10 + random(90) }];
  const tracks = {
    xp: { of: 'units', levels: { 0: 'Green', 4: 'Blooded' } },
    cost: { of: 'units' },
    rating: { formula: 'sum(cost) + sum(xp)' },
  };
  const effects = [{ why: 'Survived', after: 'game', for: 'units', add: { xp: 1 } }];
  const files = [
    setUp({ tracks, options: { effects } }, () => ({
      units: Object.fromEntries(times(count / FACTIONS.length, unit)),
    })),
    ...roundFiles(gamesOf(42, random), ({ title, between }) => ({ title, between, winner: between[0] })),
  ];
  return build(campaignOf('units', files).project);
}

function withFixtures(count, random) {
  const fixtures = gamesOf(count, random);
  const results = roundFiles(fixtures, ({ title, between }) => ({ fixture: title, winner: between[0] }));
  return build(campaignOf('fixtures', [setUp({ fixtures }), ...results]).project);
}

function withRows(count, random) {
  const rows = gamesOf(count, random).map(({ round, between }) => [round, ...between, `${random(5)}-${random(5)}`]);
  const { project, folder } = campaignOf('rows', [setUp({})]);
  writeAll(project, [['results.csv', ['Round,Home,Away,Score', ...rows].join('\n')]]);
  return { ...chronicle(project, 'import', 'results.csv', folder), before: () => remove(folder, 'rounds') };
}

const GROWN = [
  ['units', 180, withUnits],
  ['fixtures', 130, withFixtures],
  ['imported rows', 500, withRows],
];

export function* measure({ runs, seed }) {
  for (const [grown, count, taskFor] of GROWN) {
    const { once, tenfold } = inTurn(runs, {
      once: taskFor(count, seeded(seed)),
      tenfold: taskFor(count * 10, seeded(seed)),
    });
    yield {
      Grown: `${count} to ${count * 10} ${grown}`,
      Before: timeAndMemory(once),
      After: timeAndMemory(tenfold),
      Time: ratio(tenfold.ms, once.ms, 11),
      Memory: ratio(tenfold.mb, once.mb, 11),
    };
  }
}
