import { expect, test } from 'vitest';
import { readSourceFile, readSources } from '../../../src/source/read.ts';

test.each([
  ['campaign.md', { kind: 'set-up' }],
  ['Map.MDX', { kind: 'set-up' }],
  ['rounds/03.md', { kind: 'round', round: 3 }],
  ['Rounds/round-3.MD', { kind: 'round', round: 3 }],
  ['rounds/03-the-2nd-breach/tables/7.markdown', { kind: 'round', round: 3 }],
  ['rounds/500.md', { kind: 'round', round: 500 }],
  ['Factions/Da Boyz.md', { kind: 'faction', name: 'Da Boyz' }],
  ['places/C3.mdx', { kind: 'place', name: 'C3' }],
])('%s has its role', (path, role) => {
  expect(readSourceFile(path, '')).toMatchObject({ file: { role }, diagnostics: [] });
});

test.each([
  'README.md',
  'rounds/readme.md',
  'rounds/.draft.md',
  '.github/a.md',
  'rounds/1.md~',
  'notes.txt',
  'rounds/1/a.JPG',
])('%s is never read', (path) => expect(readSourceFile(path, 'battles:')).toEqual({ diagnostics: [] }));

test.each([
  ['round/1.md', 'rounds/1.md'],
  ['round 2/orks.md', 'rounds/round-2/orks.md'],
  ['faction/orks.md', 'factions/orks.md'],
  ['factions/orks/story.md', 'factions/orks.md'],
  ['rounds/final.md', 'rounds/1.md'],
  ['rounds/0.md', 'rounds/1.md'],
  ['rounds/501.md', '500 rounds'],
  ['rounds/2', 'rounds/2.md'],
  ['rounds/2. The gate', 'rounds/2.md'],
  ['rounds/2.md.txt', 'rounds/2.md'],
  ['rounds/2/orks.yml', 'rounds/2/orks.md'],
])('%s is an error that offers %s', (path, offer) => {
  const { file, diagnostics } = readSourceFile(path, '');
  expect(file).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: 'error', file: path, line: 1 }]);
  expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toContain(offer);
});

test('file-name order takes numbers as numbers, and a round’s own file before its folder', () => {
  const inRound = ['ann', 'Bob', 'Èric', 'game-2', 'game-10', 'zoe'].map((name) => `rounds/02-gate/${name}.md`);
  const ordered = ['campaign.md', 'map.md', 'rounds/1.md', 'Rounds/round-2.md', ...inRound, 'rounds/10.md'];
  const { files } = readSources(ordered.toReversed().map((path) => [path, '']));
  expect(files.map(({ path }) => path)).toEqual(ordered);
});
