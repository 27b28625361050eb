import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, scratch, writeFiles } from '../support/command.js';
import { repository } from '../support/git.js';
import { sealed, setUp, WITH_KEY } from '../support/secrets.js';

const game = (at, winner) => frontMatter(`battle: { at: ${at}, between: [rooks, moths], winner: ${winner} }`);

const LEAGUE = {
  'campaigns/war/campaign.md': frontMatter(`
    title: The War
    rules: freeform
    options: { win: 3 }
    factions: { rooks: { name: Rooks, github: ann }, moths: { name: "Moths | <b>", github: [bo, cy] } }
    map: { places: { Mill: {}, Ford: {} } }
  `),
  'campaigns/war/rounds/1.md': game('Mill', 'rooks'),
  'campaigns/war/rounds/2.md': game('Ford', 'rooks'),
};

const CITY = frontMatter(`
  title: The City
  rules: hex-city
  factions:
    rooks: { start: A1, github: Ann }
    moths: { start: D3, github: bo }
    eels: { start: A3 }
  map: { size: 4x3 }
`);

async function diffOf(base, changes, ...args) {
  const folder = writeFiles(await repository(base), changes);
  const before = readFiles(folder);
  const result = await chronicle(folder, ['diff', '--base', 'main', ...args]);
  expect(readFiles(folder)).toEqual(before);
  return result;
}

test('a new result shows the places, the scores and what is pending', async () => {
  const { status, stdout } = await diffOf(LEAGUE, { 'campaigns/war/rounds/3.md': game('Mill', 'moths') });
  expect(status).toBe(0);
  expect(stdout).toContain('| Mill | Rooks | Moths \\| \\<b\\> |');
  expect(stdout).toMatch(/^\| Moths .*: Points \| 0 \| \d \|$/m);
  expect(stdout.match(/^#+ .*/gm)).toEqual([
    '## The War',
    '### Places that change hands',
    '### Scores',
    '### What happens',
    '### Pending now, in round 4',
  ]);
});

test('other files come first, then the package, then finished rounds and their reach', async () => {
  const { stdout } = await diffOf(LEAGUE, {
    'campaigns/war/rounds/1.md': game('Mill', 'moths'),
    'package.json': '{}',
    '.github/workflows/@everyone.yml': '',
    'campaigns/war/photo.jpg': '',
    'README.md': 'Hello',
  });
  const places = [
    '- .github/workflows/@\u200Beveryone.yml (added)',
    'The package changes',
    '- rounds/1.md (round 1)',
    'Its effects reach round 2, the last that is finished',
    'No longer, in round 1: At Mill, Rooks defeated',
    '### Places that change hands',
  ].map((words) => stdout.indexOf(words));
  expect(places, stdout).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(stdout).not.toMatch(/photo|README/);
});

test('a story added to a finished round is said to change no result', async () => {
  const { stdout } = await diffOf(LEAGUE, { 'campaigns/war/rounds/1/tale.md': 'It rained.' });
  expect(stdout).toContain('No public result of a finished round changes.');
});

test('orders that the public may not know yet make no difference to it', async () => {
  const sent = (orders) =>
    diffOf({ 'campaign.md': CITY }, { 'rounds/1/a.md': frontMatter(`orders: { rooks: ${orders} }`) });
  const [one, other] = await Promise.all([sent('move B1'), sent('pass')]);
  expect(one.stdout).toContain('Orders: moths and eels');
  expect(one.output).toBe(other.output);
});

test.each([
  ['ann', 'orders: { rooks: pass }', undefined],
  ['bo', 'orders: { rooks: pass }', 'rooks'],
  ['bo', 'orders: { eels: pass }', undefined],
  ['bo', 'orders: { others: pass }', 'rooks'],
])('--author %s sending "%s" is pointed out for: %s', async (author, yaml, faction) => {
  // Adding oneself to the set-up in the same change does not help.
  const changes = { 'rounds/1/a.md': frontMatter(yaml), 'campaign.md': CITY.replace('Ann', '[Ann, bo]') };
  const { stdout } = await diffOf({ 'campaign.md': CITY }, changes, '--author', author);
  expect(/speaks for (.+), but/.exec(stdout)?.[1]).toBe(faction);
});

