import fc from 'fast-check';
import matter from 'gray-matter';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { campaignFiles } from '../../../src/campaign/new-campaign.ts';
import { toId } from '../../../src/model/id.ts';
import { readSourceFile } from '../../../src/source/read.ts';
import { writeSource } from '../../../src/source/write.ts';
import { RULE_SETS } from '../../support/campaign.js';
import { valuesIn } from '../../support/nodes.js';

test('short lists and keys go on one line, and only awkward text is quoted', () => {
  const keys = {
    title: 'Act 1: Fire',
    date: undefined,
    orders: { orks: 'move C4, secure' },
    battles: [{ at: 'C4', between: ['orks', 'guard'], score: { orks: -2 } }],
  };
  expect(writeSource(keys, 'Smoke.')).toBe(`---
title: "Act 1: Fire"
orders:
  orks: move C4, secure
battles:
  - { at: C4, between: [orks, guard], score: { orks: -2 } }
---

Smoke.
`);
});

test('whatever is written reads back the same', () => {
  const unit = fc.constantFrom(
    ...'ab1é中😀 :#,-"\'“”‘’[]{}*&!|>@\\.\n\t\u00A0\u200B\uFFFD',
    ': ',
    ' #',
    '---',
    'title',
  );
  const text = fc.string({ unit, maxLength: 8 });
  const keysOf = (value) =>
    fc.uniqueArray(fc.tuple(text, value), { selector: ([key]) => toId(key), maxLength: 4 }).map(Object.fromEntries);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.array(tie('value'), { maxLength: 3 }), keysOf(tie('value'))),
  }));
  const readsBack = (keys) => {
    const { file, diagnostics } = readSourceFile('campaign.md', writeSource(keys));
    expect(diagnostics).toEqual([]);
    expect(valuesIn(file.data)).toEqual(keys);
  };
  fc.assert(fc.property(keysOf(value), readsBack), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
});

/** We read every value as text, even an empty one. */
const asText = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'object' ? (value ?? '') : String(value)));

test.each([...RULE_SETS])('gray-matter reads what is written for %s as we do', (_, rules) => {
  const plan = { rules, starter: rules.starter, title: 'Act 1: Fire', language: 'en', flags: {}, seed: 1 };
  const started = campaignFiles({ ...plan, factions: rules.starter.factions });
  for (const [path, text] of [
    ...started,
    ...playAtRandom(rules, { seed: 1, rounds: rules.id === 'vanguard' ? undefined : 2 }),
  ]) {
    const { data, body } = readSourceFile(path, text).file;
    const theirs = matter(text);
    expect(asText(theirs.data), text).toEqual(valuesIn(data));
    expect(theirs.content.trim()).toBe(body.trim());
  }
});
