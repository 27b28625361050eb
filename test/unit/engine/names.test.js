import { expect, test } from 'vitest';
import { addressesOf, pathOf } from '../../../src/model/addresses.ts';
import { matching } from '../../../src/model/name-match.ts';
import { frontMatter, play } from '../../support/campaign.js';

const league = (setUp, round) =>
  play({ 'campaign.md': frontMatter(`rules: freeform\n${setUp}`), 'rounds/1.md': frontMatter(round) });
const each = (things, key) => Object.fromEntries(Object.entries(things).map(([id, thing]) => [id, thing[key]]));

test('a comma within a name splits it in no list', () => {
  const { factions, places } = league(
    `factions: { rust: { name: "Rust, Smoke and Gears" }, rams: }
map: { places: { "Hope, Last": { links: "Ford, Mill, Old" }, Ford: , "Mill, Old": } }`,
    `battle:
  between: Rust, Smoke and Gears, rams
  winner: Rust, Smoke and Gears
  takes: { rust: "Hope, Last, Ford" }
rulings: [{ why: Gift, place: "Mill, Old", owner: rams }]`,
  ).state();
  expect(each(factions, 'wins')).toEqual({ rust: 1, rams: 0 });
  expect(each(places, 'owner')).toEqual({ 'hope-last': 'rust', ford: 'rust', 'mill-old': 'rams' });
});

test.each([
  ['Łowcy', 'Lowcy', 'łowcy'],
  ['Lowcy', 'Łowcy', 'lowcy'],
  ['Đurđevi Ħamrun', 'Durdevi Hamrun', 'đurđevi-ħamrun'],
  ['Kızıl Sønner', 'Kizil Sonner', 'kızıl-sønner'],
  ['Weiße Æsir', 'Weisse Aesir', 'weiße-æsir'],
  ['Team 🐉', 'Team', 'team'],
  ['Owls', 'Owls 🎉', 'owls'],
])('%s, faction or place, may be typed %s, and keeps the id %s', (name, typed, id) => {
  const setUp = `factions: { ${name}: , rams: }\nmap: { places: { ${name}: } }`;
  const { places } = league(setUp, `battle: { at: ${typed}, between: [${typed}, rams], winner: ${typed} }`).state();
  expect(each(places, 'owner')).toEqual({ [id]: id });
});

test('names that differ only by a stroke stay apart', () => {
  const { factions } = league('factions: { Łoś: , Los: }', 'battle: { between: [Łoś, Los], winner: Los }').state();
  expect(each(factions, 'wins')).toEqual({ łos: 0, los: 1 });
});

test('emoji tell names apart, as keys and as values, and the word alone means neither', () => {
  const setUp = 'factions: { Team 🐉: , Team 🐺: , 🦊: }\nmap: { places: { Fort 🔴: , Fort 🔵: } }';
  const game = (winner) =>
    `battle: { at: Fort 🔵, between: [Team 🐉, Team 🐺], winner: ${winner}, score: { Team 🐉: 1, Team 🐺: 4 } }`;
  const { factions, places } = league(setUp, game('Team 🐺')).state();
  expect(each(factions, 'scored')).toEqual({ 'team-u1f409': 1, 'team-u1f43a': 4, u1f98a: 0 });
  expect(each(places, 'owner')).toEqual({ 'fort-u1f534': null, 'fort-u1f535': 'team-u1f43a' });
  expect(league(setUp, game('Team')).errors).toMatchObject([{ code: 'unknown-name' }]);
  expect(league('factions: { a: { name: Team 🐉 }, b: { name: team 🐉 } }', 'title: One').errors[0].code).toBe(
    'given-twice',
  );
});

test('emoji tell names apart within the key of a roll, and in orders', () => {
  const { places } = play({
    'campaign.md': frontMatter(`
      rules: hex-city
      factions: { a: { name: Team 🐉 }, b: { name: Team 🐺 } }
      map: { size: 4x3 }
      rolls: { start Team 🐉: A1, start Team 🐺 🎲: D3 }`),
    'rounds/1.md': frontMatter('orders: { Team 🐉: pass, Team 🐺: pass }'),
  }).state({ round: 1 });
  expect([places.A1.owner, places.D3.owner]).toEqual(['a', 'b']);
});

test('an army may be typed in plain letters too', () => {
  const { armies } = play({
    'campaign.md': frontMatter(
      'rules: planetary\nfactions: { karn: }\nmap: { size: 2x1, hexes: { A1: { owner: karn } } }',
    ),
    'rounds/1.md': frontMatter(
      'preparation: { karn: [raise: { army: Łowcy, at: A1, strength: 2 }, reinforce: { army: Lowcy, by: 3 }] }',
    ),
  }).state();
  expect(each(armies, 'strength')).toEqual({ łowcy: 5 });
});

test('of a short list, the closest fit is taken', () => {
  const marks = ['Ward 🔥', 'Ward ❄️', 'Złom'];
  const found = ['ward ❄', 'Ward', 'zlom', '?'].map((typed) => matching(marks, typed, String));
  expect(found).toEqual([['Ward ❄️'], ['Ward 🔥', 'Ward ❄️'], ['Złom'], []]);
});

test('an address is cut only where no folder could have its name', () => {
  const folderOf = (id) => pathOf('/', addressesOf('/', 'war').faction(id)).split('/')[2];
  expect(folderOf('竜'.repeat(85))).toBe('竜'.repeat(85));
  const [one, other] = ['一', '二'].map((last) => folderOf('竜'.repeat(89) + last));
  expect(one).not.toBe(other);
  expect(Buffer.byteLength(one)).toBeLessThan(255);
});

test('a comma within a name splits no order, whether or not replay has reached it', () => {
  const orders = (typed) => frontMatter(`orders:\n  rams: ${typed}\n  others: pass`);
  const city = play({
    'campaign.md': frontMatter(`rules: hex-city
factions: { rams: { start: A1, archetypes: seek-and-destroy }, owls: { start: D1 } }
map: { size: 4x1, hexes: { B1: { name: "Hope, Last, Lost" }, C1: { name: "Łódź, Old" } } }`),
    'rounds/1.md': orders('move Hope, Last, Lost, secure, move lodz,old'),
    'rounds/3.md': orders('["move Hope, Last, Lost"]'),
  }).state();
  expect(city).toMatchObject({ round: 2, factions: { rams: { at: 'C1' } }, places: { B1: { owner: 'rams' } } });
});
