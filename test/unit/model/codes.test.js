import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { CODES } from '../../../src/model/codes.ts';
import { ROOT } from '../../support/command.js';

const PAGE = join(ROOT, 'docs/diagnostics.md');

const page = `<!-- Made from src/model/codes.ts by: npx vitest run test/unit/model/codes.test.js --update -->

# Errors and warnings

\`chronicle check\` reports each **fault**, which is an error or a warning, with its file, line and column, a code, the cause and the fix:

\`\`\`text
rounds/1.md:5:5 error (missing-space)
  5 |     winner:orks
    |     ^
  "winner:orks" needs a space after its colon.
  Fix: Add the space: winner: orks
\`\`\`

An error stops its campaign from being built; a warning does not. Mending one fault can bring the next to light.

## Codes, and how to mend each

${Object.keys(CODES)
  .sort()
  .map((code) => `- \`${code}\`: ${CODES[code]}`)
  .join('\n')}
`;

test('the manual lists every code with its fix', async () => {
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
