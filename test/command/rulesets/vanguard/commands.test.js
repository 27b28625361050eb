import { expect, test } from 'vitest';
import { frontMatter } from '../../../support/campaign.js';
import { chronicle, scratch } from '../../../support/command.js';

const army = (riders) =>
  `{ vanguard: { Riders: { points: ${riders}, models: 10 } }, main: { Spears: { points: 100, models: 10 } }, rearguard: { Bows: 100 } }`;
const after = (first) =>
  scratch({
    'campaign.md': frontMatter(`
      rules: vanguard
      options: { size: 900 }
      factions: { red: {}, blue: {} }
      armies: { red: ${army(200)}, blue: ${army(100)} }`),
    'rounds/1.md': frontMatter(`battle: { winner: red }\n${first}`),
  });

test('"check" offers pursuits that can be pasted', async () => {
  expect((await chronicle(after(''), ['check'])).stdout).toContain('For example: { Riders: 5 } or none');
});

test('with no second battle, "check" knows that the third may be drawn, and "announce" tells of the first', async () => {
  const folder = after('choices: { pursuit: none }\nrolls: { stray: 6 }');
  expect((await chronicle(folder, ['check'])).stdout).toContain('Write red, blue or draw.');
  expect((await chronicle(folder, ['announce'])).stdout).toMatch(/Round 1[^]*red defeated blue[^]*Round 3/);
});
