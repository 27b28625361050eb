import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toId } from '../../../src/model/id.ts';

test('ASCII folds the same, whether or not other letters stand beside it', () => {
  const property = fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
    expect(toId(`${text} é`)).toBe([toId(text), 'e'].filter(Boolean).join('-'));
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
