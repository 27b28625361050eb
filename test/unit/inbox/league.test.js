import { describe, expect, test } from 'vitest';
import { foresee, frontMattersOf } from '../../../src/inbox/forms/foresee.ts';
import { pairOff } from '../../../src/kit/pairing/pair-off.ts';
import { replyAtRandom } from '../../../src/model/random.ts';
import { seeded } from '../../../src/model/seeded.ts';
import { frontMatter, play } from '../../support/campaign.js';
import { formsFor, formsOf, withFile } from '../../support/form-steps.js';
import { club, plain } from '../../support/gate.js';

const setUp = (more) =>
  frontMatter(
    `rules: freeform\nfactions: { owls: { github: ana }, rams: { github: bea }, pike: {}, hares: {}, asps: {} }\n${more}`,
  );
const LEAGUE = {
  'campaign.md': setUp('divisions: { North: { factions: [owls, rams, pike, hares], round-robin: 1 } }'),
};
const CUP = {
  'campaign.md': setUp(`fixtures:
  - { title: Semi, between: [owls, rams] }
  - { title: Other semi, between: [pike, hares] }
  - { title: Final, round: 2, between: [winner of Semi, winner of Other semi], decides: true }`),
};

/** The entries that a form gives, after these replies, for many random ways through the rest. */
const entriesFrom = (forms, id, opening = []) =>
  Array.from({ length: 80 }, (_, seed) => {
    const [steps, random, replies] = [forms.steps(id), seeded(seed + 1), [...opening]];
    let step = steps.next('');
    while (!step.done) step = steps.next(replies.shift() ?? replyAtRandom(step.value, random));
    return step.value.keys.battle;
  });

const anyGame = ({ tasks }) => tasks.find(({ asked }) => asked?.slot.kind === 'unlisted').id;

describe('the forms', () => {
  test('offer every fixture, due or not, and an extra game', () => {
    const forms = formsOf(LEAGUE, 'owls');
    const { among } = forms.asks(anyGame(forms));
    expect(among.map(({ label }) => forms.voice.text(label))).toEqual([
      ...['owls and hares (round 1)', 'owls and pike (round 2)', 'owls and rams (round 3)'],
      'An extra game, outside the fixtures',
    ]);
    for (const entry of entriesFrom(forms, anyGame(forms), [among[2].value]))
      expect(entry.between).toEqual(['owls', 'rams']);
    for (const entry of entriesFrom(forms, anyGame(forms), [among[3].value])) expect(entry.fixture).toBe('none');
  });

  test('name a cup game’s fixture, and ask who goes through after a draw alone', () => {
    const forms = formsOf(CUP);
    for (const entries of [entriesFrom(forms, forms.ids[0]), entriesFrom(forms, anyGame(forms), ['semi'])]) {
      expect(new Set(entries.map(({ fixture }) => fixture))).toEqual(new Set(['Semi']));
      expect(new Set(entries.filter(({ through }) => through).map(({ result }) => result))).toEqual(new Set(['draw']));
    }
  });

  test('query a win with the lower score, before it is sent', () => {
    const forms = formsOf(CUP);
    const said = (owls) =>
      forms.filed(forms.ids[0], [{ result: 'owls', 'score.owls': owls, 'score.rams': '9' }]).changes;
    expect(said('2').map(forms.voice.text)).toEqual([expect.stringContaining('to owls, with the lower score')]);
    expect([said('9'), said('10')]).toEqual([undefined, undefined]);
  });

  test('keep who went through when a draw’s score is corrected, and not when it becomes a win', () => {
    const forms = formsOf({
      ...CUP,
      'rounds/1.md': frontMatter('battle: { fixture: Semi, result: draw, through: Rams }'),
    });
    const corrected = (ending) => forms.filed('1-correct', ['1-semi-owls-rams', 'correct', ending]).keys.battle;
    expect(corrected({ 'score.owls': '1', 'score.rams': '1' })).toMatchObject({ result: 'draw', through: 'rams' });
    expect(corrected({ result: 'won', winners: ['owls'] }).through).toBeUndefined();
  });
});

describe('pairing a round', () => {
  const played = {
    'campaign.md': setUp(''),
    'rounds/1.md': frontMatter(`battles:
  - { between: [owls, rams], result: draw, points: { owls: 9, rams: 8 } }
  - { between: [pike, hares], winner: pike }`),
  };

  test('goes by the table, avoids repeats, rests one that has played, and lists the games', () => {
    const file = formsOf(played).fill('2-pair', [{}, {}]);
    const { pending } = play(withFile(played, file)).state();
    expect(pending.map(({ between }) => between.join())).toEqual(['owls,pike', 'asps,rams']);
    expect(formsOf(withFile(played, file)).ids).not.toContain('2-pair');
  });

  test('leaves out those who are away', () => {
    const { keys } = formsOf(played).filed('2-pair', [{ present: ['owls', 'rams'] }, {}]);
    expect(keys).toEqual({ battles: [{ between: ['owls', 'rams'] }] });
  });

  test('gives up the nearest opponent where that would force a repeat further down', () => {
    expect(pairOff([...'abcd'], (x, y) => Number(x + y === 'cd')).map((pair) => pair.join(''))).toEqual(['ac', 'bd']);
  });

  test('ends even where every pairing repeats', () => {
    expect(
      pairOff(
        Array.from({ length: 60 }, (_, index) => String(index)),
        () => 1,
      ),
    ).toHaveLength(30);
  });
});

