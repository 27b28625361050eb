import matter from 'gray-matter';
import { expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { writtenOf } from '../../../src/model/node.ts';
import { readSourceFile } from '../../../src/source/read.ts';
import { writeSource } from '../../../src/source/write.ts';
import { frontMatter, play, RULE_SETS } from '../../support/campaign.js';
import { imported } from '../../support/import.js';

const LEAGUE = { 'campaign.md': frontMatter('rules: freeform\nfactions: { Owls: , Rams: }') };

test.each([
  [
    '_posts/2027-02-06-first-blood.md',
    `---\nlayout: post\ntitle: "First blood"\nauthor: [Ann, Bo]\ntags: [mud, 0304]\n---\n![Ford]({{ '/assets/a b.jpg' | relative_url }})`,
    { title: 'First blood', date: '2027-02-06', author: 'Ann, Bo', 'x-layout': 'post', 'x-tags': ['mud', '0304'] },
    ['/assets/a b.jpg', '![Ford](p.jpg)'],
  ],
  [
    'content/posts/first/index.md',
    '+++\ntitle = "First blood"\ndate = 2027-02-06T23:30:00-05:00\n[params]\nwinner = true\n+++\n{{< figure src="a.jpg" caption="Ford" >}}',
    { title: 'First blood', date: '2027-02-06', 'x-params': { winner: 'true' } },
    ['a.jpg', '![Ford](p.jpg "Ford")'],
  ],
  [
    'first.md',
    '{\n  "title": "First blood",\n  "image": "/a.jpg"\n}\n`![code](b.jpg)`',
    { title: 'First blood', 'x-image': '/a.jpg' },
    ['/a.jpg', '![](p.jpg)\n\n`![code](b.jpg)`'],
  ],
  [
    'first.mdx',
    `---\ntitle: First blood\npubDate: 'Feb 06 2027'\nauthor: { name: Ann }\n---\nimport { Image } from 'astro:assets';\nimport ford from '../a.jpg';\n\n<Image src={ford} alt="Ford" />`,
    { title: 'First blood', date: '2027-02-06', author: 'Ann', 'x-pubDate': 'Feb 06 2027' },
    ['../a.jpg', '![Ford](p.jpg)'],
  ],
  [
    'First blood.md',
    '---\ndate: some day\norders: none\n---\n![[turn two.png|200]] ![far](https://example.org/b.jpg)',
    { title: 'First blood', 'x-date': 'some day', 'x-orders': 'none' },
    ['turn two.png', '![[p.jpg|200]] ![far](https://example.org/b.jpg)'],
  ],
])('%s becomes a story, once', async (name, text, keys, [address, story]) => {
  const request = { round: 1, pictures: new Map([[address, 'p.jpg']]) };
  const { added, files, notes } = await imported(LEAGUE, name, text, request);
  const [[path, written]] = Object.entries(added);
  const { data, body } = readSourceFile(path, written).file;
  expect([writtenOf(data), body.trim(), notes]).toEqual([keys, story, []]);
  expect(play(files).history().latest).toMatchObject({ number: 1, title: 'First blood' });
  expect((await imported(files, name, text, request)).added).toEqual({});
});

test.each(['js', 'javascript', 'JS', 'coffee'])('keys in ---%s are never run', async (language) => {
  const { faults } = await imported(LEAGUE, 'a.md', `---${language}\n{ title: (globalThis.wasRun = true) }\n---\n`);
  expect([faults.length, globalThis.wasRun]).toEqual([1, undefined]);
});

/** gray-matter guesses at a value's type, where we keep its text. */
function expectSame(theirs, ours) {
  if (typeof ours === 'object') {
    expect(Object.keys(theirs).sort()).toEqual(Object.keys(ours).sort());
    for (const key of Object.keys(ours)) expectSame(theirs[key], ours[key]);
  } else if (theirs instanceof Date) expect(theirs).toEqual(new Date(ours));
  else
    expect(theirs).toBe(
      typeof theirs === 'number' ? Number(ours) : typeof theirs === 'boolean' ? ours === 'true' : ours,
    );
}

test('every kind of file that we write reads the same in gray-matter', async () => {
  const awkward = [
    'Act 1: Fire',
    "'Ard",
    '#1',
    '@ann',
    '- x',
    'a, b',
    '*',
    '{x}',
    '---',
    'null',
    '0304',
    '1_000',
    '0x1F',
    'Łoś 🐉',
    '',
  ];
  const table = await imported(LEAGUE, 'a.csv', 'Date,Home,Away,Score,Title\n2027-02-06,Owls,Rams,2-1,Hab #1: [x]');
  const texts = [
    ...[...RULE_SETS.values()].flatMap((rules) => [
      ...playAtRandom(rules, { seed: 1, rounds: rules.id === 'vanguard' ? undefined : 2 }).values(),
    ]),
    ...Object.values(table.added),
    ...awkward.map((title) => writeSource({ title, 'x-all': [{ [`${title}!`]: title }] }, '---\nA story.')),
  ];
  for (const text of texts) {
    const [theirs, ours] = [matter(text, {}), readSourceFile('rounds/1.md', text).file];
    expectSame(theirs.data, writtenOf(ours.data));
    expect(theirs.content.trim()).toBe(ours.body.trim());
  }
});
