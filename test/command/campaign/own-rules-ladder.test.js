import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readFiles, ROOT, run } from '../../support/command.js';
import { installed, TSC } from '../../support/installed.js';

const ladder = readFileSync(join(ROOT, 'test/support/ladder.ts'), 'utf8');

const alone = `import { defineRules, paragraph } from 'campaign-chronicle';
import { ladder, ladderRulings } from './ladder.js';
export default defineRules({
  features: [ladder, ladderRulings],
  show: ({ round }) => ({ played: round - 1 }),
  round(game) {
    const { rungs, ends } = game.setting;
    const { winners } = game.battle({ between: ends, mission: rungs[game.state.rung]?.name });
    for (const who of winners) game.post({ who, track: 'points', amount: 1, why: 'A win' });
  },
  panel: ({ state }) => [paragraph(state.played + ' played')],
});`;

const withFreeform = `import { defineRules, freeform } from 'campaign-chronicle';
import { ladder, ladderRulings } from './ladder.js';
export default defineRules({ features: [freeform, ladder, ladderRulings] });`;

const setUp = `---
title: The Long Stair
rules: ./rules.ts
factions: { owls: { name: Owls }, foxes: { name: Foxes } }
rungs:
  - { name: The Cellar, briefing: Hold the cellar door. }
  - { name: The Landing, briefing: Take the landing. }
  - { name: The Attic, briefing: Clear the attic. }
---`;

const wonBy = (winner) => `battles: [{ between: [owls, foxes], winner: ${winner} }]`;

const campaign = (rules, ...rounds) => ({
  'ladder.ts': ladder,
  'rules.ts': rules,
  'campaign.md': setUp,
  ...Object.fromEntries(rounds.map((keys, index) => [`rounds/${index + 1}.md`, `---\n${keys}\n---\n`])),
});

let copy;
beforeAll(async () => {
  copy = await installed();
});

test('it type-checks strictly, and a sight has what show gives', async () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2023', types: [] };
  const tsconfig = JSON.stringify({ compilerOptions });
  const folder = copy.project({ ...campaign(alone), 'other.ts': withFreeform, 'tsconfig.json': tsconfig });
  expect(await run(folder, process.execPath, [TSC])).toMatchObject({ status: 0, output: '' });
});

test.each([
  ['alone', alone, 1],
  ['with freeform', withFreeform, 4],
])('%s, it is won by running off an end', async (_, rules, points) => {
  const moved = `${wonBy('foxes')}\nrulings: [{ rung: 3, when: start, why: Rain }]`;
  const { stdout } = await copy.chronicle(copy.project(campaign(rules, wonBy('owls'), wonBy('draw'), moved)), [
    'state',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'finished', winners: ['foxes'], factions: { foxes: { points } } });
});

test('the site shows the rung, and the briefing of the pending game', async () => {
  const files = Object.entries(campaign(alone, wonBy('owls')));
  const folder = copy.project(new Map(files.map(([path, text]) => [`campaigns/stair/${path}`, text])));
  expect(await copy.chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0, stderr: '' });
  const site = readFiles(join(folder, 'dist'));
  expect(String(site.get('stair/index.html'))).toContain('Now at The Cellar');
  expect(String(site.get('stair/battles/2-the-cellar-foxes-owls/index.html'))).toContain('Hold the cellar door.');
});

test('a ruling listed under a key that is none of its fields is refused, with the reason', async () => {
  const files = { ...campaign(alone), 'ladder.ts': ladder.replace('rung: rulingsFor', 'move: rulingsFor') };
  const { status, stdout, stderr } = await copy.chronicle(copy.project(files), ['check']);
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/ladder\.ts:\d+.*The ruling "move" needs a field called "move"/s);
});
