import { expect, test } from 'vitest';
import { withKey, withStory } from '../../../src/source/edit.ts';

const TEXT = `---
# The war
title: Karth # for now
factions:
  Owls:
    player: Ana

  # New this year
  rams: { player: Bea }
---
A story.
`;

test.each([
  [['factions', 'owls', 'leaves'], 3, ['player: Ana\n', 'player: Ana\n    leaves: 3\n']],
  [['factions', 'rams', 'player'], 'Cai', ['Bea', 'Cai']],
  [['factions', 'pike'], { joins: 2 }, ['Bea }\n', 'Bea }\n  pike: { joins: 2 }\n']],
  [['title'], undefined, ['title: Karth # for now\n', '']],
  [['factions', 'owls', 'player'], undefined, ['Owls:\n    player: Ana', 'Owls: {}']],
])('setting %j touches only its own lines', (path, value, change) => {
  expect(withKey(TEXT, path, value)).toBe(TEXT.replace(...change));
});

test.each([
  ['---\n{ title: A,\n  rounds: 2 }\n---\nHi\n', '---\ntitle: A\nrounds: 3\n---\n\nHi\n'],
  ['Hi\n', '---\nrounds: 3\n---\n\nHi\n'],
])('a file with no line to a key is written anew', (text, edited) => expect(withKey(text, ['rounds'], 3)).toBe(edited));

test('a story is replaced, and its keys stay', () => {
  expect(withStory(TEXT, 'Another.')).toBe(TEXT.replace('A story.', '\nAnother.'));
});
