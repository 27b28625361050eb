import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSources } from '../../../src/source/read.ts';
import { frontMatter } from '../../support/campaign.js';
import { campaign } from '../../support/rulesets/freeform.js';

const withFormula = (formula, more = '') =>
  campaign(
    [
      `tracks:\n  credits: 10\n  xp: { of: units }\n  answer:\n    formula: ${JSON.stringify(formula)}${more}`,
      'factions:\n  owls: { units: { Hob: { type: Old Hand, xp: 6, marks: [Rope] }, Wren: { xp: 2 } } }',
    ].join('\n'),
  );

test.each([
  ['5 + 1 / 0', 5],
  ['not 1 > 2', 1],
  ['not 0 + 1', 0],
  ['not not 3', 1],
  ['1 or 0 and 0', 1],
  ['not 1 or 1', 1],
  ['1 and not 0 and 0', 0],
  ['2 - -3', 5],
  ['-2 * 3 + 1', -5],
  ['3 > 2 == 1', 1],
  ['1.005', 1.01],
  ['-1.005', -1.01],
  ['1 / 3 * 3', 1],
  ['floor(0.29 * 100)', 29],
  ['0.1 + 0.2 == 0.3', 1],
  ['MIN(Credits, 4) × 2', 8],
  ['count(is(old_hand)) + 10 * count(is(rope)) + 100 * is(rope)', 11],
  ['count(xp > sum(xp) / count())', 1],
  ['sum(xp + credits)', 28],
])('%s is %d', (formula, figure) => {
  expect(withFormula(formula).state().factions.owls.answer).toBe(figure);
});

describe('a faulty formula is an error at its line', () => {
  test.each([
    ['xp + 1', 'sum(xp)'],
    ['won', 'after: game'],
    ['opponent(credits)', 'after: game'],
    ['D6', 'no dice'],
    ['against(xp)', 'no track'],
    ['if(1, 2)', 'cannot take 2'],
    ['1 + not 0', 'cannot be read'],
    ['credits = 3', '=='],
    ['credits wins', 'cannot be read'],
    ['credits ? 1 : 2', 'cannot be read'],
    ['constructor.constructor("return 1")()', 'cannot be read'],
    ['constructor(1)', 'no function'],
    ['answer + 1', 'circle'],
    ['1 + '.repeat(200) + '1', 'limit of 500'],
    ['1000000 * 1000000 * credits', 'limit'],
  ])('%s', (formula, words) => {
    const { errors } = withFormula(formula);
    expect(errors).toMatchObject([{ file: 'campaign.md', line: 7 }]);
    expect(`${errors[0].message} ${errors[0].hint}`).toContain(words);
  });

  test('a name that is both a track and a word of formulas, though the track alone is no fault', () => {
    expect(withFormula('round', '\n  round: 1').errors[0].message).toContain('both a track and a word');
    expect(withFormula('credits', '\n  round: 1').errors).toEqual([]);
  });

  test("a sum within a unit's own formula", () => {
    expect(withFormula('1', '\n  share: { of: units, formula: xp / sum(xp) }').errors[0].message).toContain('"sum"');
  });

  test('a comma inside { }, which needs quotes', () => {
    const { diagnostics } = readSources([
      ['campaign.md', frontMatter('tracks: { least: { formula: min(wins, 3, 4) } }')],
    ]);
    expect(diagnostics[0]).toMatchObject({ line: 2, hint: expect.stringContaining('quotes: "min(wins, 3, 4)"') });
  });
});

test('tracks that each need the last twice over are each worked out once', () => {
  const chain = Array.from({ length: 38 }, (_, index) => `\n  t${index + 1}: { formula: t${index} + t${index} }`);
  expect(withFormula('t38', `\n  t0: 1${chain.join('')}`).state().factions.owls.answer).toBe(2 ** 38);
});

test('any jumble gives a number or a located fault', () => {
  const words =
    '( ( ) ) , + - * / < == not and or 0 2.5 . D6 2D6x10 xp credits sum count is if min round "a" [ ] ? : 竜 _';
  const jumble = fc.array(fc.constantFrom(' ', ...words.split(' ')), { minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(jumble, fc.constantFrom('', ' '), (parts, gap) => {
      const played = withFormula(`0${gap}+${parts.join(gap)}`);
      if (played.errors.length === 0) expect(played.state().factions.owls.answer).toBeTypeOf('number');
      for (const { line } of played.errors) expect(line).toBe(7);
    }),
    { seed: 1, numRuns: 600 },
  );
});
