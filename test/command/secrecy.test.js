import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { openBriefing } from '../../src/sealing/briefing.ts';
import { frontMatter } from '../support/campaign.js';
import { chronicle, readFiles, run, writeFiles } from '../support/command.js';
import { briefingIn, KEY, linkOf, repository, sealed, setUp, WITH_KEY } from '../support/secrets.js';
import { plain } from '../support/story.js';

const ACTIONS = { CI: 'true', GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: 'summary.txt' };
const isBriefing = (path) => path.endsWith('.age');

/** Round 1 is over. In round 2, karn and sull have prepared and vey has not. */
async function secretFiles({ strength, word, spied, die, colour }) {
  const raise = `raise: { army: Host, at: A1, strength: ${strength} }`;
  return {
    'rounds/1/karn.md': await sealed('karn', 1, `title: ${word}\npreparation: { karn: [${raise}, spy: ${spied}] }`, {
      body: `The password is ${word}. ![${word}](plan.png)`,
    }),
    'rounds/1/plan.png': await plain(8 + colour, 8)
      .png()
      .toBuffer(),
    'rounds/1/dice.md': await sealed('organiser', 1, `rolls: { spy karn 1: ${die} }`),
    'rounds/1/rest.md': frontMatter(
      'preparation: { others: pass }\noffence: { others: pass }\nconsolidation: { others: pass }',
    ),
    'rounds/2/karn.md': await sealed(
      'karn',
      2,
      `preparation: { karn: [raise: { army: ${word}, at: A2, strength: 1 }] }`,
    ),
    'rounds/2/sull.md': await sealed(
      'sull',
      2,
      `preparation: { sull: [raise: { army: X${word}, at: B1, strength: 2 }] }`,
    ),
  };
}

/** Commits the set-up alone, adds the files, and runs all that a workflow might. */
async function published(files) {
  const root = repository({});
  for (const args of ['init', 'add .', '-c user.name=A -c user.email=a@example.org commit -m Start'])
    await run(root, 'git', args.split(' '));
  writeFiles(join(root, 'campaigns/cinders'), files);
  const logs = [];
  for (const line of [
    'diff --base HEAD',
    'check',
    'check --json',
    'state',
    'announce',
    'build --site https://example.org/',
  ]) {
    const { status, output } = await chronicle(root, line.split(' '), { ...WITH_KEY, ...ACTIONS });
    expect(status, output).toBe(0);
    logs.push(output);
  }
  logs.push(readFileSync(join(root, 'summary.txt'), 'utf8'));
  return { root, logs, site: readFiles(join(root, 'dist')) };
}

