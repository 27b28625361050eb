import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ruleSetShape } from '../../../src/campaign/rule-set-shape.ts';
import { historyFor } from '../../../src/engine/history-for.ts';
import * as publicInterface from '../../../src/index.ts';
import { loadFolder } from '../../../src/node/campaigns.ts';
import { RULE_SETS } from '../../support/campaign.js';
import { chronicle, readFiles, scratch, writeFiles } from '../../support/command.js';

const setUp = (rules = './my-rules.ts') =>
  `---\ntitle: Test\nrules: ${rules}\nrounds: 1\nfactions: { owls: {}, rams: {} }\n---\n`;
const folderWith = (source, more = {}) => scratch({ 'campaign.md': setUp(), 'my-rules.ts': source, ...more });
const giving = (amount) =>
  `export default { round(game) { game.post({ who: 'owls', track: 'points', amount: ${amount}, why: 'A gift' }); } };`;

async function historyIn(folder) {
  const { diagnostics, replay } = await loadFolder(folder);
  expect(diagnostics).toEqual([]);
  return historyFor(replay, 'public');
}
const pointsIn = async (folder) => (await historyIn(folder)).latest.state.factions.owls.points;

test('a rule set needs only a round, and leaves nothing behind', async () => {
  const folder = folderWith(giving(2));
  const { rules, latest } = await historyIn(folder);
  expect(latest.state).toMatchObject({ status: 'finished', winners: ['owls'] });
  expect(rules.words.en['rules.name']).toBe('my-rules');
  expect([...readFiles(folder).keys()]).toEqual(['campaign.md', 'my-rules.ts']);
});

test('it imports files beside it, and an edit to any of them counts at the next load', async () => {
  const imports = `import { gift } from './lib/gifts';\nimport table from './table.json';\n`;
  const folder = folderWith(imports + giving('gift + table.bonus'), {
    'lib/gifts.ts': 'export const gift: number = 2;',
    'table.json': '{ "bonus": 10 }',
  });
  expect(await pointsIn(folder)).toBe(12);
  expect(await pointsIn(writeFiles(folder, { 'lib/gifts.ts': 'export const gift = 5;' }))).toBe(15);
});

test('its module for the browser takes the page’s own copy of the package', async () => {
  const source = `import { defineRules, toId } from 'campaign-chronicle';\nexport default defineRules({ id: toId('Our Rules'), round() {} });`;
  const text = await (await loadFolder(folderWith(source))).browserModule();
  const { default: load } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  expect(load(() => publicInterface).id).toBe('our-rules');
  expect((await loadFolder(scratch({ 'campaign.md': setUp('freeform') }))).browserModule).toBeUndefined();
});

test.each([...RULE_SETS])('%s has the shape that is asked of a club', (_, rules) =>
  expect(ruleSetShape.safeParse(rules).error).toBeUndefined(),
);

const GAME = `round(game) { game.battle({ between: game.playing }); },`;
const KIND = `const kind = { name: 'go', judge: () => 1, *compose() { return 'go'; } };`;
const STAGE = `keys: { stages: { orders: text } }, round: (game) => void game.stage({ stage: 'orders', factions: ['owls'], kind, context: () => 0 }),`;
const TEXT = `import { text } from 'campaign-chronicle';`;

