import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casesWith } from '../support/cases.js';
import { chronicle, readFiles, scratch, writeFiles } from '../support/command.js';

const TEXT_FILE = /\.(html|json|xml|svg|js|css|txt|md)$/;

async function checkDiagnostics(folder, check) {
  const { status, stdout, output } = await chronicle(folder, ['check', '--json']);
  expect(status, output).toBe(check.errors ? 1 : 0);
  const { diagnostics } = JSON.parse(stdout);
  for (const severity of ['error', 'warning'])
    for (const { file, lines: [from, to] = [1, Infinity], mentions = [] } of check[`${severity}s`] ?? []) {
      const there = diagnostics.filter(
        (each) =>
          each.severity === severity && each.file === (file ?? each.file) && each.line >= from && each.line <= to,
      );
      const says = ({ message, hint }) =>
        mentions.every((word) => `${message} ${hint}`.toLowerCase().includes(word.toLowerCase()));
      expect(there.some(says), `${severity} in ${file} from line ${from}, among ${output}`).toBe(true);
    }
}

async function checkSite(folder, check) {
  const out = join(folder, '../site');
  const { status, output } = await chronicle(folder, ['build', '--draft', '--out', out]);
  expect(status, output).toBe(0);
  const site = readFiles(out);
  for (const [page, { has = [], lacks = [] }] of Object.entries(check.site)) {
    const pages = [...site].filter(([path]) => (page === '*' ? TEXT_FILE.test(path) : path === `case/${page}`));
    const showing = (text) => pages.filter(([, bytes]) => bytes.includes(text)).map(([path]) => path);
    expect(pages, page).not.toEqual([]);
    for (const text of has) expect(showing(text), text).not.toEqual([]);
    for (const text of lacks) expect(showing(text), text).toEqual([]);
  }
}

test.each(casesWith('errors', 'warnings', 'site'))('%s', async (_, files, checks) => {
  const onDisk = () => writeFiles(join(scratch(), 'case'), files);
  for (const check of checks) {
    if (check.errors || check.warnings) await checkDiagnostics(onDisk(), check);
    if (check.site) await checkSite(onDisk(), check);
  }
});
