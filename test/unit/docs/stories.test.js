import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frontMatter } from '../../support/campaign.js';
import { readFiles, ROOT } from '../../support/command.js';
import { examplesIn, textOf } from '../../support/manual.js';
import { plain, round, setUp, tell } from '../../support/story.js';

const PICTURE = await plain(8, 8).png().toBuffer();
const FEN = setUp().replace('The Grey', 'Grey').replace('2x2', '3x4');

/** The code in the first column of the table under a heading. */
function firstColumn(heading) {
  const [section] = textOf('docs/stories.md').split(`## ${heading}\n`)[1].split('\n## ');
  return Array.from(section.matchAll(/^\| (`.*?) +\| /gm), ([, cell]) =>
    cell.replaceAll('`', '').replaceAll('\\|', '|'),
  );
}

test('the story in the manual is told with its links, picture and footnote', async () => {
  const [story] = examplesIn('docs/stories.md', 'markdown');
  const { faults, html } = await tell({ 'rounds/1.md': story, 'rounds/weir.jpg': PICTURE, 'campaign.md': FEN });
  expect(faults).toEqual([]);
  expect(html).toMatch(/factions\/herons[^]*places\/b2[^]*<figcaption>Turn three[^]*told the otters/i);
});

test('each kind of link in the manual leads somewhere', async () => {
  const links = firstColumn('Links');
  const files = {
    'rounds/1.md': round(links.join('\n\n')),
    'rounds/2.md': round('# The flood'),
    'rounds/list.pdf': '',
  };
  const { faults, html } = await tell(files, { beside: { 'campaigns/moor/campaign.md': setUp() } });
  expect(faults).toEqual([]);
  expect(html.match(/<a /g)).toHaveLength(links.length + 1);
});

test('each component in the manual is taken', async () => {
  const components = firstColumn('Components').map((each) => each.replace('pictures', '![The weir](weir.png)'));
  const game = 'battles: [{ at: C4, between: [herons, otters], winner: herons }]';
  const { faults } = await tell({
    'rounds/2.mdx': frontMatter(game, components.join('\n\n')),
    'rounds/1.md': round(''),
    'rounds/weir.png': PICTURE,
    'campaign.md': FEN,
  });
  expect(components).toHaveLength(6);
  expect(faults).toEqual([]);
});

test('every style variable in the manual is used by the site', () => {
  const source = [...readFiles(join(ROOT, 'src')).values()].join('\n');
  const variables = Array.from(textOf('docs/site.md').matchAll(/`(--[a-z-]+)`/g), ([, name]) => name);
  expect(variables).not.toEqual([]);
  expect(variables.filter((name) => !new RegExp(`var\\(${name}[,)]`).test(source))).toEqual([]);
});
