// Other site generators, each as it comes, with pages like a round's: a story, a table and a map.
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../src/model/seeded.ts';
import { newFolder, remove, writeAll } from './folders.js';
import { pick, story, words } from './prose.js';

export const PACKAGES = { astro: '7.5.3', '@11ty/eleventy': '3.1.8' };
export const INSTALL = 'npm install --prefer-offline --no-audit --no-fund --loglevel=error';
const COLOURS = ['#1b6ca8', '#c8553d', '#2a9d6f', '#9b5de5', '#d8d8d8'];

export const hasHugo = !spawnSync('hugo', ['version']).error;

function hex(random, index) {
  const [column, row] = [Math.floor(index / 10), index % 10];
  const [x, y] = [32 + column * 45, 28 + row * 52 + (column % 2) * 26];
  const outline = `<path d="M${x - 30} ${y}l15 -26h30l15 26l-15 26h-30z" fill="${pick(random, COLOURS)}" stroke="#222">`;
  return `${outline}</path><text x="${x - 9}" y="${y + 4}">${'ABCDEFGHIJ'[column]}${row + 1}</text>`;
}

function page(number) {
  const random = seeded(number);
  const row = (_, rank) => `| ${rank + 1} | ${words(random, 2)} | ${random(40)} | ${random(100)} |`;
  const hexes = Array.from({ length: 100 }, (_, index) => hex(random, index));
  return [
    `---\ntitle: Round ${number}\n---\n`,
    story(random),
    '| Rank | Faction | Hexes | Points |\n| --- | --- | --- | --- |',
    ...Array.from({ length: 12 }, row),
    `\n<figure><svg viewBox="0 0 470 552" role="img" aria-label="Map">${hexes.join('')}</svg></figure>\n`,
  ].join('\n');
}

const layout = (title, body) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title></head>` +
  `<body><main><h1>${title}</h1>${body}</main></body></html>\n`;

const PEERS = {
  Astro: {
    content: 'src/content/rounds',
    command: [process.execPath, '../node_modules/astro/bin/astro.mjs', 'build', '--silent'],
    files: {
      'astro.config.mjs': "export default { cacheDir: '.cache', vite: { cacheDir: '.cache/vite' } };",
      'src/content.config.ts': `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
const loader = glob({ pattern: '*.md', base: './src/content/rounds' });
export const collections = { rounds: defineCollection({ loader, schema: z.object({ title: z.string() }) }) };`,
      'src/pages/[id].astro': `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () =>
  (await getCollection('rounds')).map((round) => ({ params: { id: round.id }, props: { round } }));
const { round } = Astro.props;
const { Content } = await render(round);
---
${layout('{round.data.title}', '<Content />')}`,
    },
  },
  Eleventy: {
    content: 'src',
    command: [process.execPath, '../node_modules/@11ty/eleventy/cmd.cjs', '--input=src', '--output=dist', '--quiet'],
    files: {
      'src/_includes/page.liquid': layout('{{ title }}', '{{ content }}'),
      'src/_data/layout.json': '"page.liquid"',
    },
  },
  Hugo: {
    content: 'content',
    command: ['hugo', '--quiet', '--destination', 'dist'],
    files: {
      'hugo.toml': `disableKinds = ['home', 'section', 'taxonomy', 'term', 'rss', 'sitemap']
markup.goldmark.renderer.unsafe = true`,
      'layouts/_default/single.html': layout('{{ .Title }}', '{{ .Content }}'),
    },
  },
};

function install() {
  const folder = writeAll(newFolder(), [['package.json', JSON.stringify({ type: 'module', dependencies: PACKAGES })]]);
  execSync(INSTALL, { cwd: folder });
  return folder;
}

let home;

export function peerFiles(name, pages) {
  const { content, files } = PEERS[name];
  const rounds = Array.from({ length: pages }, (_, number) => [`${content}/round-${number}.md`, page(number)]);
  return [...Object.entries(files), ...rounds];
}

/** The task of building a peer's site from nothing. */
export function peerSite(name, pages) {
  const cwd = writeAll(mkdtempSync(join((home ??= install()), 'site-')), peerFiles(name, pages));
  const { command } = PEERS[name];
  const before = () => ['dist', '.cache', '.astro', 'node_modules'].forEach((made) => remove(cwd, made));
  return { cwd, command, before };
}
