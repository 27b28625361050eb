import { describe, expect, test } from 'vitest';
import { sightOf } from '../../../src/engine/history.ts';
import { campaignAlone } from '../../../src/pages/parts/campaign.ts';
import { formsDataOf } from '../../../src/pages/parts/forms.ts';
import { sentenceOf } from '../../../src/pages/parts/sentences.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { formsOf, withFile } from '../../support/form-steps.js';

const filesOf = (setUp, ...rounds) =>
  Object.fromEntries([
    ['campaign.md', frontMatter(`rules: freeform\n${setUp}`)],
    ...rounds.map((round, index) => [`rounds/${index + 1}.md`, frontMatter(round)]),
  ]);
const historyOf = (...texts) => play(filesOf(...texts)).history('public');
const stateAfter = (...texts) => historyOf(...texts).rounds[texts.length - 1].state;
const faultsOf = (...texts) => play(filesOf(...texts)).errors.map(({ file, message }) => `${file}: ${message}`);

const TWO = 'factions: { owls: {}, rams: {} }';
const rulings = (...all) => `closed: true\nrulings: [${all.map((each) => `{ why: So, ${each} }`).join(', ')}]`;
const log = (...all) => `closed: true\nlog: { owls: [${all.map((each) => `{ ${each} }`).join(', ')}] }`;

describe('a place that becomes something else', () => {
  const MAP = `tracks: { gold: 0, fame: 0 }\noptions: { held: fame }\n${TWO}
map: { places: { Mill: { owner: owls, gold: 10, fame: 2, benefit: Bread }, Ford: {}, Vault: { from: 9 } } }`;

  test('keeps what is not given, lends its new figure at once, and may pay by a formula', () => {
    const state = stateAfter(MAP, log('place: Mill, becomes: { fame: 5, gold: 3 * fame }'));
    expect(state.places.mill).toMatchObject({ name: 'Mill', benefit: 'Bread', pays: { fame: 5, gold: '3 * fame' } });
    expect(state.factions.owls).toMatchObject({ fame: 5, gold: 15 });
  });

  test('is found by every name that it has had, whatever the order of the lines', () => {
    const first = `${log('when: start, place: Mill, becomes: { name: Pit }')}
rulings: [{ why: So, place: Delve, owner: none }, { why: So, when: end, place: Pit, becomes: { name: Delve } }]`;
    const games = ['Mill', 'Pit', 'Delve'].map((at) => `{ at: ${at}, between: [owls, rams], winner: rams }`);
    const state = stateAfter(MAP, first, `battles: [${games.join(', ')}]`);
    expect(state.places.mill).toMatchObject({ name: 'Delve', owner: 'rams' });
    expect(state.factions.rams.wins).toBe(3);
  });

  test('goes by its old name in earlier rounds, and by the new one from then on', () => {
    const game = (winner) => `battle: { at: Mill, between: [owls, rams], winner: ${winner} }`;
    const history = historyOf(MAP, game('rams'), rulings('place: Mill, becomes: { name: Pit }'), game('owls'));
    const campaign = campaignAlone('c', history);
    const told = ({ events }) => events.map((event) => campaign.voice.text(sentenceOf(campaign, event))).join(' ');
    expect(told(history.rounds[1])).toMatch(/at Mill/);
    expect(told(history.rounds[1])).not.toMatch(/Pit/);
    expect(told(history.rounds[2])).toMatch(/Mill took the name Pit/);
    expect(told(history.rounds[3])).not.toMatch(/Mill/);
  });

  test('does not tell a name that has yet to take effect', () => {
    const history = historyOf(
      MAP,
      `battle: { between: [owls, rams] }\n${rulings('place: Mill, becomes: { name: Pit }')}`,
    );
    expect(formsDataOf(campaignAlone('c', history))).not.toMatch(/\bpit\b/i);
  });

  test.each([
    [[log('place: Ford, becomes: { type: Bridge }')], /does not hold "Ford"/],
    [[log('place: Mill, becomes: { points: 2 * wins }')], /cannot change the "points"/],
    [[log('place: Mill, becomes: { fame: wins }')], /"fame", which is held/],
    [[log('place: Mill, becomes: { name: ford }')], /is or was called "ford"/],
    [[log('place: Mill, becomes: { name: Vault }')], /is or was called "Vault"/],
    [[log('place: Mill, becomes: { owner: rams }')], /"owner"/],
    [[log('place: Mill')], /go together/],
    [[rulings('becomes: { type: Mine }')], /which place/],
    [[rulings('place: [Mill, Ford], becomes: { name: Pit }')], /cannot both be called/],
    [[rulings('place: Mill, becomes: { name: Pit }', 'place: Ford, becomes: { name: Mill }')], /was called "Mill"/],
    [
      [rulings('place: Pit, owner: rams'), rulings('place: Mill, becomes: { name: Pit }')],
      /1.md: "Pit" is not a place/,
    ],
  ])('refuses %j', (rounds, fault) => expect(faultsOf(MAP, ...rounds)).toEqual([expect.stringMatching(fault)]));

  test('is changed by the organiser’s form', () => {
    const files = filesOf(MAP);
    const forms = formsOf(files);
    const file = forms.fill('1-ruling', ['becomes', 'ford', { name: 'Span', gold: 'D6' }, 'start', 'Built']);
    expect(play(withFile(files, file)).history().latest.state.places.ford).toMatchObject({
      name: 'Span',
      pays: { gold: 'D6' },
    });
  });
});

