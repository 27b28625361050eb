import { expect, test } from 'vitest';
import { paletteOf } from '../../../src/map/palette.ts';

const liveries = (factions) => [
  ...paletteOf(
    factions.map((each, id) => ({ id, name: 'Company', ...each })),
    [],
  ).values(),
];

test('forty factions have forty colours and forty sets of initials', () => {
  const forty = liveries(Array.from({ length: 40 }, (_, index) => ({ name: `Company ${index + 1}` })));
  expect(new Set(forty.map(({ colour }) => colour)).size).toBe(40);
  expect(new Set(forty.map(({ initials }) => initials)).size).toBe(40);
});

test('no default is dealt that looks like a colour that somebody chose', () => {
  expect(liveries([{}, { colour: '#d86005' }]).map(({ colour }) => colour)).toEqual(['#0072b2', '#d86005']);
});

test('initials skip small words and differ, in an ink that can be read', () => {
  const names = ['The Ash Rooks', 'Ash Riders', 'orks', 'L’Agulla'].map((name) => ({ name }));
  expect(liveries(names).map(({ initials }) => initials)).toEqual(['AR', 'As', 'Or', 'Ag']);
  expect(liveries([{ colour: '#ffff00' }, { colour: '#000080' }]).map(({ ink }) => ink)).toEqual([
    '#000000',
    '#ffffff',
  ]);
});

test('a late joiner changes no other livery, wherever it is listed', () => {
  const [owls, rams, crown] = ['owls', 'rams', 'crown'].map((id) => ({ id, name: id }));
  const after = paletteOf([owls, { id: 'ravens', name: 'ravens', joins: 3 }, rams], [crown]);
  for (const [id, livery] of paletteOf([owls, rams], [crown])) expect(after.get(id)).toEqual(livery);
});
