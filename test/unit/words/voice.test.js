import fc from 'fast-check';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { dayOf, factionRef, LANGUAGES, say } from '../../../src/model/phrase.ts';
import { messagesFor, TOPICS } from '../../../src/words/catalogue.ts';
import { voiceOf } from '../../../src/words/voice.ts';
import { RULE_SETS } from '../../support/campaign.js';

const NAMES = new Map([
  ['orks', '<Orks> {x}'],
  ['iron', 'Incursores'],
]);
const voice = (language, words) =>
  voiceOf(language, messagesFor(language, words), ({ id }) => ({ name: NAMES.get(id), href: `/${id}/` }));
const spoken = (message, facts) => voice('en', { en: { test: message } }).say('test', facts);

test('a name is a link, and neither it nor a message is taken for markup', () => {
  const phrase = say('test', { who: factionRef('orks'), why: '<i>' });
  expect(voice('en', { en: { test: '<b>{who}: {why}' } }).html(phrase).html).toBe(
    '&lt;b&gt;<a href="/orks/">&lt;Orks&gt; {x}</a>: &lt;i&gt;',
  );
});

test.each([
  [null, 'none'],
  [undefined, 'none'],
  [[], 'none'],
  [true, 'true'],
  [factionRef('orks'), 'other'],
  ['constructor', 'other'],
])('select sees %j as %s', (fact, seen) => {
  expect(spoken('{fact, select, none {none} true {true} other {other}}', { fact })).toBe(seen);
});

test('plural counts a number, or the items of a list', () => {
  const counted = (fact) => spoken('{fact, plural, =0 {nothing} one {one} other {# things}}', { fact });
  expect([0, 1, 2.5, [], ['a'], ['a', 'b']].map(counted)).toEqual([
    'nothing',
    'one',
    '2.5 things',
    'nothing',
    'one',
    '2 things',
  ]);
});

test('lists, numbers and dates follow the language', () => {
  const facts = [-1.5, dayOf('2027-02-06'), factionRef('iron')];
  expect(voice('en').text(facts)).toBe('−1.5, 6 February 2027 and Incursores');
  expect(voice('es').html(facts).html).toBe('−1,5, 6 de febrero de 2027 e <a href="/iron/">Incursores</a>');
});

test('a rule set’s words replace the site’s, and fall back on its English', () => {
  const words = { en: { 'nav.rules': 'Laws', own: 'Ours' }, ca: { 'nav.rules': 'Lleis' } };
  expect(['nav.rules', 'own', 'nav.battles'].map((key) => voice('ca', words).say(key))).toEqual([
    'Lleis',
    'Ours',
    'Batalles',
  ]);
});

test.each(LANGUAGES)('every message is there in %s, and is well formed', (language) => {
  for (const topic of [...TOPICS, ...Array.from(RULE_SETS.values(), ({ words }) => words)]) {
    expect(Object.keys(topic[language]).sort()).toEqual(Object.keys(topic.en).sort());
    for (const [key, message] of Object.entries(topic[language]))
      expect(() => new IntlMessageFormat(message, language, undefined, { ignoreTag: true }), key).not.toThrow();
  }
});

test('no two topics give the same message', () => {
  const keys = TOPICS.flatMap(({ en }) => Object.keys(en));
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
});

test.each([
  ['{fact, number}', 1500.5, '1,500.5'],
  ['{fact, number, percent}', 0.25, '25%'],
  ['{fact, plural, offset:1 =1 {alone} one {and one more} other {and # more}}', ['a', 'b', 'c'], 'and 2 more'],
  ['{fact, selectordinal, one {#st} two {#nd} other {#th}}', 22, '22nd'],
  ["'{fact}' isn''t filled", 1, "{fact} isn't filled"],
])('fills in %s', (message, fact, words) => expect(spoken(message, { fact })).toBe(words));

test.each(LANGUAGES)('a list in %s is joined as Intl would join it', (language) => {
  const [speaker, intl] = [voice(language), new Intl.ListFormat(language === 'en' ? 'en-GB' : language)];
  const names = fc.constantFrom(
    'Orks',
    'Íberos',
    'Incursores',
    'i',
    'Hi',
    'Hijos',
    'Hierro',
    'hiato',
    'Ypres',
    '8',
    '',
  );
  const property = fc.property(fc.array(names), (items) => {
    expect(speaker.text(items)).toBe(intl.format(items));
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