describe('a place that appears later', () => {
  const MAP = `${TWO}\nmap: { places: { Mill: { links: [Vault] }, Vault: { from: 2, owner: owls } } }`;

  test.each([
    [MAP, 'battle: { at: Vault, between: [owls, rams] }'],
    [MAP, 'battle: { between: [owls, rams], winner: owls, takes: { owls: Vault } }'],
    [MAP, rulings('place: Vault, owner: rams')],
    [MAP, log('recruit: Hob, at: Vault')],
    [MAP.replace('owls: {}', 'owls: { units: { Hob: { at: Vault } } }'), 'closed: true'],
    [`${MAP}\nfixtures: [{ at: Vault, between: [owls, rams] }]`, 'closed: true'],
  ])('cannot be named before its round: %#', (setUp, round) => {
    expect(faultsOf(setUp, round)).toEqual([expect.stringMatching(/"Vault" does not exist until round 2/)]);
  });

  test.each([
    '{ places: { Mill: { links: [Vault] }, Vault: { from: 2, benefit: Hoard } } }',
    '{ look: plain, places: { Mill: { links: [Vault] }, Vault: { from: 2, benefit: Hoard } } }',
    '{ size: 2x1, hexes: { B1: { name: Vault, from: 2, benefit: Hoard } } }',
    '{ systems: { Sol: { Mill: ice }, Zenith: { Vault: { from: 2, benefit: Hoard } } } }',
  ])('is in neither the forms nor the drawing until then: %s', (map) => {
    function published(...rounds) {
      const history = historyOf(`${TWO}\nmap: ${map}`, ...rounds);
      const { regions, lines, captions } = history.rules.draw(sightOf(history, history.latest));
      return [formsDataOf(campaignAlone('c', history)), JSON.stringify([regions, lines, captions])];
    }
    for (const text of published()) expect(text).not.toMatch(/vault|Hoard|Zenith/i);
    for (const text of published('closed: true')) expect(text).toMatch(/Hoard/);
  });

  test('takes a game as soon as its round starts, and goes to an owner who joins with it', () => {
    const setUp = MAP.replace('rams: {}', 'rams: {}, pike: { joins: 2 }').replace('owner: owls', 'owner: pike');
    const state = stateAfter(setUp, 'closed: true', 'battle: { at: Vault, between: [owls, pike], result: draw }');
    expect(state.places.vault.owner).toBe('pike');
  });
});

