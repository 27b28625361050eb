import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { play } from '../support/campaign.js';
import { readCase } from '../support/cases.js';
import { chronicle, readFiles, ROOT, scratch, writeFiles } from '../support/command.js';

const CASES = join(ROOT, 'test/cases');
const UNORDERED = new Set(['pending', 'winners', 'walls', 'intelligence']);
const TEXT_FILE = /\.(html|json|xml|svg|js|css|txt|md)$/;

/** `found` cut down to the keys of `wanted`, with unordered lists put in its order, so that a failure shows as a diff. */
function alignedTo(wanted, found, key) {
  if (!wanted || !found || typeof wanted !== 'object' || typeof found !== 'object') return found;
  if (!Array.isArray(wanted))
    return Object.fromEntries(Object.keys(wanted).map((each) => [each, alignedTo(wanted[each], found[each], each)]));
  if (!UNORDERED.has(key)) return found.map((item, index) => alignedTo(wanted[index], item));
  const left = [...found];
  const take = (item) => left.findIndex((other) => JSON.stringify(alignedTo(item, other)) === JSON.stringify(item));
  return [...wanted.filter((item) => take(item) >= 0 && left.splice(take(item), 1)), ...left];
}

function checkState(campaign, check) {
  const state = campaign.state(check);
  expect(alignedTo(check.state ?? {}, state)).toEqual(check.state ?? {});
  for (const path of check.absent ?? [])
    expect(path.split('.').reduce((value, key) => value?.[key], state) ?? null, path).toBeNull();
  for (const text of check.lacks ?? []) expect(JSON.stringify(state)).not.toContain(text);
}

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

describe.each(readdirSync(CASES).filter((name) => !name.includes('.')))('%s', (group) => {
  test.each(readdirSync(join(CASES, group)))('%s', async (name) => {
    const { files, checks } = readCase(join(CASES, group, name));
    let campaign;
    const onDisk = () => writeFiles(join(scratch(), 'case'), files);
    expect.hasAssertions();
    for (const check of checks) {
      if (check.state || check.absent || check.lacks) checkState((campaign ??= play(files)), check);
      if (check.errors || check.warnings) await checkDiagnostics(onDisk(), check);
      if (check.site) await checkSite(onDisk(), check);
    }
  });
});
