import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeLetter } from '../../src/inbox/letter.ts';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles } from '../support/command.js';
import { take } from '../support/player.js';
import { briefingIn, KEY, linkOf, repository, sealed, WITH_KEY } from '../support/secrets.js';

async function briefingsOf(files, viewers) {
  const root = repository(files);
  const { status, output } = await chronicle(root, ['build', '--draft'], WITH_KEY);
  expect(status, output).toBe(0);
  return Promise.all(viewers.map(async (id) => briefingIn(root, await linkOf(id))));
}

const army = (id, scouts) =>
  sealed(id, 0, `armies: { ${id}: { vanguard: { ${scouts}: 100 }, main: { Spears: 100 }, rearguard: { Bows: 100 } } }`);

test('a refused report tells its sender nothing of the other army', async () => {
  const guessing = async (scouts) => ({
    'campaign.md': frontMatter(
      `rules: vanguard\nseal: ${KEY.seal}\noptions: { size: 900 }\nfactions: { karn: {}, sull: {} }`,
    ),
    'karn.md': await army('karn', 'Riders'),
    'sull.md': await army('sull', scouts),
    'rounds/1/game.md': await sealed(
      'karn',
      1,
      'battle:\n  winner: karn\n  losses: { sull: { Hounds: 1, Nobody: 1 } }',
    ),
  });
  const [[missed, organiser], [guessed]] = await Promise.all([
    briefingsOf(await guessing('Marzipan'), ['karn', 'organiser']),
    briefingsOf(await guessing('Hounds'), ['karn']),
  ]);

  expect(missed).toMatch(/Not accepted[^]*ask the organiser/);
  expect(missed).toBe(guessed);
  expect(organiser).toContain('Use one of: Marzipan.');
});

test('refused orders tell their sender nothing of those that are still hidden', async () => {
  const files = {
    'rounds/1/karn.md': await sealed('karn', 1, 'preparation: { karn: [scout: Nobody] }'),
    'rounds/1/sull.md': await sealed(
      'sull',
      1,
      'preparation: { sull: [raise: { army: Marzipan, at: B1, strength: 4 }] }',
    ),
    'rounds/1/vey.md': frontMatter('preparation: { vey: pass }'),
  };
  const [karn, organiser] = await briefingsOf(files, ['karn', 'organiser']);
  expect(karn).toMatch(/Not accepted[^]*no army called/);
  expect(karn).not.toContain('Marzipan');
  expect(organiser).toContain('Use one of: Marzipan.');
});

test('new orders replace refused ones, whatever their file is called', async () => {
  const root = repository({ 'rounds/1/mine.md': await sealed('karn', 1, 'preparation: { karn: dance }') });
  const text = await sealed('karn', 1, 'preparation: { karn: pass }');
  const letter = writeLetter({ address: 'campaigns/cinders/rounds/1/preparation-karn.md', text });
  expect(await take(root, letter, { from: 'anyone', env: WITH_KEY })).toMatchObject({ outcome: 'taken' });
  expect([...readFiles(join(root, 'campaigns/cinders/rounds')).keys()]).toHaveLength(1);
  expect((await chronicle(root, ['check', '--json'], WITH_KEY)).stdout).toMatch(/"diagnostics": ?\[\]/);
});

test('"keys" says so when the key of a campaign is not at hand', async () => {
  const root = repository({});
  expect((await chronicle(root, ['keys'])).stdout).toContain('not on this computer');
  expect((await chronicle(root, ['keys'], WITH_KEY)).stdout).toContain('stays as it is');
});