// The faulty line of each is marked with `//!`.
describe('a fault points at its line', () => {
  test.each([
    ['a syntax error', `export default {\n  round() { const = 1; }, //!\n};`, 'Expected identifier'],
    [
      'a throw while loading',
      `type A = 1;\n\nthrow new Error('Not today'); //!\nexport default {};`,
      'loaded: Not today',
    ],
    ['no default export', `export const rules = {}; //!`, 'does not export a rule set'],
    ['no round', `\nexport default { //!\n};`, 'round: expected a function'],
    ['a misspelt part', `export default {\n  round() {},\n  drow() {}, //!\n};`, 'Did you mean "draw"?'],
    [
      'a key that is no schema',
      `export default {\n  round() {},\n  keys: {\n options: { die: 6 } }, //!\n};`,
      'keys.options.die',
    ],
    ['an async round', `export default {\n  async round() { throw new Error('Late'); }, //!\n};`, 'ordinary function'],
    ['an async prepare', `export default {\n  round() {},\n  async prepare() {}, //!\n};`, 'ordinary function'],
    ['a throw in a round', `export default {\n  round(game) {\n    game.state.hoard.size; //!\n  },\n};`, 'in "round"'],
    ['a throw of plain text', `export default {\n  round() { throw 'Oh no'; }, //!\n};`, 'Oh no'],
    [
      'a place that is not there',
      `export default {\n  round(game) {\n    game.setOwner('Z9', 'owls'); //!\n  },\n};`,
      'Z9',
    ],
    ['an amount that is no number', `\n${giving('game.options.prize * 2')} //!`, 'NaN'],
    [
      'a name that the package lacks',
      `import { nope } from 'campaign-chronicle';\nnope(); //!`,
      ': nope is not a function',
    ],
    ['bad tracks', `export default {\n  round() {},\n  prepare: () => ({ tracks: ['gold'] }), //!\n};`, 'tracks[0]'],
    [
      'a throw in a drawing',
      `export default {\n  round() {},\n  draw(sight) {\n sight.board.hexes; //!\n },\n};`,
      'in "draw"',
    ],
    [
      'a bad scene',
      `export default {\n  round() {},\n  draw: () => ({ regions: [{ id: 'a' }] }), //!\n};`,
      'regions[0].shape',
    ],
    [
      'a throw in a briefing',
      `export default {\n  ${GAME}\n  briefing() {\n throw new Error('Lost'); //!\n },\n};`,
      'Lost',
    ],
    [
      'a bad message',
      `export default {\n  round() {},\n  words: { en: {\n 'event.raid': '{who raided', //!\n } },\n};`,
      'event.raid',
    ],
    ['a kind that is not listed', `${TEXT}\n${KIND}\nexport default { //!\n  ${STAGE}\n};`, 'not among'],
    [
      'a throw in a form',
      `${TEXT}\n${KIND.replace("return 'go'", 'null.x')} //!\nexport default {\n  kinds: [kind], ${STAGE}\n};`,
      'a form for "go"',
    ],
    ['an import from above', `\nimport '../shared.ts'; //!\nexport default { round() {} };`, 'outside'],
    ['an import of a package', `\nimport 'node:fs'; //!\nexport default { round() {} };`, 'outside'],
    ['an import of a missing file', `\nimport './tabels.ts'; //!\nexport default { round() {} };`, 'tabels'],
  ])('%s', async (_, source, mention) => {
    const { diagnostics } = await loadFolder(folderWith(source));
    const line = source.split('\n').findIndex((each) => each.includes('//!')) + 1;
    expect(diagnostics).toMatchObject([{ code: 'faulty-rules', file: 'my-rules.ts', line }]);
    expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(mention);
  });

  test('in a file that it imports, which the command shows with no stack trace', async () => {
    const folder = folderWith(`export { default } from './lib/rest.ts';`, {
      'lib/rest.ts': `export default {\n  round() {\n    throw new Error('Broken');\n  },\n};`,
    });
    const { status, output } = await chronicle(folder, ['check']);
    expect(status).toBe(1);
    expect(output).toContain('lib/rest.ts:3:11');
    expect(output).toContain("throw new Error('Broken');");
    expect(output).not.toMatch(/^\s+at /m);
  });
});

describe('the file must lie in the campaign’s folder', () => {
  test.each([
    ['../my-rules.ts', 'outside'],
    ['./lib/../../my-rules.ts', 'outside'],
    ['./my-rule.ts', 'Did you mean "./own-rules.ts"?'],
    ['./linked.ts', 'is not a TypeScript'],
  ])('%s', async (path, mention) => {
    const above = scratch({ 'my-rules.ts': giving(1), 'one/campaign.md': setUp(path), 'one/own-rules.ts': giving(1) });
    if (path === './linked.ts') symlinkSync(join(above, 'my-rules.ts'), join(above, 'one/linked.ts'));
    const [fault] = (await loadFolder(join(above, 'one'))).diagnostics;
    expect(fault).toMatchObject({ code: 'unknown-rules', file: 'campaign.md', line: 3 });
    expect(`${fault.message} ${fault.hint}`).toContain(mention);
  });
});
