import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from '../support/campaign.js';
import { ROOT } from '../support/command.js';

test('the set-up and round in the manual play', () => {
  const manual = readFileSync(join(ROOT, 'docs/files.md'), 'utf8');
  const [setUp, round] = Array.from(manual.matchAll(/```yaml\n([^]+?)```/g), ([, text]) => text);
  const state = play({ 'campaign.md': setUp, 'rounds/1.md': round }).state({ round: 1 });
  expect(state).toMatchObject({ status: 'complete', places: { A2: { owner: 'crabs' } } });
});
