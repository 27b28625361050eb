import { expect, test } from 'vitest';
import { factionRef, placeRef, say } from '../../../src/model/phrase.ts';
import { paragraphsOf } from '../../../src/pages/parts/prose.ts';
import { messagesFor } from '../../../src/words/catalogue.ts';
import { voiceOf } from '../../../src/words/voice.ts';
import { wordsOf } from '../../support/view.js';

const en = {
  moved: '{who} marched to {place}.',
  dug: '{who} dug in.',
  aside: '{who} burnt {place}, which had been a mill.',
  both: '{who} and {other} met.',
  ambushed: '{who} was ambushed.',
  silent: '',
  held: '{who} held {there, select, true {it} other {{place}}}.',
};
const voice = voiceOf('en', messagesFor('en', { en }), ({ id }) => ({ name: id, href: `/${id}/` }));
const facts = { place: placeRef('Weir'), other: factionRef('Eels') };
const told = (...steps) =>
  paragraphsOf(
    voice,
    steps
      .map((step) => step.split(' '))
      .map(([who, key]) => ({ phrase: say(key, { ...facts, who: factionRef(who) }), marks: false, opens: false })),
  );

test.each([
  [['Rooks moved', 'Rooks silent', 'Rooks dug'], 'Rooks marched to Weir and dug in.'],
  [['Rooks moved', 'Rooks silent', 'Rooks held'], 'Rooks marched to Weir and held it.'],
  [['Rooks aside', 'Otters held'], 'Rooks burnt Weir, which had been a mill. Otters held Weir.'],
  [['Rooks moved', 'Otters dug'], 'Rooks marched to Weir. Otters dug in.'],
  [['Rooks aside', 'Rooks dug'], 'Rooks burnt Weir, which had been a mill. They dug in.'],
  [['Rooks dug', 'Rooks both'], 'Rooks dug in. Rooks and Eels met.'],
  [['Rooks aside', 'Rooks ambushed'], 'Rooks burnt Weir, which had been a mill. Rooks was ambushed.'],
])('%j reads as prose', (steps, prose) => {
  expect(told(...steps).map(wordsOf)).toEqual([prose]);
});

test('a paragraph links each name once', () => {
  expect(told('Rooks moved', 'Otters moved')[0].html.match(/href="[^"]*"/g)).toEqual([
    'href="/Rooks/"',
    'href="/Weir/"',
    'href="/Otters/"',
  ]);
});

test('a long phase is broken into paragraphs, and loses no sentence', () => {
  const paragraphs = told(...Array.from({ length: 30 }, (_, index) => `Band${index} moved`)).map(wordsOf);
  expect(paragraphs.length).toBeGreaterThan(3);
  expect(paragraphs.join(' ').match(/marched/g)).toHaveLength(30);
});

test('no paragraph opens by saying "it" of the one before', () => {
  const steps = Array.from({ length: 60 }, (_, index) => `Band${index} ${index % 2 ? 'held' : 'moved'}`);
  const openings = told(...steps).map((paragraph) => wordsOf(paragraph).split('. ')[0]);
  expect(openings.length).toBeGreaterThan(1);
  expect(openings.filter((opening) => !opening.endsWith('Weir'))).toEqual([]);
});

test.each([
  ['Osona', 'L’equip d’Osona va avançar i va cavar.'],
  ['Horta', 'L’equip d’Horta va avançar i va cavar.'],
  ['Iona', 'L’equip de Iona va avançar i va cavar.'],
  ['Fills de Odin', 'L’equip de Fills de Odin va avançar i va cavar.'],
])('Catalan joins the deeds of %s, and elides only its own words', (name, prose) => {
  const actor = 'L’equip de {who}';
  const ca = { 'chronicle.actor': actor, moved: `${actor} va avançar.`, dug: `${actor} va cavar.` };
  const catalan = voiceOf('ca', messagesFor('ca', { en, ca }), () => ({ name, href: '/' }));
  const sentences = ['moved', 'dug'].map((key) => ({ phrase: say(key, { who: factionRef('a') }), marks: false }));
  expect(paragraphsOf(catalan, sentences).map(wordsOf)).toEqual([prose]);
});
