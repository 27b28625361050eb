import { expect, test } from 'vitest';
import { messagesOf, reach } from '../../../support/rulesets/sub-sector.js';

const surface = (hexes, type = 'hive') => ({ systems: `{ Vess: { Kor: { type: ${type}, surface: { ${hexes} } } } }` });
const siege = (systems) => ({ options: '{ variant: system-war, defenders: loyalist }', systems });

test.each([
  [{ more: 'sides: { a: {}, b: {}, c: {} }' }, 'exactly two sides'],
  [{ factions: '{ ferrum: {}, noctis: { side: traitor } }' }, '"ferrum" has no side'],
  [{ systems: '{ Vess: {} }' }, '"Vess" has no planets'],
  [{ systems: '{ Vess: { Kor: hive }, Umbra: { kor: war } }' }, 'given twice'],
  [{ systems: '{ Vess: { Kor: { type: forge, home: ferrum, owner: solis } } }' }, 'both "home" and "owner"'],
  [surface('A1: spaceport, A2: city, B1: ruins', 'ravaged'), 'ravaged world'],
  [surface('A1: ruins, A2: city'), 'no spaceport'],
  [surface('A1: spaceport, A2: city, A3: fortress, B1: ruins'), 'more than one city'],
  [surface('A1: spaceport, A2: city'), 'no ruins or wastes'],
  [surface('A1: spaceport, 0101: city, B1: ruins'), 'given twice'],
  [{ options: '{ variant: invasion }' }, 'needs the option "defenders"'],
  [{ options: '{ variant: invasion, defenders: rebels }' }, '"rebels" is not a side'],
  [siege('{ Vess: { Kor: forge }, Umbra: { Gloam: war } }'), 'one system'],
  [siege('{ Vess: { Kor: hive } }'), 'needs a forge'],
  [siege('{ Vess: { Kor: forge, Tor: forge } }'), 'exactly one forge'],
  [siege('{ Vess: { Kor: { type: forge, owner: ferrum } } }'), 'whole defending side'],
])('refuses %j', (setUp, message) => {
  expect(messagesOf(reach(setUp).errors)).toEqual([expect.stringContaining(message)]);
});

test('warns of a third Home World in a system', () => {
  const homes = 'A: { type: forge, home: ferrum }, B: { type: knight, home: solis }, C: { type: armoury, home: ruina }';
  expect(messagesOf(reach({ systems: `{ Vess: { ${homes} } }` }).warnings)).toEqual([
    'With "C", the system "Vess" has more than 2 Home Worlds.',
  ]);
});

test('warns of each planet that the defenders of an invasion do not start with', () => {
  const { warnings } = reach({ options: '{ variant: invasion, defenders: loyalist }' });
  expect(messagesOf(warnings).map((message) => message.split('"')[1])).toEqual(['Claim Rock', 'Gloam', 'Spire']);
});

test('a round cannot change the variant', () => {
  expect(messagesOf(reach({}, 'options: { variant: domination }').errors)).toEqual([
    expect.stringContaining('cannot change'),
  ]);
});

test('a faction may be called Traitors, and a planet constructor', () => {
  const factions = '{ Traitors: { side: traitor }, ferrum: { side: loyalists } }';
  const { places } = reach({ factions, systems: '{ Vess: { constructor: { type: war, owner: traitors } } }' }).state();
  expect(places.constructor).toMatchObject({ owner: 'traitors', side: 'traitor' });
});
