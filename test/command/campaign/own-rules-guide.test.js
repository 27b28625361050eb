import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readFiles, ROOT, run } from '../../support/command.js';
import { installed, TSC } from '../../support/installed.js';

const guide = readFileSync(join(ROOT, 'docs/own-rules.md'), 'utf8');
const [rules, setUp, firstRound] = Array.from(guide.matchAll(/^```\w+\n(.*?)^```$/gms), ([, code]) => code);
const files = { 'salvage.ts': rules, 'campaign.md': setUp };

let copy;
beforeAll(async () => {
  copy = await installed();
});

async function stateOf(folder) {
  const { status, stdout, stderr } = await copy.chronicle(folder, ['state', '.']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('the rule set is under 100 lines', () => expect(rules.split('\n').length).toBeLessThan(100));

test('it type-checks strictly against the installed package, which catches a slip', async () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', types: [] };
  const folder = copy.project({
    ...files,
    'slip.ts': rules.replace('game.options.die', 'game.options.dice').replace('game.setting.hexes', 'game.setting.hex'),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const { output } = await run(folder, process.execPath, [TSC]);
  const errors = output.split('\n').filter((line) => line.includes('error TS'));
  expect(errors.filter((line) => !line.startsWith('slip.ts'))).toEqual([]);
  expect(errors.join('\n')).toMatch(/'hex' does not exist.*'dice' does not exist/s);
});

test('it asks for orders, then a game, then a die, and scores the roll', async () => {
  const without = (...keys) => firstRound.replace(new RegExp(`^(${keys.join('|')}).*\n`, 'gm'), '');
  const stages = [undefined, without('battles', '  - ', 'rolls'), without('rolls'), firstRound];
  const [orders, game, die, done] = await Promise.all(
    stages.map((round) => stateOf(copy.project({ ...files, ...(round && { 'rounds/1.md': round }) }))),
  );
  expect(orders.pending.map(({ faction }) => faction)).toEqual(['magpies', 'rust-dogs']);
  expect(game.pending).toEqual([{ kind: 'battle', at: 'B1', between: ['magpies', 'rust-dogs'] }]);
  expect(die.pending).toEqual([{ kind: 'roll', key: 'salvage B1' }]);
  expect(done).toMatchObject({
    round: 2,
    factions: { magpies: { salvage: 0 }, 'rust-dogs': { salvage: 5 } },
    places: { B1: { owner: 'rust-dogs' } },
  });
});

test('an order that it refuses is a fault at the player’s line', async () => {
  const folder = copy.project({ ...files, 'rounds/1.md': '---\norders:\n  magpies: claim C2\n---\n' });
  const { status, stdout } = await copy.chronicle(folder, ['check', '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { file: 'rounds/1.md', line: 3, message: '"claim C2" is out of reach.' },
  ]);
});

test('it builds a site with its map, chronicle, rules and forms', async () => {
  const wreck = Object.entries({ ...files, 'rounds/1.md': firstRound });
  const folder = copy.project(new Map(wreck.map(([path, text]) => [`campaigns/wreck/${path}`, text])));
  expect(await copy.chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0, stderr: '' });
  const site = readFiles(join(folder, 'dist'));
  const round = String(site.get('wreck/rounds/1/index.html'));
  expect(round).toContain('set out for');
  expect(round).toMatch(/<a href="\/wreck\/places\/b1\/"[^>]*><title>/);
  expect(String(site.get('wreck/rules/index.html'))).toContain('Its winner salvages D6.');
  expect(String(site.get('wreck/forms/rules.js'))).toContain('Which hex do you claim?');
});
