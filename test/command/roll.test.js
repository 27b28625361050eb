import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { rollDice } from '../../src/campaign/roll.ts';
import { seeded } from '../../src/model/seeded.ts';
import { readFolder } from '../../src/node/folder.ts';
import { hostFor } from '../../src/node/host.ts';
import { frontMatter, play, RULE_SETS } from '../support/campaign.js';
import { chronicle, readFiles, sabotaged, scratch } from '../support/command.js';

const roll = (folder, takeDefaults = false) =>
  rollDice(readFolder(folder), hostFor(folder), { random: seeded(1), takeDefaults });
const isDie = ({ slot }) => slot.kind === 'roll';
const textsOf = (files) => files.map(({ path, text }) => [path, text]);

/** The campaign as it stood before each of its first answers was written. */
function* stagesOf(rules, seed) {
  const entries = [
    ...playAtRandom(rules, { seed, layout: 'split', factions: 2, rounds: rules.id === 'vanguard' ? undefined : 3 }),
  ];
  for (let count = 1; count < Math.min(entries.length, 70); count++) yield new Map(entries.slice(0, count));
}

function stageWhere(id, isWanted) {
  for (let seed = 1; seed < 20; seed++)
    for (const files of stagesOf(RULE_SETS.get(id), seed)) if (isWanted(play(files).history(), files)) return files;
  throw new Error('No campaign came to that');
}

test.each([...RULE_SETS])(
  'in %s, dice leave a sound campaign with none to roll, and no choice closed',
  async (_, rules) => {
    for (const files of stagesOf(rules, 4)) {
      const before = play(files).history();
      if (![...before.pending, ...before.offered].some(isDie)) continue;
      const folder = scratch(files);
      for (const takeDefaults of [false, true]) {
        const rolled = await roll(folder, takeDefaults);
        const { diagnostics, history } = play(new Map([...files, ...textsOf(rolled.files)]));
        expect(diagnostics).toEqual([]);
        const left = [...history().pending, ...history().offered];
        expect(left.some(isDie)).toBe(rolled.heldBy.length > 0);
        const choices = before.offered.filter(({ slot }) => slot.kind === 'choice').map(({ slot }) => slot);
        if (takeDefaults) expect(rolled.heldBy).toEqual([]);
        else expect(left.map(({ slot }) => slot)).toEqual(expect.arrayContaining(choices));
      }
    }
  },
);

describe('in the hex city', () => {
  const FIGHT = {
    'campaign.md': frontMatter(`
      rules: hex-city
      options: { missions: [Beacon, Vigil] }
      factions:
        rooks: { archetypes: [seek-and-destroy], start: A1 }
        moths: { start: B2 }
      map: { size: 4x3 }
    `),
    'rounds/1.md': frontMatter('orders: { rooks: "move B1, move B2", others: pass }'),
  };

  test('an offered die goes into a new file, once', async () => {
    const files = { ...FIGHT, 'rounds/1/dice.md': 'Somebody has taken the name.' };
    const folder = scratch(files);
    const { status, stdout } = await chronicle(folder, ['roll']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Wrote rounds\/1\/dice-2\.md\.\n {2}mission B2: (Beacon|Vigil)\n$/);
    const after = readFiles(folder);
    expect([...after.keys()].sort()).toEqual([...Object.keys(files), 'rounds/1/dice-2.md'].sort());
    for (const [path, text] of Object.entries(files)) expect(String(after.get(path))).toBe(text);

    expect((await chronicle(folder, ['roll'])).stdout).toContain('no die to roll');
    expect(readFiles(folder)).toEqual(after);
  });

  test('of several rolls at once, one writes dice, even after another was killed', async () => {
    const folder = scratch(FIGHT);
    await chronicle(folder, ['roll'], sabotaged('fs.linkSync = die'));
    const slow = sabotaged(`const { linkSync } = fs;
      fs.linkSync = (...names) => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500), linkSync(...names))`);
    const all = await Promise.all([1, 2, 3].map(() => chronicle(folder, ['roll'], slow)));
    expect(all.map(({ status, stdout }) => `${status} ${stdout.startsWith('Wrote')}`).sort()).toEqual([
      '0 false',
      '0 false',
      '0 true',
    ]);
  });

  test('a die whose offer has closed is left alone', async () => {
    const folder = scratch({ ...FIGHT, 'rounds/1/game.md': frontMatter('battle: { at: B2, winner: moths }') });
    expect((await roll(folder, true)).files).toEqual([]);
  });

  test('CI is shown no result', async () => {
    expect((await chronicle(scratch(FIGHT), ['roll'], { CI: 'true' })).output).toBe('Wrote rounds/1/dice.md.\n');
  });

  test('a die that makes a written order illegal is recorded, and cannot be rolled again', async () => {
    const folder = scratch({
      'campaign.md': frontMatter('rules: hex-city\nfactions: { rooks: {}, moths: { start: B1 } }\nmap: { size: 2x1 }'),
      'rounds/1.md': frontMatter('orders: { rooks: move A1 }'),
    });
    const first = await chronicle(folder, ['roll']);
    expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/start rooks: A1\nThe dice stand/) });
    expect(first.stderr).toContain('rounds/1.md:2');
    const recorded = readFiles(folder);
    expect(String(recorded.get('dice.md'))).toContain('start rooks: A1');
    expect((await chronicle(folder, ['roll'])).status).toBe(1);
    expect(readFiles(folder)).toEqual(recorded);
  });

  test('nothing is rolled while there are faults', async () => {
    const folder = scratch({ ...FIGHT, 'rounds/1/typo.md': frontMatter('batle: {}') });
    expect(await chronicle(folder, ['roll'])).toMatchObject({ status: 1, stderr: expect.stringContaining('typo.md') });
    expect(readFiles(folder).size).toBe(3);
  });
});

describe('on a planet', () => {
  test('secret dice have a file apart, and are never printed', async () => {
    const files = stageWhere('planetary', ({ pending }) => pending.some((asked) => isDie(asked) && asked.isSecret));
    const folder = scratch(files);
    const { key } = play(files).history().pending.find(isDie).slot;
    const { output } = await chronicle(folder, ['roll', '--take-defaults']);
    const holders = [...readFiles(folder)].filter(([, bytes]) => String(bytes).includes(`${key}:`));
    expect(holders.map(([path]) => path)).toContainEqual(expect.stringMatching(/\/secret-dice\.md$/));
    expect(output).not.toContain(key);
  });

  test('a choice on offer holds the next die back, and is named', async () => {
    const isHeld = ({ pending, offered }) => pending.length === 1 && isDie(pending[0]) && offered.length > 0;
    const folder = scratch(stageWhere('planetary', isHeld));
    const [{ slot }] = (await roll(folder)).heldBy;
    const held = await chronicle(folder, ['roll']);
    expect(held).toMatchObject({ status: 0, stdout: expect.stringContaining(`"${slot.key}"`) });
    expect(held.stdout).not.toContain('Wrote');

    expect((await chronicle(folder, ['roll', '--take-defaults'])).stdout).toContain('Wrote');
    expect((await chronicle(folder, ['roll'])).stdout).toContain('no die to roll');
  });
});
