// Damages whole campaigns. FUZZ_RUNS=5000 makes a long run of it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { loadCampaign } from '../../src/campaign/load.ts';
import { describeProgress } from '../../src/cli/output/print-pending.ts';
import { coloursFor } from '../../src/cli/output/terminal.ts';
import { historyFor } from '../../src/engine/history-for.ts';
import { stateOf } from '../../src/engine/state.ts';
import { CODES } from '../../src/model/codes.ts';
import { filesInMemory } from '../../src/source/files.ts';
import { RULE_SETS } from '../support/campaign.js';

const SLIPS = [
  ...':#,-"\'“[]{}*&!|>@\t\n .→',
  '',
  '---',
  ': ',
  '- ',
  '[]',
  '{}',
  '[[a]]',
  '{ a: b }',
  '0',
  '-1',
  '1.5',
  '99999999999',
  ...['A1', 'ZZ99', 'pass', 'none', 'draw', 'others', 'constructor', '__proto__', 'toString'],
];

const edits = {
  insert: (line, at, slip) => line.slice(0, at % (line.length + 1)) + slip + line.slice(at % (line.length + 1)),
  erase: (line, at) => line.slice(0, at % line.length) + line.slice((at % line.length) + 1),
  value: (line, _, slip) => line.replace(/: .*/, `: ${slip}`),
  word: (line, at, slip) => replaceWord(line, at, slip),
  borrow: (line, at, _, other) => replaceWord(line, at, other.match(/\w+/g)?.at(-1) ?? ''),
  drop: () => '',
  copy: (line, _at, _slip, other) => `${line}\n${other}`,
};

function replaceWord(line, at, word) {
  let left = at % (line.match(/\w+/g)?.length ?? 1);
  return line.replace(/\w+/g, (each) => (left-- === 0 ? word : each));
}

const spot = fc.noBias(fc.nat(9999));
const damage = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(edits)), spot, spot, spot, spot, fc.constantFrom(...SLIPS)),
  {
    minLength: 1,
    maxLength: 2,
  },
);

function damaged(files, changes) {
  const entries = [...files];
  for (const [edit, file, line, other, at, slip] of changes) {
    const [path, text] = entries[file % entries.length];
    const lines = text.split('\n');
    lines[line % lines.length] = edits[edit](lines[line % lines.length], at, slip, lines[other % lines.length]);
    entries[file % entries.length] = [path, lines.join('\n')];
  }
  return entries;
}

const load = (entries) => loadCampaign(filesInMemory(entries), {}, { viewers: 'all' });

test.each([...RULE_SETS])('a damaged %s campaign gives a result or a located fault', async (_, rules) => {
  const files = playAtRandom(rules, { seed: 1 });
  const holds = async (changes) => {
    const entries = damaged(files, changes);
    const { diagnostics, replay } = await load(entries);
    for (const { file, line, column, code, message, hint } of diagnostics) {
      expect(line).toBeLessThanOrEqual(new Map(entries).get(file).split('\n').length);
      expect(Math.min(line, column, message.length, hint.length)).toBeGreaterThan(0);
      expect(`${message} ${hint}`).not.toMatch(/undefined|\[object|NaN/);
      expect(CODES).toHaveProperty(code);
    }
    expect(Boolean(replay.record)).toBe(diagnostics.every(({ severity }) => severity === 'warning'));
    if (!replay.record) return;
    const history = historyFor(replay, 'organiser');
    JSON.stringify(stateOf(history), (key, value) => (expect(value, key).not.toBeNaN(), value));
    expect(describeProgress(history, '.', coloursFor({}))).not.toMatch(/undefined|\[object/);
  };
  await fc.assert(fc.asyncProperty(damage, holds), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
});
