import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { describeProgress } from '../../src/cli/print-pending.ts';
import { coloursFor } from '../../src/cli/terminal.ts';
import { play, RULE_SETS } from '../support/campaign.js';

const PASTE = /Paste into (.+):\n( +---\n[^]+? +---)/g;

/** The campaign as it stood before each of its first answers was written. */
function* stagesOf(files) {
  const entries = [...files];
  for (let count = 1; count < Math.min(entries.length, 40); count++) yield new Map(entries.slice(0, count));
}

test.each([...RULE_SETS])('in %s, text that is pasted unchanged is an error in its own file', (_, rules) => {
  for (const files of stagesOf(playAtRandom(rules, { seed: 2, layout: 'split' }))) {
    const history = play(files).history();
    const pastes = [...describeProgress(history, '.', coloursFor({})).matchAll(PASTE)];
    expect(new Set(pastes.map(([, path]) => path)).size).toBe(history.pending.length);
    for (const [, path, text] of pastes.slice(0, 2)) {
      const { errors } = play(new Map([...files, [path, text]]));
      expect(
        errors.map(({ file }) => file),
        text,
      ).toContain(path);
    }
  }
});
