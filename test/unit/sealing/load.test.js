import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { historyFor } from '../../../src/engine/history-for.ts';
import { stateOf } from '../../../src/engine/state.ts';
import { loadFolder, loadCampaigns } from '../../../src/node/campaigns.ts';
import { senderOf } from '../../../src/sealing/keys.ts';
import { sealFile } from '../../../src/sealing/sealed-file.ts';
import { frontMatter, play, RULE_SETS } from '../../support/campaign.js';
import { scratch } from '../../support/command.js';
import { KEY, newKey, repository, sealed, setUp } from '../../support/secrets.js';

const RAISE = 'preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }] }';
const QUIET = frontMatter(
  ['preparation', 'offence', 'consolidation'].map((each) => `${each}: { others: pass }`).join('\n'),
);
const BATTLE = frontMatter(`
  preparation: { karn: [raise: { army: Host, at: A1, strength: 6 }], sull: [raise: { army: Wall, at: B1, strength: 4 }], vey: pass }
  offence: { karn: [attack: { army: Host, at: B1 }], others: pass }`);

const load = (files, options) =>
  loadFolder(join(repository(files), 'campaigns/cinders'), { viewers: 'all', ...options });
const codesOf = ({ diagnostics }) => diagnostics.map(({ code, file }) => `${code} ${file}`);
const errorsOf = ({ diagnostics }) => codesOf({ diagnostics: diagnostics.filter((each) => each.severity === 'error') });
const SITE = { site: 'whole' };

beforeEach(() => {
  vi.stubEnv('CHRONICLE_KEY', KEY.identity).stubEnv('CI', '').stubEnv('GITHUB_ACTIONS', '');
});
afterEach(() => vi.unstubAllEnvs());

test.each([...RULE_SETS.keys()])('a %s campaign plays the same with every answer sealed', async (id) => {
  const rounds = id === 'vanguard' ? undefined : 2;
  const plain = playAtRandom(RULE_SETS.get(id), { seed: 3, rounds, adjust: (keys) => ({ ...keys, seal: KEY.seal }) });
  const files = new Map(plain);
  for (const [path, text] of [...plain].slice(1))
    files.set(
      path,
      await sealFile(await senderOf(KEY, 'organiser', 1), Number(/\d+/.exec(path) ?? 0), Buffer.from(text)),
    );
  const folder = scratch(files);
  const opened = await loadFolder(folder, { viewers: 'all' });

  expect(stateOf(historyFor(opened.replay, 'public'))).toEqual(play(plain).state({ as: 'public' }));
  expect(codesOf(opened)).toContain('still-sealed campaign.md');

  vi.stubEnv('CHRONICLE_KEY', '');
  const shut = await loadFolder(folder, { viewers: 'all' });
  expect(errorsOf(shut)).toEqual([]);
  expect(historyFor(shut.replay, 'public').partial).toBe(true);
});

describe("a faction's sealed file", () => {
  test.each([
    ["another's orders", 'preparation: { sull: pass }'],
    ['a pass for the others', 'preparation: { others: pass }'],
    ['dice', 'rolls: { spy karn 1: 6 }'],
    ['a ruling', 'rulings: [{ why: I say so, faction: karn, add: { reserve: 9 } }]'],
    ['house rules', 'options: { fog: false }'],
    ['a phase', 'phase: Ours'],
  ])('cannot hold %s', async (_, yaml) => {
    expect(errorsOf(await load({ 'rounds/1/a.md': await sealed('karn', 1, yaml) }))).toEqual([
      'not-senders rounds/1/a.md',
    ]);
  });

  test.each([
    ['karn', []],
    ['sull', []],
    ['organiser', []],
    ['vey', ['not-senders rounds/1/game.md']],
  ])('reports only its own games: from %s', async (from, errors) => {
    const report = await sealed(from, 1, 'battle: { at: B1, winner: karn, casualties: { karn: 0, sull: 50 } }');
    expect(errorsOf(await load({ 'rounds/1.md': BATTLE, 'rounds/1/game.md': report }))).toEqual(errors);
  });

  test('makes only its own choices', async () => {
    const adjust = (keys) => ({ ...keys, seal: KEY.seal });
    const retreatIn = (files) => [...files].find(([, each]) => each.includes('choices:\n  retreat'));
    const played = [1, 2, 3, 4].map((seed) =>
      playAtRandom(RULE_SETS.get('hex-city'), { seed, layout: 'split', adjust }),
    );
    const plain = played.find(retreatIn);
    const [path, text] = retreatIn(plain);
    const factions = [...play(plain).history().factions.keys()];
    const accepted = [];
    for (const from of factions) {
      const file = await sealFile(await senderOf(KEY, from, 1), Number(/\d+/.exec(path)), Buffer.from(text));
      const errors = errorsOf(await loadFolder(scratch(new Map([...plain, [path, file]]))));
      if (!errors.includes(`not-senders ${path}`)) accepted.push(from);
    }
    expect(accepted).toEqual(factions.filter((id) => text.includes(`retreat ${id}`)));
    expect(accepted).toHaveLength(1);
  });
});

test('the set-up itself cannot be sealed', async () => {
  const files = { 'more.md': await sealed('organiser', 0, 'rounds: 3') };
  expect(errorsOf(await load(files))).toEqual(['cannot-be-sealed more.md']);
});

