import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { describeProgress } from '../../../src/cli/output/print-pending.ts';
import { coloursFor } from '../../../src/cli/output/terminal.ts';
import { frontMatter, play, RULE_SETS } from '../../support/campaign.js';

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

const progressOf = (setUp, rounds) => {
  const files = rounds.map((keys, index) => [`rounds/${index + 1}.md`, frontMatter(keys)]);
  return describeProgress(
    play(new Map([['campaign.md', frontMatter(setUp)], ...files])).history(),
    '.',
    coloursFor({}),
  );
};

test('a freeform round says how to keep it open, and then how to close it', () => {
  const league = 'rules: freeform\nfactions: { owls: , rams: }';
  expect(progressOf(league, [])).toContain('put "open: true"');
  expect(progressOf(league, ['open: true'])).toContain('"closed: true"');
});

test('a game is called by the name of its place', () => {
  const setUp = 'rules: freeform\nfactions: { owls: , rams: }\nmap: { places: { Old Mill: } }';
  expect(progressOf(setUp, ['battle: { at: old mill, between: [owls, rams] }'])).toContain('owls v rams at Old Mill');
});

test('a campaign that a new faction has sent back to round 1 is told of "joins"', () => {
  const setUp = 'rules: hex-city\nfactions: { owls: { start: A1 }, eels: { start: B1 } }\nmap: { size: 2x2 }';
  expect(progressOf(setUp, ['orders: { owls: pass }', 'orders: { owls: pass }'])).toContain('"joins:"');
});
