import { join } from 'node:path';
import { htmlToHast } from 'satteri';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../src/bot/play.ts';
import { writeSource } from '../../src/source/write.ts';
import { RULE_SETS } from '../support/campaign.js';
import { chronicle, readFiles, scratch } from '../support/command.js';

// Left unescaped in an element, an attribute or a script, it makes a tag or an attribute of its own.
const markup = (label) => `${label}" onbad="x' onbad='</script></title><bad>`;

function isTainted({ tagName, properties = {}, children = [], content }) {
  const isMarkup = tagName === 'bad' || 'onbad' in properties || /^javascript:/.test(properties.href);
  return isMarkup || (content?.children ?? children).some(isTainted);
}

function withMarkup(setUp) {
  const factions = Object.entries(setUp.factions).map(([key, keys]) => [
    key,
    { ...keys, name: markup(key), player: markup(`P ${key}`), army: markup('A'), roster: 'javascript:onbad()' },
  ]);
  return { ...setUp, title: markup('T'), factions: Object.fromEntries(factions) };
}

test.each([...RULE_SETS])('markup in the names of a %s campaign stays text in every file', async (_, rules) => {
  const factions = ['constructor', ...rules.starter.factions.slice(1)];
  const files = playAtRandom(rules, { seed: 1, factions, adjust: withMarkup });
  const heading = { title: markup('R'), author: markup('W'), phase: markup('F') };
  files.set('rounds/1/story.md', writeSource(heading, 'Smoke.'));
  const [folder, out] = [scratch(files), join(scratch(), 'site')];
  const { status, output } = await chronicle(folder, ['build', '--draft', '--out', out]);
  expect(status, output).toBe(0);

  const pages = [...readFiles(out)].filter(([path]) => /\.(html|svg|xml)$/.test(path));
  const where = (holds) => pages.filter(([, bytes]) => holds(bytes.toString())).map(([path]) => path);
  expect(where((text) => text.includes('onbad')).length).toBeGreaterThan(5);
  expect(where((text) => isTainted(htmlToHast(text)) || text.includes('[native code]'))).toEqual([]);
});

test('the search for markup finds it', () => {
  for (const page of [`<p>${markup('a')}`, `<p title="${markup('a')}">`, `<script>"${markup('a')}"</script>`])
    expect(isTainted(htmlToHast(page)), page).toBe(true);
});
