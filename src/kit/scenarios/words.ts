import { translated } from '../../model/phrase.ts';
import { GRADE } from '../games/words.ts';

export const words = translated({
  en: {
    'scenario.result': `{who, select, none {A draw} other {A win for {who}}}${GRADE}`,
    'scenario.branch': '{result} {to, select, none {wins the campaign} other {leads to {to}}}.',
    'scenario.otherwise': 'After any other result, it is played again.',
    'event.next-scenario':
      '{again, select, true {{scenario} is to be played again} other {The way now leads to {scenario}}}.',
    'headline.next-scenario': '{sentence}',
    'rule.scenarios.title': 'Scenarios',
    'rule.scenarios':
      'The campaign opens with {first}. The result of each scenario picks the next, which is due in the following round.',
  },
  ca: {
    'scenario.result': `{who, select, none {Un empat} other {Una victòria de {who}}}${GRADE}`,
    'scenario.branch': '{result} {to, select, none {guanya la campanya} other {porta a {to}}}.',
    'scenario.otherwise': 'Amb qualsevol altre resultat, es torna a jugar.',
    'event.next-scenario':
      '{again, select, true {Cal tornar a jugar {scenario}} other {El camí porta ara a {scenario}}}.',
    'headline.next-scenario': '{sentence}',
    'rule.scenarios.title': 'Escenaris',
    'rule.scenarios':
      'La campanya comença amb {first}. El resultat de cada escenari tria el següent, que toca a la ronda que ve.',
  },
  es: {
    'scenario.result': `{who, select, none {Un empate} other {Una victoria de {who}}}${GRADE}`,
    'scenario.branch': '{result} {to, select, none {gana la campaña} other {lleva a {to}}}.',
    'scenario.otherwise': 'Con cualquier otro resultado, se vuelve a jugar.',
    'event.next-scenario':
      '{again, select, true {Hay que volver a jugar {scenario}} other {El camino lleva ahora a {scenario}}}.',
    'headline.next-scenario': '{sentence}',
    'rule.scenarios.title': 'Escenarios',
    'rule.scenarios':
      'La campaña empieza con {first}. El resultado de cada escenario elige el siguiente, que toca en la ronda que viene.',
  },
});