describe('a faction that changes sides', () => {
  const SIDES = `tracks: { fame: 0 }\noptions: { held: fame }\nsides: { crown: {}, rebels: {} }
factions: { owls: { side: crown }, rams: { side: crown, fame: 1 }, pike: { side: rebels }, wolves: { guest: true } }
map: { places: { Mill: { owner: rams, fame: 4 } } }`;
  const win = (winner, loser) => `battle: { between: [${winner}, ${loser}], winner: ${winner} }`;

  test('takes what its places lend with it, and leaves the rest, each time', () => {
    const rounds = [`${win('rams', 'pike')}\n${rulings('faction: rams, joins: rebels')}`];
    expect(stateAfter(SIDES, ...rounds).sides).toMatchObject({
      crown: { fame: 1, points: 3 },
      rebels: { fame: 4, points: 0 },
    });
    rounds.push(`${win('rams', 'owls')}\n${rulings('faction: rams, joins: crown', 'faction: rams, joins: crown')}`);
    expect(stateAfter(SIDES, ...rounds).sides).toMatchObject({
      crown: { fame: 5, points: 3, wins: 1, losses: 1, places: 1 },
      rebels: { fame: 0, points: 3, wins: 1, losses: 1, places: 0 },
    });
  });

  test('wins for its new side, and no longer for its old', () => {
    const joins = 'rulings: [{ why: So, when: start, faction: rams, joins: rebels }]';
    const game = (side) => `${joins}\nbattle: { between: [rams, pike], winner: ${side} }`;
    expect(stateAfter(SIDES, game('rebels')).sides.rebels.points).toBe(6);
    expect(faultsOf(SIDES, game('crown'))).toEqual([expect.stringMatching(/crown is not in this game/)]);
  });

  test('adds nothing if it is a guest', () => {
    const state = stateAfter(SIDES, rulings('faction: wolves, joins: rebels'), win('wolves', 'owls'));
    expect(state.factions.wolves).toMatchObject({ side: 'rebels', points: 3 });
    expect(state.sides.rebels).toMatchObject({ points: 0, wins: 0 });
  });

  test('is moved by the organiser’s form, which only a campaign with sides has', () => {
    const files = filesOf(SIDES);
    const file = formsOf(files).fill('1-ruling', ['joins', 'rams', 'rebels', 'start', 'Unpaid']);
    expect(play(withFile(files, file)).history().latest.state.factions.rams.side).toBe('rebels');
    expect(
      formsOf(filesOf(TWO))
        .asks('1-ruling')
        .among.map(({ value }) => value),
    ).not.toContain('joins');
  });
});

describe('a tally', () => {
  const SIDES = `options: { capture: tally }\nsides: { crown: {}, rebels: {} }
factions: { owls: { side: crown }, rams: { side: crown }, pike: { side: rebels }, wolves: { guest: true, side: crown } }
map: { places: { Mill: { owner: wolves } } }`;
  const games = (...all) =>
    `battles: [${all.map(([winner, ...between]) => `{ at: Mill, between: [${between}], winner: ${winner} }`).join(', ')}]`;

  test.each([
    [
      'the first to win',
      [
        ['rams', 'pike', 'rams'],
        ['owls', 'owls', 'pike'],
      ],
      'rams',
    ],
    ['the first in "between"', [['crown', 'rams', 'pike', 'owls']], 'rams'],
    ['nobody new, where a guest ties with its own side', [['crown', 'owls', 'wolves', 'pike']], 'wolves'],
    [
      'a side that wins more than a side and its guest each do',
      [
        ['owls', 'owls', 'pike'],
        ['wolves', 'wolves', 'pike'],
        ['pike', 'pike', 'rams'],
        ['pike', 'pike', 'owls'],
      ],
      'pike',
    ],
  ])('gives the place to %s', (_, played, owner) => {
    expect(stateAfter(SIDES, games(...played)).places.mill.owner).toBe(owner);
  });

  test('starts afresh each round', () => {
    const owls = ['owls', 'owls', 'pike'];
    expect(stateAfter(SIDES, games(owls, owls), games(['pike', 'pike', 'owls'])).places.mill.owner).toBe('pike');
  });
});
