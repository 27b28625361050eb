import { describe, expect, test } from 'vitest';
import { readSourceFile } from '../../../src/source/read.ts';
import { valuesIn } from '../../support/nodes.js';

const read = (content) => readSourceFile('rounds/1.md', content);
const fenced = (yaml) => `---\n${yaml}\n---\n`;

const CLEAN = '---\ntitle: El bastió\nbattle:\n  at: A1\n  winner: orks\n---\nFum al bastió.';

describe('a file reads the same when it has', () => {
  test.each(
    Object.entries({
      'a UTF-8 mark': Buffer.from(`\uFEFF${CLEAN}`),
      'UTF-16, little end first': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'UTF-16, big end first': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'decomposed accents': CLEAN.normalize('NFD'),
      'no-break spaces': CLEAN.replaceAll('  ', '\u00A0\u202F').replaceAll(': ', ':\u00A0'),
      'zero-width spaces': CLEAN.replace('winner', '\u200Bwin\uFEFFner').replace('---', '\u200B---'),
      'blank lines and spaces round its fences': `\n \n${CLEAN.replaceAll('---', ' ---  ')}`,
      'long fences': CLEAN.replaceAll('---', '------'),
      "a phone's fences": CLEAN.replaceAll('---', '—-'),
      comments: CLEAN.replace('orks', 'orks # at last\n#1 game\n#note'),
    }),
  )('%s', (_, content) => {
    const { file, diagnostics } = read(content);
    expect(diagnostics).toEqual([]);
    expect(valuesIn(file.data)).toEqual({ title: 'El bastió', battle: { at: 'A1', winner: 'orks' } });
    expect(file.body).toBe('Fum al bastió.');
  });
});

test.each([
  ['title: Act 1: Fire', { title: 'Act 1: Fire' }],
  ['title: Act 1: Hab #2 # draft', { title: 'Act 1: Hab #2' }],
  ['github: @ann, @bob', { github: '@ann, @bob' }],
  ["name: 'Ard Boyz\nplayer: @ann", { name: "'Ard Boyz", player: '@ann' }],
  ['title: "Dakka" they said', { title: '"Dakka" they said' }],
  ['title: [Draft] One\nauthor: "Ann"', { title: '[Draft] One', author: 'Ann' }],
  ['rulings:\n  - why: Late: again\n    faction: orks', { rulings: [{ why: 'Late: again', faction: 'orks' }] }],
  ['colour: #ff0000\ncolor: #fab # pink', { colour: '#ff0000', color: '#fab' }],
  ['title: Hab #1', { title: 'Hab #1' }],
  ['title: "Hab #1 #one" #2', { title: 'Hab #1 #one' }],
  ['between: [a, b] #1 game', { between: ['a', 'b'] }],
  ['title: “Act 1: Fire”\nname: ‘Da Boyz’\ncolour: “#fab”', { title: 'Act 1: Fire', name: 'Da Boyz', colour: '#fab' }],
  ['a: { why: “Painted, based”, at: [‘A1’] }', { a: { why: 'Painted, based', at: ['A1'] } }],
  ['title: “Hold” or “fold”\nname: ’Ard Boyz', { title: '“Hold” or “fold”', name: '’Ard Boyz' }],
  ['why: |\n  one: “x” #two\n  ---\n  three\nat: A1', { why: 'one: “x” #two\n---\nthree', at: 'A1' }],
  ['a: 0304\nb: 3E4\nc: 1.10\nd: no\ne: ~', { a: '0304', b: '3E4', c: '1.10', d: 'no', e: '~' }],
  ['factions:\n  orks:\n  constructor:', { factions: { orks: '', constructor: '' } }],
  ['factions: { orks, guard }', { factions: { orks: '', guard: '' } }],
  ['a: &same { b: c }\nd: *same', { a: { b: 'c' }, d: { b: 'c' } }],
  ['roster: https://example.org/a#b', { roster: 'https://example.org/a#b' }],
  ['# only a note', {}],
])('%j is read as typed', (yaml, values) => {
  const { file, diagnostics } = read(fenced(yaml));
  expect(diagnostics).toEqual([]);
  expect(valuesIn(file.data)).toEqual(values);
});

