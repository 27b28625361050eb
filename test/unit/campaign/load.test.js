import { expect, test } from 'vitest';
import { loadCampaign } from '../../../src/campaign/load.ts';
import { historyFor } from '../../../src/engine/history-for.ts';
import { filesInMemory, withFiles } from '../../../src/source/files.ts';
import { frontMatter } from '../../support/campaign.js';
import { KEY, sealed, setUp } from '../../support/secrets.js';

const league = (rules) =>
  filesInMemory([['campaign.md', frontMatter(`rules: ${rules}\nfactions: { owls: {}, rams: {} }`)]]);
const codesOf = ({ diagnostics }) => diagnostics.map(({ code, file }) => `${code} ${file}`);

test('a campaign loads from memory, with and without one more file', async () => {
  const winsIn = async (files) => {
    const { replay } = await loadCampaign(files, {}, { viewers: ['public'] });
    return historyFor(replay, 'public').latest.state.factions.owls.wins;
  };
  const head = league('freeform');
  const result = ['rounds/1.md', frontMatter('battle: { between: [owls, rams], winner: owls }')];
  expect(await winsIn(withFiles(head, [result]))).toBe(1);
  expect(await winsIn(head)).toBe(0);
});

test('sealed files open only with the key that the host hands in', async () => {
  const orders = ['rounds/1/karn.md', await sealed('karn', 1, 'preparation: { karn: pass }')];
  const files = filesInMemory([['campaign.md', setUp()], orders]);
  expect(codesOf(await loadCampaign(files))).toEqual(['not-replayed rounds/1/karn.md']);
  expect(codesOf(await loadCampaign(files, { findKey: async () => 'wrong' }))).toEqual(['wrong-key campaign.md']);
  expect(codesOf(await loadCampaign(files, { findKey: async () => KEY }))).toEqual([]);
});

test("a host that cannot load a club's own rules gets a fault, and nothing is thrown", async () => {
  expect(codesOf(await loadCampaign(league('./our-rules.ts')))).toEqual(['unknown-rules campaign.md']);
});
