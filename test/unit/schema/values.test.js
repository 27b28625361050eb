import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hexId, parseHex } from '../../../src/boards/hex.ts';
import { attempt } from '../../../src/model/diagnostic.ts';
import { nodeOf, startOf } from '../../../src/model/node.ts';
import { date } from '../../../src/schema/date.ts';
import { nothing, orderList } from '../../../src/schema/orders.ts';
import { read } from '../../../src/schema/read.ts';
import { colour, decimal, text, whole } from '../../../src/schema/scalars.ts';

const SEEDED = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };

function outcome(typed, schema) {
  const faults = [];
  const value = attempt(faults, () => read(nodeOf(typed, startOf('rounds/1.md')), schema));
  return { value, said: faults.map(({ message, hint }) => `${message} ${hint}`).join('\n') };
}

const madeOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 10 });

describe('dates', () => {
  test.each([
    ...['2027-02-06', '2027-2-6', '2027/02/06', '2027.02.06', '2027–02–06', '2027-Feb-06'],
    ...['6 Feb 2027', '06-FEB-2027', 'February 6, 2027', 'Feb. 6th, 2027', 'Saturday, the 6th of February 2027'],
    ...['2027-02-06T23:30:00-08:00', '2027-02-06T00:10:00.000Z', '2027-02-06 19:30 CET', '6 Feb 2027 at 7pm'],
  ])('%s is the day typed', (typed) => expect(outcome(typed, date('en')).value).toBe('2027-02-06'));

  test.each([
    ['25/03/2027', 'en', '2027-03-25'],
    ['3/25/2027', 'en', '2027-03-25'],
    ['4.4.2027', 'en', '2027-04-04'],
    ['29 Feb 2028', 'en', '2028-02-29'],
    ['1 de març del 2027', 'ca', '2027-03-01'],
    ['6 d’abril de 2027 a les 18h', 'ca', '2027-04-06'],
    ['6 de des. de 2027', 'ca', '2027-12-06'],
    ['sábado, 2 de enero de 2027', 'es', '2027-01-02'],
    ['2 January 2027', 'es', '2027-01-02'],
  ])('%s in %s is %s', (typed, language, day) => expect(outcome(typed, date(language)).value).toBe(day));

  test('two readings are both offered', () => {
    expect(outcome('03/04/2027', date('en')).said).toMatch(/2027-04-03.*2027-03-04/);
  });

  test.each([
    '2027-02-30',
    '2027-13-01',
    '6/2/27',
    '6 Feb',
    '2 enero 2027',
    '6 Ju 2027',
    '0027-02-06',
    'Monday 6 Feb 2027',
    '6 Feb 2027 or so',
  ])('%s is an error that quotes it', (typed) => expect(outcome(typed, date('en')).said).toContain(`"${typed}"`));

  test('any text gives a real day or a fault', () => {
    const typed = fc.tuple(
      madeOf('2027', '02', '6', '31', '0', '-', '/', ' ', 'feb', 'sat', 'T', ':', 'de ', 'th'),
      fc.constantFrom('', '-2-2027'),
    );
    const holds = (parts) => {
      const { value, said } = outcome(parts.join(''), date('ca'));
      return value === undefined ? said !== '' : new Date(value).toISOString().startsWith(value);
    };
    fc.assert(fc.property(typed, holds), SEEDED);
  });
});

describe('numbers and colours', () => {
  test.each([
    ['+2', 2],
    ['−1', -1],
    ['–1', -1],
    ['007', 7],
    ['2.5', 2.5],
  ])('%s is %d', (typed, value) => {
    expect(outcome(typed, decimal()).value).toBe(value);
  });

  test.each(['1,500', '1.500', '2,5', '3 pts', '1e3', '0x10', 'Infinity'])('%s is an error that quotes it', (typed) => {
    for (const schema of [decimal(), whole()]) expect(outcome(typed, schema).said).toContain(`"${typed}"`);
  });

  test.each(['red;background:url(x)', '#12', 'constructor'])('%s is no colour', (typed) => {
    expect(outcome(typed, colour).said).toContain('is not a colour');
  });
});

describe('short-form orders', () => {
  const orders = orderList({ move: text, secure: nothing });

  test('capitals, a semicolon and a full stop change nothing', () => {
    expect(outcome('Move b1; Secure.', orders).value).toMatchObject([
      { verb: 'move', argument: 'b1' },
      { verb: 'secure' },
    ]);
  });

  test('an order written as a sentence is told how to part its words', () => {
    expect(outcome('secure and move B1', orders).said).toContain('comma between orders');
  });

  test('words left over are an error', () => {
    expect(outcome('secure quickly', orders).said).toContain('"quickly" is left over');
  });

  test('any text gives orders or a fault, and no word is lost', () => {
    const words = (typed) => typed.match(/\w+/g) ?? [];
    const holds = (typed) => {
      const { value, said } = outcome(typed, orders);
      if (value) expect(value.flatMap((order) => words(order.typed))).toEqual(words(typed));
      else expect(said).not.toBe('');
    };
    fc.assert(
      fc.property(madeOf('move ', 'secure', 'pass', 'B1', ' ', ',', ';', '.', '→', 'constructor'), holds),
      SEEDED,
    );
  });
});

test('a hex’s name reads back as the same cell, and other text as none', () => {
  const holds = (typed) => {
    const cell = parseHex(typed);
    if (cell) expect(parseHex(hexId(cell))).toEqual(cell);
    else expect(typed).not.toMatch(/^[a-z][1-9]$/i);
  };
  fc.assert(fc.property(madeOf('A', 'z', '0', '3', '03', '-', ' ', 'é'), holds), SEEDED);
});
