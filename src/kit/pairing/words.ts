import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'form.pair': 'Pair round {round} by the table',
    'pair.ask-who': 'Who plays this round?',
    'pair.present': 'Playing',
    'pair.apart': 'No two of these are in one division.',
    'pair.ask-games': 'Which of these games shall be listed?',
    'pair.games': 'Games',
    'pair.game': '{first} against {second}{met, plural, =0 {} other { (again)}}',
    'pair.resting':
      'Each meets the nearest in the table that it has met least.{who, select, none {} other { Resting: {who}.}}',
  },
  ca: {
    'form.pair': 'Aparella la ronda {round} segons la classificació',
    'pair.ask-who': 'Qui juga aquesta ronda?',
    'pair.present': 'Juguen',
    'pair.apart': 'No n’hi ha dues de la mateixa divisió.',
    'pair.ask-games': 'Quines d’aquestes partides es preveuen?',
    'pair.games': 'Partides',
    'pair.game': '{first} contra {second}{met, plural, =0 {} other { (un altre cop)}}',
    'pair.resting':
      'Cadascú juga amb qui té més a prop a la classificació i ha trobat menys vegades.{who, select, none {} other { Descansa: {who}.}}',
  },
  es: {
    'form.pair': 'Emparejar la ronda {round} según la clasificación',
    'pair.ask-who': '¿Quién juega esta ronda?',
    'pair.present': 'Juegan',
    'pair.apart': 'No hay dos de la misma división.',
    'pair.ask-games': '¿Cuáles de estas partidas se prevén?',
    'pair.games': 'Partidas',
    'pair.game': '{first} contra {second}{met, plural, =0 {} other { (otra vez)}}',
    'pair.resting':
      'Cada cual juega con quien tiene más cerca en la clasificación y ha encontrado menos veces.{who, select, none {} other { Descansa: {who}.}}',
  },
});
