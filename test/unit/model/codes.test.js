import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { CODES } from '../../../src/model/codes.ts';
import { ROOT } from '../../support/command.js';

const PAGE = join(ROOT, 'docs/diagnostics.md');

const page = `<!-- Made from src/model/codes.ts by: npx vitest run test/unit/model/codes.test.js --update -->

# Errors and warnings

\`chronicle check\` reports each fault with its file, line and column, a code, the cause and the fix:

\`\`\`text
rounds/1.md:5:5 error (missing-space)
  5 |     winner:orks
    |     ^
  "winner:orks" needs a space after its colon.
  Fix: Add the space: winner: orks
\`\`\`

An error stops the build, and the command exits with status 1. A warning does not. One run reports every fault that
does not depend on another, so mending one can bring the next to light. [Campaign files](files.md) has the forms that
files may take.

\`chronicle check --json\` prints the same as \`{ "diagnostics": [...] }\`, each with \`severity\`, \`file\`, \`line\`,
\`column\`, \`code\`, \`message\` and \`hint\`. \`file\` is relative to the current folder; lines and columns count from 1.

## Codes

| Code | Fix |
| --- | --- |
${Object.keys(CODES)
  .sort()
  .map((code) => `| \`${code}\` | ${CODES[code]} |`)
  .join('\n')}
`;

test('the manual lists every code with its fix', async () => {
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
