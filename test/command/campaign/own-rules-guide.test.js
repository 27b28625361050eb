import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readFiles, ROOT, run } from '../../support/command.js';
import { installed, TSC } from '../../support/installed.js';

const guide = readFileSync(join(ROOT, 'docs/own-rules.md'), 'utf8');
const [plusOne, rules, setUp, firstRound] = Array.from(guide.matchAll(/^```\w+\n(.*?)^```$/gms), ([, code]) => code);
const released = readFileSync(join(ROOT, 'test/released/salvage.ts'), 'utf8');

let copy;
beforeAll(async () => {
  copy = await installed();
});

async function stateOf(folder) {
  const { status, stdout, stderr } = await copy.chronicle(folder, ['state', '.']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('freeform plus one rule is under 20 lines, and Salvage about 40', () => {
  expect(plusOne.split('\n').length).toBeLessThan(20);
  expect(rules.split('\n').length).toBeLessThan(45);
});

test('the guide names all that can be imported', () => {
  const lists = readFileSync(join(ROOT, 'src/index.ts'), 'utf8').matchAll(/\{([^}]*)\}|\* as (\w+)/g);
  const names = [...lists].flatMap(([, list, whole]) => whole ?? list.replaceAll('type ', '').match(/\w+/g));
  expect(names.length).toBeLessThanOrEqual(75);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(guide))).toEqual([]);
});

test('the examples type-check strictly against the installed package, which catches a slip', async () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', types: [] };
  const folder = copy.project({
    'overrun.ts': plusOne,
    'salvage.ts': rules,
    'released.ts': released,
    'slip-1.ts': released.replace('game.options.die', 'game.options.dice'),
    'slip-2.ts': rules.replace('values.hex', 'values.hexes'),
    'slip-3.ts': plusOne.replace('game.setting', 'game.setting.sights'),
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const { output } = await run(folder, process.execPath, [TSC]);
  const errors = output.split('\n').filter((line) => line.includes('error TS'));
  expect(errors.filter((line) => !line.startsWith('slip-'))).toEqual([]);
  expect(errors.join('\n')).toMatch(/'dice' does not exist.*'hexes' does not exist.*'sights' does not exist/s);
});

test('the rule that is added to freeform plays beside its own', async () => {
  const folder = copy.project({
    'overrun.ts': plusOne,
    'campaign.md': setUp.replace('salvage.ts', 'overrun.ts'),
    'rounds/1.md': '---\nbattle: { at: A2, between: [magpies, rust-dogs], winner: rust-dogs }\n---\n',
  });
  expect(await stateOf(folder)).toMatchObject({
    factions: { 'rust-dogs': { points: 3, wins: 1 } },
    places: { A1: { owner: 'magpies' }, A2: { owner: 'rust-dogs' }, B2: { owner: 'rust-dogs' }, C2: { owner: null } },
  });
});

describe.each([
  ['in the guide', rules],
  ['as it was released', released],
])('Salvage %s', (_, source) => {
  const files = { 'salvage.ts': source, 'campaign.md': setUp };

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
      { file: 'rounds/1.md', line: 3, message: expect.stringMatching(/^"claim C2".* is out of reach/) },
    ]);
  });

  test('it builds a site with its map, chronicle, rules and forms', async () => {
    const wreck = Object.entries({ ...files, 'rounds/1.md': firstRound });
    const folder = copy.project(new Map(wreck.map(([path, text]) => [`campaigns/wreck/${path}`, text])));
    expect(await copy.chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0, stderr: '' });
    const site = readFiles(join(folder, 'dist'));
    const round = String(site.get('wreck/rounds/1/index.html'));
    expect(round).toContain('set out for');
    expect(round).toMatch(/<svg.*<a href="[^"]*places\/b1\/"/s);
    if (source === released) expect(String(site.get('wreck/rules/index.html'))).toContain('Its winner salvages D6.');
    expect(String(site.get('wreck/forms/rules.js'))).toContain('Which hex do you claim?');
  });
});
