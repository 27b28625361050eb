import { expect, test } from 'vitest';
import { downloadsOf } from '../../../src/pages/downloads/downloads.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { imported, zipOf } from '../../support/import.js';
import { viewOf } from '../../support/view.js';

const TRACKS = 'tracks: { cost: { of: units }, xp: { of: units }, worth: { of: units, formula: cost + xp } }';
const warband = (units = '') => ({
  'campaign.md': frontMatter(`rules: freeform\n${TRACKS}\nfactions: { Owls: { units: { ${units} } }, Rams: }`),
});

function rosterOf({ files, faults }) {
  expect(faults).toBeUndefined();
  return Object.values(play(files).state().units).map(({ name, type, cost, xp, status, marks }) =>
    [name, type, cost, xp, ...marks, status !== 'ready' && status].filter(Boolean).join(' '),
  );
}

const entry = (name, type, points, selections = [], more = {}) => ({
  ...{ name, type, selections, ...more },
  costs: [
    { name: 'CP', value: 1 },
    { name: ' pts', value: points },
  ],
});
const LIST = {
  forces: [
    {
      selections: [
        entry('Battle size', 'upgrade', 0),
        entry('Wagon', 'model', 70, [entry('Ram', 'upgrade', 5)]),
        entry('Pikes', 'unit', 0, [entry('Pikeman', 'model', 90, [entry('Horn', 'upgrade', 2.5)])]),
      ],
      forces: [
        {
          selections: [
            entry('Wagon', 'model', 70),
            entry('Wagon 2', 'model', 60),
            entry('Captain', 'model', 120, [], { customName: 'Hob' }),
            entry('Shrine', 'upgrade', 20),
          ],
        },
      ],
    },
  ],
};

function xmlOf(tag, part) {
  const [lists, attributes] = [true, false].map((is) =>
    Object.entries(part).filter(([, each]) => Array.isArray(each) === is),
  );
  const inner = lists.map(
    ([list, items]) => `<${list}>${items.map((item) => xmlOf(list.slice(0, -1), item)).join('')}</${list}>`,
  );
  return `<${tag}${attributes.map(([key, value]) => ` ${key}="${value}"`).join('')}>${inner.join('')}</${tag}>`;
}

test.each([
  ['list.json', JSON.stringify({ roster: LIST })],
  ['list.ros', `\uFEFF<?xml version="1.0"?>\n${xmlOf('roster', LIST)}`],
  ['list.rosz', zipOf({ 'Any name.ros': xmlOf('roster', LIST) })],
])('%s gives its units with all that is under them, once', async (name, content) => {
  const first = await imported(warband(), name, content, { faction: 'Owls' });
  expect(rosterOf(first)).toEqual([
    'Wagon 75',
    'Pikes 92.5',
    'Wagon 3 70',
    'Wagon 2 60',
    'Hob Captain 120',
    'Shrine 20',
  ]);
  expect((await imported(first.files, name, content, { faction: 'Owls' })).added).toEqual({});
  expect((await imported(warband(), name, content)).faults[0].hint).toContain('--faction');
});

const SHEET =
  'The Owls\nName;Role;Points;XP;Notes\nhob;Captain;130;6;Grumpy\nWren;Scout;45;;\nGrub;Scout;45;1;\nTotal;;220;7;';

test('a table sets the tracks, leaves the dead be, and offers to retire the missing', async () => {
  const files = {
    ...warband('Hob: { cost: 120 }, Tam: , Grub: '),
    'rounds/1.md': frontMatter(`
      open: true
      battle: { between: [owls, rams], winner: owls, units: { Hob: { xp: 2, name: Old Hob }, Grub: { fate: dead } } }`),
  };
  const table = (request, campaign = files) => imported(campaign, 'owls.csv', SHEET, { faction: 'owls', ...request });
  const kept = await table();
  expect(rosterOf(kept)).toEqual(['Old Hob 130 6', 'Tam', 'Grub dead', 'Wren Scout 45']);
  expect(kept.notes.map(({ say }) => say.slice('import.'.length))).toEqual([
    'units',
    'kept',
    'fallen',
    'unused-columns',
  ]);
  expect((await table({}, kept.files)).added).toEqual({});
  for (const request of [{ retire: true }, { replies: ['yes'] }])
    expect(rosterOf(await table(request))[1]).toBe('Tam retired');
});

test('recruits can play in the round of their import, and under rules that wait for orders', async () => {
  const { files } = await imported(warband(), 'owls.csv', SHEET, { faction: 'owls', sent: '2027-03-01T10:00:00Z' });
  const game = frontMatter(
    'battle: { date: 2027-02-06, between: [owls, rams], winner: owls, units: { Wren: { xp: 2 } } }',
  );
  expect(rosterOf({ files: { ...files, 'rounds/1.md': game } })[1]).toBe('Wren Scout 45 2');
  const second = await imported(files, 'rams.csv', 'Name\nButt', { faction: 'rams' });
  expect(Object.values(second.added)).toEqual([expect.stringContaining('{ recruit: Butt, when: start }')]);

  const city = frontMatter(`rules: hex-city\n${TRACKS}\nfactions: { owls: { start: A1 } }\nmap: { size: 2x2 }`);
  const first = await imported({ 'campaign.md': city }, 'owls.csv', SHEET, { faction: 'owls' });
  expect(rosterOf(first)).toHaveLength(3);
  expect((await imported(first.files, 'owls.csv', SHEET, { faction: 'owls' })).added).toEqual({});
});

test('a roster for a later round is not written twice while it waits', async () => {
  const first = await imported(warband(), 'owls.csv', SHEET, {
    faction: 'owls',
    round: 3,
    sent: '2027-03-01T10:00:00Z',
  });
  expect(Object.keys(first.added)).toEqual(['rounds/3/roster-owls-1.md']);
  expect((await imported(first.files, 'owls.csv', SHEET, { faction: 'owls', round: 3 })).added).toEqual({});
});

test('the site’s rosters import again, a faction at a time', async () => {
  const files = warband('"-Hob": { type: Captain, cost: 120, xp: 6, marks: ["Sword, chipped", Lamp] }');
  const csv = downloadsOf(viewOf(files))
    .find(({ address }) => address.endsWith('rosters.csv'))
    .content();
  expect(csv).toContain(`Owls,'-Hob,Captain,ready,120,6,126,"Sword, chipped; Lamp"`);
  expect(rosterOf(await imported(warband(), 'rosters.csv', csv, { faction: 'owls' }))).toEqual(rosterOf({ files }));
  expect((await imported(warband(), 'rosters.csv', csv, { faction: 'rams' })).faults[0].message).toContain('no units');
});
