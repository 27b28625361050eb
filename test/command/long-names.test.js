import { expect, test } from 'vitest';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, scratch } from '../support/command.js';

test('names of 90 kanji, and names that only emoji tell apart, each get a page that links reach', async () => {
  const [one, other] = ['一', '二'].map((last) => '竜'.repeat(89) + last);
  const folder = scratch({
    'campaigns/war/campaign.md': frontMatter(
      `rules: freeform\nfactions: { ${one}: , ${other}: , Team 🐉: , Team 🐺: }\nmap: { places: { ${one}: } }`,
    ),
    'campaigns/war/rounds/1.md': frontMatter(
      `battle: { at: ${one}, between: [${one}, ${other}], winner: ${other} }`,
      '[[Team 🐺]] looked on.',
    ),
  });
  expect(await chronicle(folder, ['build', '--draft'])).toMatchObject({ status: 0 });
  const site = readFiles(`${folder}/dist`);
  const pages = [...site.keys()].filter((path) => /^war\/(factions|places|battles)\/.+\/index\.html$/.test(path));
  expect(pages).toHaveLength(6);
  const html = [...site.values()].join();
  for (const page of pages) expect(html).toContain(`href="/${encodeURI(page.replace('index.html', ''))}"`);
});
