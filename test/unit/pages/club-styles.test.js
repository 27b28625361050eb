import { expect, test } from 'vitest';
import { forOlderPhones } from '../../../src/pages/club-styles.ts';

test('light-dark() is lowered, and all else stays as it was typed', () => {
  const rest = `/* light-dark(a, b) */ @media (prefers-color-scheme: dark) { a::after { content: "light-dark(1, 2)" } }`;
  expect(forOlderPhones(`:root { --cover: light-dark(rgb(1, 2, 3), #000); } ${rest}`)).toBe(
    `:root { --cover: var(--lightningcss-light, rgb(1, 2, 3)) var(--lightningcss-dark, #000); } ${rest}`,
  );
});

test('a club that keeps to one mode still does', () => {
  expect(forOlderPhones(':root { color-scheme: only dark }')).toBe(
    ':root { --lightningcss-dark: initial; --lightningcss-light: ; color-scheme: only dark }',
  );
  expect(forOlderPhones(':root { color-scheme: light dark; }')).toBe(':root { color-scheme: light dark; }');
});