describe('two campaigns that differ only in their secrets', () => {
  let one, other;
  beforeAll(async () => {
    [one, other] = await Promise.all([
      secretFiles({ strength: 6, word: 'Marzipan', spied: 'B1', die: 5, colour: 0 }).then(published),
      secretFiles({ strength: 3, word: 'Gooseberry', spied: 'C2', die: 4, colour: 1 }).then(published),
    ]);
  });

  test('give the same pages, feeds, search index, pictures and state', () => {
    const differing = [...one.site].filter(([path, bytes]) => !isBriefing(path) && !bytes.equals(other.site.get(path)));
    expect([...other.site.keys()]).toEqual([...one.site.keys()]);
    expect([...one.site.keys()]).toEqual(
      expect.arrayContaining([
        'cinders/feed.xml',
        'cinders/state.json',
        'cinders/rounds/1/map.png',
        'pagefind/pagefind.js',
      ]),
    );
    expect(differing.map(([path]) => path)).toEqual([]);
  });

  test('give the same diff, announcement and logs', () => expect(other.logs).toEqual(one.logs));

  test('give briefings that are all of one size', () => {
    const sizes = [...one.site, ...other.site].filter(([path]) => isBriefing(path)).map(([, bytes]) => bytes.length);
    expect(sizes).toEqual(Array(8).fill(sizes[0]));
  });

  test('give the same briefing to a faction that knows none of them', async () => {
    const link = await linkOf('vey');
    expect(await briefingIn(other.root, link)).toBe(await briefingIn(one.root, link));
  });

  test('tell each faction its own, and the organiser all', async () => {
    const viewers = ['karn', 'sull', 'organiser'];
    const [karn, sull, organiser] = await Promise.all(
      viewers.map(async (id) => briefingIn(one.root, await linkOf(id))),
    );
    const told = (page) => ['password is Marzipan', 'XMarzipan'].map((secret) => page.includes(secret));
    expect([karn, sull, organiser].map(told)).toEqual([
      [true, false],
      [false, true],
      [true, true],
    ]);
    expect(karn).not.toContain(await linkOf('sull'));
  });

  test('have no key in the site or a log', async () => {
    const keys = [KEY.identity, ...(await Promise.all(['organiser', 'karn', 'sull', 'vey'].map((id) => linkOf(id))))];
    const all = [...one.site.keys(), ...one.site.values(), ...one.logs];
    expect(keys.filter((key) => all.some((each) => each.includes(key)))).toEqual([]);
  });

  test("let one faction's link open no other briefing, and a revoked link none", async () => {
    async function openedBy(link) {
      const files = [...readFiles(join(other.root, 'dist'))].filter(([path]) => isBriefing(path));
      const tried = await Promise.allSettled(files.map(([, bytes]) => openBriefing(link, bytes)));
      return tried.flatMap(({ value }) => (value ? /<h1>(.*?)</.exec(value)[1] : []));
    }
    expect(await openedBy(await linkOf('karn'))).toEqual(['karn']);

    writeFiles(other.root, { 'campaigns/cinders/campaign.md': setUp({ karn: 'key-version: 2' }) });
    expect((await chronicle(other.root, ['build', '--draft'], WITH_KEY)).status).toBe(0);
    expect(await openedBy(await linkOf('karn'))).toEqual([]);
    expect(await openedBy(await linkOf('karn', 2))).toEqual(['karn']);
  });

  test("keep any but the public's state out of CI", async () => {
    const refused = await chronicle(one.root, ['state', '--as', 'organiser'], { ...WITH_KEY, CI: 'true' });
    expect([refused.status, refused.stdout]).toEqual([2, '']);
  });

  test("pass a fork's pull request, which has no key", async () => {
    const fork = (...args) => chronicle(one.root, args, { ...ACTIONS, CHRONICLE_KEY: '' });
    const [checked, compared] = [await fork('check'), await fork('diff', '--base', 'HEAD')];
    const [whole, preview] = [
      await fork('build', '--out', 'preview'),
      await fork('build', '--partial', '--draft', '--out', 'preview'),
    ];

    expect([checked, compared, whole, preview].map(({ status }) => status)).toEqual([0, 0, 1, 0]);
    expect(checked.output).toContain('were not replayed');
    expect(whole.output).toMatch(/CHRONICLE_KEY[^]*--partial/);

    writeFiles(one.root, { 'campaigns/cinders/rounds/2/vey.md': frontMatter('preparation: { vey: dance }') });
    expect(await fork('check')).toMatchObject({ status: 1, stdout: expect.stringContaining('"dance"') });
  });
});

describe('a faulty sealed order', () => {
  const ORDER = 'preparation: { karn: [reinforce: { army: Marzipan, by: 2 }] }';
  let root;
  beforeAll(async () => {
    root = repository({
      'rounds/1/preparation-karn.md': await sealed('karn', 1, ORDER),
      'rounds/1/rest.md': frontMatter('preparation: { sull: pass, vey: pass }'),
    });
  });

  test('leaves the site up, and is explained to its sender and the organiser alone', async () => {
    writeFiles(root, { 'public/.chronicle-key': KEY.identity });
    const { status, output } = await chronicle(root, ['build', '--draft'], { ...WITH_KEY, ...ACTIONS });
    const pages = await Promise.all(
      ['karn', 'organiser', 'sull'].map(async (id) => briefingIn(root, await linkOf(id))),
    );
    const site = [...readFiles(join(root, 'dist')).values()];

    expect(status, output).toBe(0);
    expect(output).toContain('counts as not given');
    expect(pages.map((page) => /Not accepted[^]*Marzipan/.test(page))).toEqual([true, true, false]);
    expect([output, ...site].filter((each) => each.includes('Marzipan') || each.includes(KEY.identity))).toEqual([]);
  });

  test('is shown with its own line, but in CI by file and code alone', async () => {
    const here = await chronicle(root, ['check'], WITH_KEY);
    expect(here.output).toContain(`2 | ${ORDER}`);

    for (const args of [['check'], ['check', '--json'], ['state'], ['roll']]) {
      const { status, output } = await chronicle(root, args, { ...WITH_KEY, ...ACTIONS });
      expect(status).toBe(1);
      expect(output).toMatch(/preparation-karn\.md[^]*(illegal-order|unknown-name)/);
      expect(output + readFileSync(join(root, 'summary.txt'))).not.toMatch(/Marzipan|reinforce/);
    }
  });
});