test('a revoked link stands for finished rounds, and no longer for the waiting one', async () => {
  const files = {
    'campaign.md': setUp({ karn: 'key-version: 2' }),
    'rounds/1.md': QUIET,
    'rounds/1/karn.md': await sealed('karn', 1, 'preparation: { karn: pass }'),
  };
  const [old, current] = await Promise.all([1, 2].map((version) => sealed('karn', 2, RAISE, { version })));

  expect(errorsOf(await load({ ...files, 'rounds/2/karn.md': current }))).toEqual([]);
  expect(errorsOf(await load({ ...files, 'rounds/2/karn.md': old }))).toEqual(['revoked-link rounds/2/karn.md']);
  expect(codesOf(await load({ ...files, 'rounds/2/karn.md': old }, SITE))).toEqual(['set-aside rounds/2/karn.md']);
});

describe('for a site, a faulty sealed answer', () => {
  const others = frontMatter('preparation: { sull: pass, vey: pass }');

  test.each([
    ['an illegal order', RAISE.replace('A1', 'B1')],
    ['a misshapen order', 'preparation: { karn: dance }'],
    ['broken front-matter', 'preparation: { karn: ['],
    ['a fault in its story', RAISE, '![Our banner](../../../../banner.png)'],
    ['an answer for another', 'preparation: { karn: pass, sull: pass }'],
  ])('counts as not given: %s', async (_, yaml, body) => {
    const files = { 'rounds/1.md': others, 'rounds/1/karn.md': await sealed('karn', 1, yaml, { body }) };
    const campaign = await load(files, SITE);

    expect(codesOf(campaign)).toEqual(['set-aside rounds/1/karn.md']);
    expect(historyFor(campaign.replay, 'public').pending.map(({ by }) => by)).toEqual(['karn']);
    expect(errorsOf(await load(files))).not.toEqual([]);
  });

  test('does not cost an honest faction its orders', async () => {
    const files = { 'rounds/1/a.md': await sealed('sull', 1, RAISE), 'rounds/1/b.md': await sealed('karn', 1, RAISE) };
    expect(codesOf(await load(files, SITE))).toEqual(['set-aside rounds/1/a.md']);
  });

  test('does not cost its sender the orders that replace it', async () => {
    const files = {
      'rounds/1/a.md': await sealed('karn', 1, RAISE.replace('6', '19')),
      'rounds/1/b.md': await sealed('karn', 1, RAISE),
    };
    expect(codesOf(await load(files, SITE))).toEqual(['set-aside rounds/1/a.md']);
  });

  test('stays an error where "others" would pass in its place, and close the stage', async () => {
    const files = {
      'rounds/1.md': frontMatter('preparation: { others: pass }'),
      'rounds/1/karn.md': await sealed('karn', 1, RAISE.replace('A1', 'B1')),
    };
    const campaign = await load(files, SITE);
    expect(errorsOf(campaign)).toEqual(['illegal-order rounds/1/karn.md']);
    expect(campaign.diagnostics[0].hint).toContain('chronicle unseal');
  });

  test('stays an error where its round would go on without it', async () => {
    const files = { 'rounds/1.md': QUIET, 'rounds/1/karn.md': await sealed('karn', 1, RAISE.replace('A1', 'B1')) };
    expect(errorsOf(await load(files, SITE))).toEqual(['illegal-order rounds/1/karn.md']);
  });
});

test('a wrong key is an error, and a missing one only where a whole site is wanted', async () => {
  const files = { 'rounds/1/karn.md': await sealed('karn', 1, RAISE) };
  for (const wrong of [(await newKey()).identity, KEY.identity.slice(0, -1), KEY.seal]) {
    vi.stubEnv('CHRONICLE_KEY', wrong);
    expect(codesOf(await load(files))).toEqual(['wrong-key campaign.md']);
  }
  vi.stubEnv('CHRONICLE_KEY', '');
  expect(codesOf(await load(files, SITE))).toEqual(['no-key campaign.md']);
  expect(codesOf(await load(files, { site: 'partial' }))).toEqual(['not-replayed rounds/1/karn.md']);
});

test('a finished campaign that has been unsealed needs no key', async () => {
  vi.stubEnv('CHRONICLE_KEY', '');
  expect(codesOf(await load({ 'campaign.md': setUp({ more: 'rounds: 1' }), 'rounds/1.md': QUIET }, SITE))).toEqual([]);
});

test('a plain file that holds a secret is warned of, once the campaign has a key', async () => {
  const files = {
    'rounds/1/karn.md': frontMatter(RAISE),
    'rounds/1/sull.md': frontMatter('preparation: { sull: pass }'),
  };
  expect(codesOf(await load(files))).toEqual(['plain-secret rounds/1/karn.md']);
  expect(codesOf(await load({ ...files, 'campaign.md': setUp({ seal: '' }) }))).toEqual([]);
});

test('a private key given as the seal is refused, and not shown', async () => {
  const { diagnostics } = await load({ 'campaign.md': setUp({ seal: KEY.identity }) });
  expect(diagnostics).toMatchObject([{ code: 'bad-value', lineText: '' }]);
  expect(JSON.stringify(diagnostics)).not.toContain(KEY.identity);
});

test('two campaigns cannot have one seal', async () => {
  const root = scratch({ 'campaigns/one/campaign.md': setUp(), 'campaigns/two/campaign.md': setUp() });
  expect((await loadCampaigns(root)).diagnostics).toMatchObject([
    { code: 'given-twice', message: expect.stringContaining('same "seal"') },
  ]);
});
