import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'why.start': 'Starting figure',
    'figure.points': 'Points',
    'track.amount':
      '{track, select, none {{amount, plural, one {# point} other {# points}}} other {{amount, number} {track}}}',
    'ask.whose-figure': 'Whose figure?',
    'step.which-figure': 'Which figure?',
    'step.new-figure': 'What does it become?',
    'ruling.set': 'Set a figure',
    'rule.tracks.title': 'What is counted',
    'rule.tracks':
      'This campaign counts {tracks}. Each faction begins with the figures that the set-up gives it. Games, places and the organiser’s rulings change them from there.',
    'track.formula': '{formula} {track}',
  },
  ca: {
    'why.start': 'Xifra inicial',
    'figure.points': 'Punts',
    'track.amount':
      '{track, select, none {{amount, plural, one {# punt} other {# punts}}} other {{amount, number} {track}}}',
    'ask.whose-figure': 'De qui és la xifra?',
    'step.which-figure': 'Quina xifra?',
    'step.new-figure': 'Quin és el nou valor?',
    'ruling.set': 'Fixa una xifra',
    'rule.tracks.title': 'Què es compta',
    'rule.tracks':
      'Aquesta campanya compta {tracks}. Cada facció comença amb les xifres que li dona la preparació. A partir d’aquí les canvien les partides, els llocs i les decisions de l’organització.',
    'track.formula': '{formula} {track}',
  },
  es: {
    'why.start': 'Cifra inicial',
    'figure.points': 'Puntos',
    'track.amount':
      '{track, select, none {{amount, plural, one {# punto} other {# puntos}}} other {{amount, number} {track}}}',
    'ask.whose-figure': '¿De quién es la cifra?',
    'step.which-figure': '¿Qué cifra?',
    'step.new-figure': '¿Cuál es el nuevo valor?',
    'ruling.set': 'Fijar una cifra',
    'rule.tracks.title': 'Qué se cuenta',
    'rule.tracks':
      'Esta campaña cuenta {tracks}. Cada facción empieza con las cifras que le da la preparación. A partir de ahí las cambian las partidas, los lugares y las decisiones de la organización.',
    'track.formula': '{formula} {track}',
  },
});
