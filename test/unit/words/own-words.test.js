import { expect, test } from 'vitest';
import { loadCampaign } from '../../../src/campaign/load.ts';
import { LANGUAGES } from '../../../src/model/phrase.ts';
import { filesInMemory } from '../../../src/source/files.ts';
import { catalogueFile, messagesFor } from '../../../src/words/catalogue.ts';
import { parseMessage } from '../../../src/words/message.ts';
import { withTerms } from '../../../src/words/terms.ts';
import { frontMatter, RULE_SETS } from '../../support/campaign.js';
import { pageAt, viewOf } from '../../support/view.js';

const files = (more, others) => ({
  'campaign.md': frontMatter(`rules: freeform\nfactions: { a: {}, b: {} }\n${more}`),
  ...others,
});
const faultsIn = async (texts) =>
  (await loadCampaign(filesInMemory(Object.entries(texts)))).diagnostics.map(
    ({ severity, line, message }) => `${severity} ${line}: ${message}`,
  );

test('terms rename things in headings, labels and forms', () => {
  const view = viewOf(
    files('terms: { faction: [Gang, Gangs], round: [Cycle, Cycles], place: [Territory, Territories] }'),
  );
  const { frame } = pageAt(view, 'rounds/1/');
  expect([frame.cover.title, frame.nav[1].label]).toEqual(['Cycle 1', 'Cycles']);
  expect(['standings.factions', 'figure.places', 'step.takes'].map((key) => view.voice.say(key))).toEqual([
    'Gang',
    'Territories',
    'A territory changes hands',
  ]);
});

test.each([
  ['en', { faction: ['Army', 'Armies'] }, 'A faction joins a {faction}', 'An army joins a {faction}'],
  [
    'en',
    { place: ['NPC Hideout', 'NPC Hideouts'] },
    'It takes place at one place',
    'It takes place at one NPC hideout',
  ],
  ['en', { unit: ['{x}', 'x'] }, 'Unit', "'{x}'"],
  [
    'es',
    { round: ['Ciclo', 'Ciclos'] },
    'Antes de la primera ronda y de las otras rondas',
    'Antes del primer ciclo y de los otros ciclos',
  ],
  [
    'es',
    { place: ['Zona', 'Zonas'] },
    'Ningún lugar conectado, en lugar del lugar',
    'Ninguna zona conectada, en lugar de la zona',
  ],
  ['es', { round: ['la Fase', 'Fases'] }, 'Esta ronda', 'Esta fase'],
  [
    'ca',
    { faction: ['Escamot', 'Escamots'] },
    'La facció, a la facció i d’una facció',
    'L’escamot, a l’escamot i d’un escamot',
  ],
])('in %s, %j agrees with its neighbours', (language, terms, usual, renamed) => {
  expect(withTerms({ message: usual }, language, terms).message).toBe(renamed);
});

test.each(LANGUAGES)('terms leave every %s message well formed, and no usual word in it', (language) => {
  const terms = Object.fromEntries(['faction', 'unit', 'round', 'place'].map((thing) => [thing, ['Zub', 'Zubs']]));
  const literals = (elements) =>
    elements.flatMap(({ type, value, options = {} }) =>
      type === 0 ? value : Object.values(options).flatMap((option) => literals(option.value)),
    );
  for (const { words } of RULE_SETS.values()) {
    const texts = Object.values(withTerms(messagesFor(language, words), language, terms)).flatMap((message) =>
      literals(parseMessage(message)),
    );
    expect(
      texts.filter((text) => /\b(factions?|facci(ón?|ones|ons)|rond(as?|es)|Rounds?|Places?)(?!\p{L})/u.test(text)),
    ).toEqual([]);
  }
});

test('a club changes any wording, and adds a language', () => {
  const words = frontMatter(`
    words:
      nav.rules: L'ordre du jour
      round.name: "Manche {round}"`);
  const view = viewOf(files('language: fr', { 'words.md': words }));
  const { frame } = pageAt(view, 'rounds/1/');
  expect([frame.language, frame.cover.title, view.voice.date('2027-02-06')]).toEqual([
    'fr',
    'Manche 1',
    '6 février 2027',
  ]);
  expect(frame.nav.map(({ label }) => label)).toEqual(expect.arrayContaining(['L’ordre du jour', 'Battles']));
});

test('the catalogue that a site offers is a sound file to start from', async () => {
  const { messages } = viewOf(files('language: ca'));
  const texts = files('', { 'words.md': catalogueFile(messages) });
  expect(await faultsIn(texts)).toEqual([]);
  expect(viewOf(texts).messages).toEqual(messages);
});

test.each([
  ['language: fr', /^error 4: The site has no words in "fr"/],
  ['terms: { faction: Gang }', /^error 4: A term is two words/],
  ['words: { round.name: "Cycle {round" }', /^error 4: .*not a well-formed message/],
  ['words: { round.name: "Cycle {number}" }', /^warning 4: .*have no \{number\}/],
  ['words: { nav.rule: Laws }', /^warning 4: The site has no message "nav.rule"/],
])('%s is a fault at its line', async (line, fault) => {
  expect(await faultsIn(files(line))).toEqual([expect.stringMatching(fault)]);
});
