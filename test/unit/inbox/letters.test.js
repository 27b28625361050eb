import { describe, expect, test } from 'vitest';
import { findLetters } from '../../../src/inbox/find-letters.ts';
import { destinationOf, fenced, writeLetter } from '../../../src/inbox/letter.ts';
import { sealed } from '../../support/secrets.js';

const ADDRESS = 'campaigns/karth/rounds/3/orders-orks.md';
const TOLD = { address: ADDRESS, text: '---\norders:\n  orks: move C4\n---\n\nWe march.\n\n> Onward: now\n' };
const BRIEF = { address: 'rounds/1/game.md', text: '---\nbattle: { winner: owls }\n---\n' };
const SEALED = { address: ADDRESS, text: await sealed('orks', 3, 'orders: { orks: pass }') };

const unmarked = ({ address, text }) => text.replace('\n', `\n# ${address}\n`);
const quoted = (text) => text.trimEnd().replace(/^/gm, '> ').replace(/ $/gm, '');

describe.each([
  ['as a form writes them', writeLetter],
  ['with no last line', unmarked],
])('letters %s are found', (_, write) => {
  test.each([
    ['alone', (text) => text],
    ['in code fences', (text) => `Here:\n${fenced(text)}thanks!\n`],
    ['in fences on their own lines', (text) => `Ana: \`\`\`${text.trimEnd()}\`\`\`\nok\n`],
    ['quoted', (text) => `Ana wrote:\n${quoted(text)}\n\nGot it.\n`],
    ['quoted in fences', (text) => `${quoted(fenced(text))}\nfine\n`],
    ['double-spaced', (text) => `Here:\n${fenced(text)}thanks!\n`.replaceAll('\n', '\n\n')],
    ['double-spaced and quoted', (text) => `Ana wrote:\n${quoted(text.replaceAll('\n', '\n\n'))}\n\nGot it.\n`],
    ['in a chat', (text) => `[06/02/2027, 19:30] Ana: ${text}[06/02/2027, 19:31] Bea: good luck\n`],
    ['each introduced', (text) => `Ana: here are mine\n${text}`],
    ['signed, from Windows', (text) => `${text}\nSent from my phone\n`.replaceAll('\n', '\r\n')],
  ])('%s', (__, wrap) => {
    const letters = [TOLD, BRIEF, SEALED, BRIEF].map((letter) => ({
      ...letter,
      text: letter.text.replace(/\n> On.*\n/, write === unmarked ? '' : '$&'),
    }));
    expect(findLetters(letters.map((letter) => wrap(write(letter))).join(''))).toEqual(letters);
  });
});

test('a story keeps its own code fence, and a cut letter does not swallow the next', () => {
  const coded = { ...TOLD, text: `${BRIEF.text}\n\`\`\`\n6 6 1\n\`\`\`\n` };
  expect(findLetters(fenced(writeLetter(coded)))).toEqual([coded]);
  expect(findLetters(`${writeLetter(SEALED).slice(0, 900)}\n${writeLetter(BRIEF)}`)).toMatchObject([{}, BRIEF]);
  expect(findLetters('A heading\n---\n# Not a letter\n')).toEqual([]);
});

test.each([
  [ADDRESS, { campaign: 'karth', round: 3 }],
  ['club/campaigns/Karth II/rounds/12.md', { campaign: 'Karth II', round: 12 }],
  ['campaigns/karth/armies-orks.md', { campaign: 'karth', round: 0 }],
  ['campaigns/karth/rounds/round-1/game.md', { campaign: 'karth', round: 1 }],
  ['rounds/3/game.md', { campaign: '', round: 3 }],
  ['campaigns/karth/rounds/3/../../../x.md', undefined],
  ['.github/workflows/x.md', undefined],
  ['/etc/x.md', undefined],
])('the address %s', (address, destination) => expect(destinationOf(address)).toEqual(destination));