describe('the gate', () => {
  test('lets a round end by itself after an early fixture, but not after an extra game', async () => {
    const roundAfter = async (more) => {
      const league = club(LEAGUE);
      const games = [`[owls, rams], winner: owls${more}`, '[owls, hares], winner: owls', '[rams, pike], winner: rams'];
      for (const game of games)
        await league.take(plain(game.includes('owls') ? 'ana' : 'bea', 1, `battle: { between: ${game} }`));
      const { round, factions } = await league.state();
      return [round, factions.owls.played];
    };
    expect([await roundAfter(''), await roundAfter(', fixture: none')]).toEqual([
      [2, 2],
      [1, 2],
    ]);
  });

  test('knows a game by its fixture alone, and a second account of it', async () => {
    const outcomes = await club(CUP).outcomes(
      plain('ana', 1, 'battle: { fixture: Other semi, winner: pike }'),
      plain('ana', 1, 'battle: { fixture: Semi, winner: owls }'),
      plain('bea', 1, 'battle: { between: [owls, rams], winner: owls }'),
      plain('bea', 1, 'battle: { between: [owls, rams], fixture: Semi, winner: rams }'),
    );
    expect(outcomes).toEqual(['held', 'taken', 'repeat', 'held']);
  });

  test('takes the organiser’s pairings', async () => {
    const free = club({ 'campaign.md': setUp('') });
    await free.take(plain(undefined, 1, 'battles: [{ between: [owls, rams] }, { between: [pike, hares] }]'));
    expect((await free.state()).pending).toHaveLength(2);
  });
});

describe('a faction that is added by form', () => {
  const games = (...pairs) =>
    frontMatter(`battles:\n${pairs.map((pair) => `- { between: [${pair}], result: draw }`).join('\n')}`);
  const season = (factions, more) =>
    setUp(`divisions: { North: { factions: [${factions}], round-robin: 1 } }\n${more}`);
  const FINAL = 'fixtures: [{ title: Final, round: 4, between: [1st of North, 2nd of North], decides: true }]';

  /** Every letter is written from the page as it was before any. */
  async function joinedBy(files, ...names) {
    const [league, forms] = [club(files), formsOf(files)];
    const id = forms.ids.find((each) => each.endsWith('-join'));
    for (const name of names) {
      const { path, text } = forms.fill(id, [{ name }, '3', 'north']);
      expect(await league.take({ letter: { address: `campaigns/c/${path}`, text } })).toMatchObject({
        outcome: 'taken',
      });
    }
    const state = await league.state();
    const owed = state.fixtures.map(({ round, between, title }) => `${round} ${title ?? between}`);
    return { league, state, owed };
  }

  test('meets those who would have rested, in a division of an odd number', async () => {
    const files = { 'campaign.md': season('owls, rams, pike', FINAL), 'rounds/1.md': games('rams, pike') };
    const { owed } = await joinedBy(files, 'Moles');
    expect(owed).toEqual(['1 moles,owls', '2 owls,pike', '2 moles,rams', '3 owls,rams', '3 moles,pike', '4 Final']);
  });

  const EVEN = {
    'campaign.md': season('owls, rams, pike, hares', `rounds: 4\n${FINAL}`),
    'rounds/1.md': frontMatter(
      'battles: [{ between: [owls, hares], winner: owls }, { between: [rams, pike], result: postponed }]',
    ),
  };

  test('in one of an even number, undoes no round, leaves each game owed once, and puts off the final', async () => {
    const forms = formsOf(EVEN);
    expect(forms.filed('2-join', [{ name: 'Moles' }, '3', 'north']).changes.map(forms.voice.text)).toEqual([
      expect.stringMatching(/drawn again.*2 rounds longer/),
    ]);
    const { league, state, owed } = await joinedBy(EVEN, 'Moles');
    expect(state).toMatchObject({ round: 2, factions: { owls: { points: 3 } } });
    expect([owed.length, owed.at(-1), (await league.history()).about.length]).toEqual([10, '6 Final', 6]);
  });

  test('does not push out one that was added just before', async () => {
    const { owed } = await joinedBy(EVEN, 'Moles', 'Kites');
    expect([owed.length, owed.at(-1)]).toEqual([15, '6 Final']);
    expect(owed.join()).toContain('kites,moles');
  });
});

test('a corrected score is foreseen to change the figures that break ties', async () => {
  const league = club({
    'campaign.md': setUp('options: { ranking: [points, head-to-head, difference] }'),
    'rounds/1.md': frontMatter('battle: { between: [owls, rams], winner: owls, score: { owls: 2, rams: 1 } }'),
  });
  const { history, voice } = formsFor(await league.history());
  const ending = { winner: 'owls', score: { owls: 4, rams: 1 } };
  const changes = foresee(frontMattersOf((await league.load()).files), history.rules, '1-owls-rams', ending);
  expect(changes.map(voice.text)).toEqual(['owls, Difference: 1 → 3.', expect.stringMatching(/^rams, Difference/)]);
});