test('options, rulings and the organiser’s other keys lead, wherever they are put', async () => {
  const { stdout } = await diffOf(
    { 'campaign.md': CITY, 'rounds/1/old.md': frontMatter('rulings: [{ why: Late }]') },
    {
      'campaign.md': CITY.replace('Ann', '[Ann, bo]'),
      'rounds/1/old.md': 'Nothing happened.',
      'rounds/1/a.md': frontMatter(`
        title: Mine
        orders: { rooks: move B1, others: pass }
        rulings: [{ why: Gift, faction: rooks, add: { points: 9 } }]
        Options: { missions: Vigil }`),
      'notes.txt': '',
    },
  );
  expect(stdout.split('\n\n').slice(0, 3)).toEqual([
    '## Options, rulings and other keys of the organiser’s',
    expect.stringContaining('Merge these only if'),
    [
      '- rounds/1/a.md adds options: missions: Vigil',
      '- campaign.md adds factions: rooks: github: bo',
      '- rounds/1/old.md removes rulings: { why: Late }',
      '- rounds/1/a.md adds orders: others: pass',
      '- rounds/1/a.md adds rulings: { why: Gift, faction: rooks, add: { points: 9 } }',
    ].join('\n'),
  ]);
});

test.each([
  ['without the key', {}, 'rounds/1/b.md is sealed as the organiser’s'],
  ['with it', WITH_KEY, 'rounds/1/b.md adds rulings (not shown)'],
])('lifting the fog is pointed out %s, and gives nothing away', async (_, key, ofSealed) => {
  const raised = await sealed('karn', 1, 'preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }] }');
  const folder = writeFiles(await repository({ 'campaign.md': setUp(), 'rounds/1/karn.md': raised }), {
    'rounds/1/tale.md': frontMatter('options: { fog: false }\npreparation: { sull: pass, vey: pass }', 'It rained.'),
    'rounds/1/b.md': await sealed('organiser', 1, 'rulings: [{ why: Hush, secret: true }]'),
  });
  const { stdout } = await chronicle(folder, ['diff', '--base', 'main'], { ...key, CI: 'true' });
  expect(stdout.split('\n\n')[2]).toMatch(/^- rounds\/1\/tale\.md adds options: fog: false\n/);
  expect(stdout).toContain(ofSealed);
  expect(stdout).not.toMatch(/Host|Hush/);
});

test('either player may report a game, and nobody else', async () => {
  const report = { 'campaigns/war/rounds/3.md': game('Mill', 'moths') };
  expect((await diffOf(LEAGUE, report, '--author', 'cy')).stdout).not.toContain('speaks for');
  expect((await diffOf(LEAGUE, report, '--author', 'di')).stdout).toContain('rounds/3.md speaks for Rooks and Moths');
});

test('a club’s rule set is run from the checkout alone', async () => {
  const rules = (start) => `${start}\nexport default { id: 'ours', round() {} };`;
  const base = {
    'campaign.md': frontMatter('rules: ./ours.js\nrounds: 1\nfactions: { a: {}, b: {} }'),
    'ours.js': rules('console.log("from the commit");'),
  };
  const { output } = await diffOf(base, { 'ours.js': rules('console.log("from the checkout");') });
  expect(output).toContain('from the checkout');
  expect(output).not.toContain('from the commit');
  expect(output).toMatch(/The rule set of .* changes/);
});

test('new, removed, faulty and untouched campaigns are each told as such', async () => {
  expect((await diffOf(LEAGUE, {})).stdout).toBe('No campaign changes.\n');
  const faulty = await diffOf(LEAGUE, { 'campaigns/war/rounds/3.md': game('Mill', 'nobody') });
  expect(faulty).toMatchObject({ status: 1, stdout: expect.stringContaining('It has faults') });

  const folder = writeFiles(await repository(LEAGUE), { 'campaigns/city/campaign.md': CITY });
  rmSync(join(folder, 'campaigns/war'), { recursive: true });
  const { stdout } = await chronicle(folder, ['diff', '--base', 'HEAD']);
  expect(stdout).toContain('campaigns/war/campaign.md is removed');
  expect(stdout).toContain('This campaign is new.');
});

test('a base that is no commit is wrong usage', async () => {
  const folder = await repository(LEAGUE);
  for (const base of ['nowhere', '--output=x'])
    expect(await chronicle(folder, ['diff', `--base=${base}`])).toMatchObject({ status: 2 });
  expect(existsSync(join(folder, 'x'))).toBe(false);
  expect((await chronicle(scratch(LEAGUE), ['diff', '--base', 'main'])).stderr).toContain('not in a git repository');
});
