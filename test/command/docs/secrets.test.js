import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { chronicle, scratch, writeFiles } from '../../support/command.js';
import { examplesIn, follow } from '../../support/manual.js';
import { noAge, setUp } from '../../support/secrets.js';

const [BY_HAND, WITH_AGE] = examplesIn('docs/secrets.md', 'sh');
const [SEAL, UNSEAL] = BY_HAND.split('\n');
const [SET_UP, FILE] = ['campaigns/karth/campaign.md', 'campaigns/karth/rounds/3/orders-orks.md'];
const ORDERS = frontMatter('preparation: { orks: pass }');

async function sealedClub() {
  const folder = scratch({ [SET_UP]: setUp({ seal: '' }).replaceAll('karn', 'orks'), [FILE]: ORDERS });
  await follow(folder, `npx chronicle keys\n${SEAL}`);
  return { folder, read: (path) => readFileSync(join(folder, path), 'utf8') };
}

test('a file is sealed and unsealed as the manual says', async () => {
  const { folder, read } = await sealedClub();
  expect(read(FILE).slice(0, 100)).toBe(examplesIn('docs/secrets.md', 'text')[0].slice(0, 100));
  await follow(folder, UNSEAL);
  expect(read(FILE)).toBe(ORDERS);
});

test.skipIf(noAge)('age opens a sealed file as the manual says', async () => {
  const { folder } = await sealedClub();
  renameSync(join(folder, FILE), join(folder, 'orders-orks.md'));
  expect(await follow(folder, WITH_AGE)).toContain(ORDERS);
});

test("when the organiser's link gets out, the manual's steps change every link", async () => {
  const { folder, read } = await sealedClub();
  const links = async () => (await follow(folder, 'npx chronicle keys --links')).match(/#\w+/g);
  const old = await links();

  expect(await follow(folder, 'npx chronicle unseal campaigns/karth')).toContain(FILE);
  writeFiles(folder, { [SET_UP]: read(SET_UP).replace(/^ *seal:.*\n/m, '') });
  await follow(folder, `npx chronicle keys\n${SEAL}`);

  expect(new Set([...old, ...(await links())]).size).toBe(2 * old.length);
  expect(await chronicle(folder, ['check'])).toMatchObject({ status: 0 });
});
