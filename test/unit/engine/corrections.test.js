import { describe, expect, test } from 'vitest';
import { playAtRandom } from '../../../src/bot/play.ts';
import { frontMatter, play, RULE_SETS } from '../../support/campaign.js';
import { KEY } from '../../support/secrets.js';

const city = (more = '') =>
  frontMatter(`
    rules: hex-city
    factions: { rooks: { start: A1 }, moths: { start: B1 }${more} }
    map: { size: 4x3 }`);

describe('a faction added without "joins"', () => {
  const QUIET = frontMatter('orders: { rooks: pass, moths: pass }');
  const ROUNDS = { 'rounds/1.md': QUIET, 'rounds/2.md': QUIET };
  const hintsFor = (files) => play(files).errors.flatMap(({ code, hint }) => (code === 'missing-joins' ? hint : []));

  test.each([
    ['with a start', ', eels: { start: D3 }', {}, 3],
    ['with none', ', eels: ', { 'rounds/1.md': frontMatter('orders: { others: pass }') }, 3],
    ['while orders come in', ', eels: ', { 'rounds/3.md': frontMatter('orders: { rooks: pass }') }, 3],
    [
      'after the orders are revealed',
      ', eels: ',
      { 'rounds/3.md': frontMatter('orders: { rooks: move B1, moths: pass }') },
      4,
    ],
    ['that has sent orders', ', eels: { start: D3 }', { 'rounds/3.md': frontMatter('orders: { eels: pass }') }, 3],
  ])('%s is told which round to give', (_, eels, more, joins) => {
    expect(hintsFor({ 'campaign.md': city(eels), ...ROUNDS, ...more })).toEqual([
      expect.stringContaining(`write "joins: ${joins}" under it`),
    ]);
  });

  test.each([
    ['an odd number', 'owls, rams, pike', ['rams, pike', 'owls, pike']],
    ['an even number', 'owls, rams, pike, hares', ['owls, hares; rams, pike', 'owls, pike; hares, rams']],
  ])('in a round robin of %s, is told which round to give', (_, old, days) => {
    const games = (day) => day.split('; ').map((pair) => `{ between: [${pair}], result: draw }`);
    const { errors } = play({
      'campaign.md': frontMatter(`
        rules: freeform
        factions: { ${old.replaceAll(',', ': {},')}: {}, eels: {} }
        divisions: { North: { factions: [${old}, eels], round-robin: 1 } }`),
      ...Object.fromEntries(
        days.map((day, index) => [`rounds/${index + 1}.md`, frontMatter(`battles: [${games(day)}]`)]),
      ),
    });
    expect(errors.filter(({ code }) => code === 'missing-joins')).toMatchObject([
      { message: expect.stringContaining('"eels"'), hint: expect.stringContaining('write "joins: 3"') },
    ]);
  });

  test('is not mistaken for one that is late, or says that it plays from the start', () => {
    const late = { 'rounds/1.md': QUIET, 'rounds/2.md': frontMatter('orders: { rooks: pass }') };
    expect(play({ 'campaign.md': city(', eels: { start: D3 }'), ...late }).errors).toEqual([]);
    expect(play({ 'campaign.md': city(', eels: { start: D3, joins: 1 }'), ...ROUNDS }).errors).toEqual([]);
  });

  test.each([
    ['hex-city', '{ archetypes: [recon] }'],
    ['planetary', '{}'],
    ['sub-sector', '{ side: loyalists }'],
  ])('in %s, is an error whose remedy works', (id, keys) => {
    const files = playAtRandom(RULE_SETS.get(id), { seed: 2, factions: 4, rounds: 5 });
    for (const path of files.keys()) if (/^rounds\/0*[3-9]/.test(path)) files.delete(path);
    const setUp = files.get('campaign.md');
    const withNewcomer = (own) =>
      new Map([...files, ['campaign.md', setUp.replace(/^factions:\n/m, `factions:\n  eels: ${own}\n`)]]);
    expect(hintsFor(withNewcomer(keys))).toEqual([expect.stringContaining('"joins: 3"')]);
    expect(play(withNewcomer(keys.replace('{', '{ joins: 3, '))).state().round).toBe(3);
  });
});

describe('a winner corrected after a die', () => {
  const files = (winner, more) => ({
    'campaign.md': city(),
    'rounds/1/orders.md': frontMatter('orders: { rooks: move B1, moths: pass }'),
    'rounds/1/game.md': frontMatter(`battle: { at: B1, winner: ${winner} }\n${more ?? ''}`, 'A close thing.'),
    ...(!more && { 'rounds/1/dice.md': frontMatter('rolls: { relocate moths: D3 }') }),
  });

  test('leaves the die unused, and corrected back uses it again', () => {
    expect(play(files('moths')).diagnostics).toEqual([]);
    expect(play(files('moths')).state()).toMatchObject({
      round: 2,
      places: { B1: { owner: 'moths' }, D3: { owner: null } },
    });
    expect(play(files('rooks')).state().places.D3.owner).toBe('moths');
  });

  test('points out a die that was typed by hand, and keeps the report beside it public', () => {
    const { diagnostics, history } = play(files('moths', 'rolls: { relocate moths: D3 }'));
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'left-unused', line: 3 }]);
    expect(history('public').rounds[1].texts.map(({ body }) => body)).toContain('A close thing.');
  });
});

describe('a story beside a ruling', () => {
  const readers = (secret, when) => {
    const { history } = play({
      'campaign.md': frontMatter('rules: planetary\nfactions: { karn: , sull: }\nmap: { size: 2x1 }'),
      'rounds/1.md': frontMatter(
        `title: A gift\nrulings: [{ why: Aid, when: ${when}, faction: karn, add: { reserve: 5 }, secret: ${secret} }]`,
        'Five more.',
      ),
    });
    return ['public', 'sull', 'karn', 'organiser'].filter((viewer) => history(viewer).latest.title);
  };

  test('is as secret as the ruling, before and after that is applied', () => {
    expect(readers(true, 'start')).toEqual(['karn', 'organiser']);
    expect(readers(true, 'end')).toEqual(['organiser']);
    expect(readers(false, 'end')).toEqual(['public', 'sull', 'karn', 'organiser']);
  });
});

test('a faction that is added to a scenario tree is told the round that it joins', () => {
  const game = frontMatter('battle: { between: [owls, rams], winner: owls }');
  const setUp = frontMatter('rules: freeform\nfactions: { owls: {}, rams: {}, pike: {} }\nscenarios: { Probe: {} }');
  const { errors } = play({ 'campaign.md': setUp, 'rounds/1.md': game, 'rounds/2.md': game });
  expect(errors[0]).toMatchObject({ code: 'missing-joins', hint: expect.stringContaining('"joins: 3"') });
});

test('a mistyped roll before any game is an error, but stops no sealed campaign', () => {
  const withSetUp = (more) =>
    play({
      'campaign.md': frontMatter(`rules: freeform\nfactions: { owls: {}, rams: {} }\n${more}`),
      'rounds/1.md': frontMatter('closed: true\nrolls: { lukc owls: 3 }'),
    }).diagnostics;
  expect(withSetUp('')).toMatchObject([{ severity: 'error', line: 3 }]);
  expect(withSetUp(`seal: ${KEY.seal}`)).toMatchObject([{ severity: 'warning', line: 3 }]);
});