test('a # before a word cuts the text, with a warning', () => {
  const { file, diagnostics } = read(fenced('title: Hab #one'));
  expect(valuesIn(file.data)).toEqual({ title: 'Hab' });
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'cut-by-comment', line: 2, column: 12 }]);
});

test('values and the story know their lines', () => {
  const { file } = read('\n---\ntitle: A: b\nbattles:\n  - at: A1\n    winner:\n---\nSmoke');
  const [at, winner] = file.data.entries[1].value.items[0].entries;
  expect(at.value.at).toEqual({ file: 'rounds/1.md', line: 5, column: 9 });
  expect(winner.value.at).toMatchObject({ line: 6, column: 5 });
  expect(file.bodyLine).toBe(8);
});

test.each([
  'Smoke over the gate.\n\n---\n\nDawn.',
  'Orders: hold the gate, he said.',
  'Write:\n\n```yaml\n---\nbattles:\n  - at: A1\n---\n```\n\n    orders:\n',
  'Dawn\n=======\n',
  '— Hold, she said.',
  '',
])('%j is all story', (text) => {
  expect(read(text)).toMatchObject({ file: { data: { entries: [] }, body: text, bodyLine: 1 }, diagnostics: [] });
});

const nested = (depth) => `a: ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}`;
const aliased = (uses) => `a: &a x\nb: [${Array(uses).fill('*a').join(', ')}]`;
const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`).join('\n');

describe('a fault names its line, cause and fix:', () => {
  test.each([
    ['Latin-1', Buffer.from(fenced('title: última'), 'latin1'), 'bad-encoding', 2, 'UTF-8'],
    ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), 'bad-encoding', 1, 'UTF-8'],
    ['a control character', fenced('title: a\u001Bb'), 'bad-encoding', 2, 'invisible'],
    ['an escape for one', fenced('title: "C:\\art"'), 'bad-value', 2, 'backslash'],
    ['a conflict', `${CLEAN}\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main`, 'merge-conflict', 8, 'conflict'],
    ['no opening fence', CLEAN.slice(4), 'bad-fence', 1, '---'],
    ['no closing fence', '---\ntitle: A\n\nSmoke.', 'bad-fence', 1, '---'],
    ['a rule taken for the closing fence', '---\ntitle: A\n\nSmoke.\n\nAsh.\n\n---\nDawn.', 'bad-layout', 4, '---'],
    ['no fence at all', 'battle: { at: A1, winner: orks }', 'bad-fence', 1, '---'],
    ['+++', '+++\ntitle = "A"\n+++', 'bad-fence', 1, '---'],
    ['a script', '---js\n{ title: 1 }\n---', 'bad-fence', 1, '---js'],
    ['dots for a fence', fenced('title: A\n...\nat: B'), 'bad-fence', 3, '---'],
    ['a code fence', `\`\`\`yaml\n${CLEAN}\n\`\`\``, 'bad-fence', 1, 'code fence'],
    ['a heading above the keys', `# One\n${CLEAN}`, 'bad-fence', 3, '---'],
    ['a heading above a title', '# One\n---\ndate: 2027-02-06\n---', 'bad-fence', 3, '---'],
    ['keys in the story', `${CLEAN}\n\nOrders:\n  orks: pass`, 'bad-fence', 9, '---'],
    ["a rule set's keys in the story", `${CLEAN}\n\noffence:\n  orks: pass`, 'bad-fence', 9, '---'],
    ['a tab', fenced('battle:\n  \tat: A1'), 'tab-indent', 3, 'tab'],
    ['no space, last', fenced('battle:\n  at: A1\n  winner:orks'), 'missing-space', 4, 'winner: orks'],
    ['no space, in the middle', fenced('title: A\nphase:Siege\n\nauthor: B'), 'missing-space', 3, 'phase: Siege'],
    ['a stage in the story', '---\n---\noffence: { others: pass }', 'bad-fence', 3, '---'],
    ['no space, alone', fenced('title:Fire'), 'missing-space', 2, 'title: Fire'],
    ['no space, in brackets', fenced('battle: { at: A1, winner:orks }'), 'missing-space', 2, 'winner: orks'],
    ['no space, below text', fenced('title: Fire\n  winner:orks'), 'missing-space', 3, 'space'],
    ['no space after a dash', fenced('battles:\n  -at: A1'), 'missing-space', 3, '- at'],
    ['no space after a dash, with more', fenced('battles:\n  -at: A1\n   winner: orks'), 'missing-space', 3, '- at'],
    ['a bullet', fenced('battles:\n  • at: A1\n    winner: orks'), 'bad-layout', 3, 'hyphen'],
    ['a colon in other text', fenced('phase: Act 1: Fire'), 'needs-quotes', 2, '"Act 1: Fire"'],
    ['a colon in brackets', fenced('a: { why: Late: again }'), 'needs-quotes', 2, 'quote'],
    ['an apostrophe in brackets', fenced("a: { name: 'Ard Boyz }\nb: c"), 'needs-quotes', 2, 'quote'],
    ['an apostrophe in a key', fenced("factions:\n  'Ard Boyz:\n  guard:"), 'needs-quotes', 3, `"'Ard Boyz"`],
    ['a colour in brackets', fenced('a: { colour: #ff0000 }'), 'needs-quotes', 2, '"#ff0000"'],
    ['a number sign in a key', fenced('places:\n  Hab #1: {}'), 'needs-quotes', 3, '"Hab #1"'],
    ['a comment in a key', fenced('places:\n  Dock: {}\n  Hab #one: {}'), 'needs-quotes', 4, '"Hab #one"'],
    ['a comma in braces', fenced('a: { why: Painted, based }'), 'needs-quotes', 2, '"Painted, based"'],
    ['thousands in braces', fenced('a: { points: 1,500 }'), 'needs-quotes', 2, '"1,500"'],
    ['a tag', fenced('title: !Waaagh now'), 'needs-quotes', 2, '"!Waaagh now"'],
    ['an unused anchor', fenced('title: &co rides'), 'needs-quotes', 2, '"&co rides"'],
    ['an unknown alias', fenced('title: *Fire*'), 'needs-quotes', 2, '"*Fire*"'],
    ['an open quote', fenced('phase: "Siege\nauthor: B'), 'needs-quotes', 2, 'never closed'],
    ['an open bracket', fenced('between: [a, b\nwinner: a'), 'bad-layout', 2, ']'],
    ['no colon', fenced('orders:\n  orks move A2\n  guard: pass'), 'bad-layout', 3, 'no colon'],
    ['a crooked indent', fenced('battle:\n  at: A1\n   winner: orks'), 'bad-layout', 4, 'line up'],
    ['a list with no key', fenced('- at: A1'), 'wrong-shape', 2, 'battles:'],
    ['a key twice', fenced('orders:\n  Da Boyz: pass\n  da_bóyz: pass'), 'given-twice', 4, 'line 3'],
    ['too many bytes', Buffer.alloc(500_001, 'a'), 'too-large', 1, '500 kB'],
    ['nesting', fenced(nested(51)), 'too-large', 2, '50'],
    ['endless nesting', fenced(nested(200_000)), 'too-large', 2, '50'],
    [
      'nesting by aliases',
      fenced(`a: &a ${nested(40).slice(3)}\nb: ${'['.repeat(20)}*a${']'.repeat(20)}`),
      'too-large',
      3,
      '50',
    ],
    ['aliases', fenced(aliased(1001)), 'too-large', 3, '1,000'],
    ['aliases of aliases', fenced(`k0: &k0 x\n${doubling}`), 'too-large', 10, '1,000'],
    ['a circular alias', fenced('a: &a [*a]'), 'too-large', 2, 'circular'],
    ['a pile of accents', `a${'\u0301\u0323'.repeat(100_000)}`, 'too-large', 1, '100'],
  ])('%s', (_, content, code, line, words) => {
    const { file, diagnostics } = read(content);
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ code, line }]);
    expect(`${errors[0].message} ${errors[0].hint}`).toContain(words);
    expect(file.data).toBeUndefined();
  });
});

test.each([
  ['bytes', Buffer.alloc(500_000, 'a')],
  ['nesting', fenced(nested(50))],
  ['aliases', fenced(aliased(1000))],
])('a file at the limit of %s is read', (_, content) => {
  expect(read(content).diagnostics).toEqual([]);
});
