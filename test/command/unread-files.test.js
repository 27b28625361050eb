import { expect, test } from 'vitest';
import { chronicle, scratch } from '../support/command.js';
import { inRepository, round } from '../support/story.js';

const GAME = 'battle: { between: [herons, otters], winner: otters }';

const ERRORS = {
  'rounds/1/README.md': `---\n${GAME}\n---`,
  'rounds/2/readme.txt': `Last night:\n${GAME}`,
  'rounds/1/game.md.rtf': '{\\rtf1 }',
  'rounds/1/game.rtf': `{\\rtf1 ---\\\n${GAME}\\\n}`,
  'rounds/1/game.json': '{ "battle": { "winner": "otters" } }',
  'rounds/1/game.bak': `---\n${GAME}\n---`,
  'rounds/1.csv': 'Home,Away',
  'rounds/1/results.XLSX': '',
  'factions/otters.md.txt': 'Sleek.',
  'round 2.txt': `---\n${GAME}\n---`,
  'round/2.yml': GAME,
};

const HARMLESS = {
  'rounds/1.md': round('[Scores](1/scores.csv) and [a list](1/list.json)'),
  'rounds/1/scores.csv': 'Home,Away',
  'rounds/1/list.json': '{ "roster": { "name": "Otters" } }',
  'rounds/1/Thumbs.db': '',
  'rounds/README.md': `Write:\n\n\`\`\`yaml\n---\n${GAME}\n---\n\`\`\``,
  'rounds/1.md~': GAME,
  'README.md': `Write:\n\n    ${GAME}`,
  'notes.txt': 'orders: due on Friday',
  'results.csv': 'Home,Away',
};

test('no file that looks meant to count is passed over in silence', async () => {
  const folder = scratch(inRepository({ ...ERRORS, ...HARMLESS, 'rounds/1/report.docx': '' }));
  const { stdout } = await chronicle(`${folder}/campaigns/fen`, ['check', '--json']);
  const faults = JSON.parse(stdout).diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file}`);
  expect(faults.sort()).toEqual(
    [
      ...Object.keys(ERRORS).map((path) => `error unread-file ${path}`),
      'warning unread-file rounds/1/report.docx',
    ].sort(),
  );
});
