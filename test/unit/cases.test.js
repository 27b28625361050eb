import { expect, test } from 'vitest';
import { play } from '../support/campaign.js';
import { casesWith } from '../support/cases.js';

const UNORDERED = new Set(['pending', 'winners', 'walls', 'intelligence']);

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

test.each(casesWith('state', 'absent', 'lacks'))('%s', (_, files, checks) => {
  const campaign = play(files);
  for (const check of checks) checkState(campaign, check);
});
