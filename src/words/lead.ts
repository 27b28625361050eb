// What a round opens with, and what the front page tells a reader of their own faction.
import { translated } from '../model/phrase.ts';

export const leadWords = translated({
  en: {
    'lead.new-leader':
      '{who} {who, plural, one {took the lead{from, select, none {} other { from {from}}}, with {amount}} other {shared the lead, with {amount} each}}.',
    'headline.finished':
      'The campaign ended {winners, select, none {with no victor} other {in victory for {winners}}}.',
    'lead.same-leader': '{who} stayed in the lead, with {amount}{who, plural, one {} other { each}}.',
    'lead.more-places': '{more} more',
    'lead.upset':
      '{who}, {rank} in the table, upset {above, select, none {the leaders, {loser}} other {{loser}, who stood {above}}}{place, select, none {} other {, at {place}}}.',
    'lead.streak': '{who} made it {wins} wins in a row.',
    'lead.streak-ended':
      '{by, select, none {A run of {wins} wins came to an end for {who}} other {{by} ended a run of {wins} wins by {who}}}.',
    'amount.points': '{amount, plural, one {# point} other {# points}}',
    'amount.places': '{amount, plural, one {# place} other {# places}}',
    'amount.wins': '{amount, plural, one {# win} other {# wins}}',
    'amount.other': '{amount} {figure}',
    'mine.label': 'Your faction',
    'mine.nobody': 'Choose…',
    'mine.standing': '{rank} of {count}, with {amount}.',
    'mine.free': 'Nothing is owed just now.',
  },
  ca: {
    'lead.new-leader':
      'El liderat {who, plural, one {va passar {from, select, none {} other {de {from} }}a {who}} other {va quedar compartit entre {who}}}, amb {amount}.',
    'headline.finished':
      'La campanya va acabar {winners, select, none {sense vencedor} other {amb la victòria de {winners}}}.',
    'lead.same-leader': 'El liderat va continuar en mans de {who}, amb {amount}.',
    'lead.more-places': '{more} més',
    'lead.upset':
      'Sorpresa{place, select, none {} other { a {place}}}: victòria de {who} ({rank}) davant de {loser} ({above, select, none {líder} other {{above}}}).',
    'lead.streak': 'La ratxa de {who} va arribar a {wins} victòries seguides.',
    'lead.streak-ended':
      'La ratxa de {wins} victòries de {who} es va acabar{by, select, none {} other { davant de {by}}}.',
    'amount.points': '{amount, plural, one {# punt} other {# punts}}',
    'amount.places': '{amount, plural, one {# lloc} other {# llocs}}',
    'amount.wins': '{amount, plural, one {# victòria} other {# victòries}}',
    'amount.other': '{amount} de {figure}',
    'mine.label': 'La teva facció',
    'mine.nobody': 'Tria…',
    'mine.standing': '{rank} de {count}, amb {amount}.',
    'mine.free': 'Ara mateix no hi ha res pendent.',
  },
  es: {
    'lead.new-leader':
      'El liderato {who, plural, one {pasó {from, select, none {} other {de {from} }}a {who}} other {quedó compartido entre {who}}}, con {amount}.',
    'headline.finished':
      'La campaña terminó {winners, select, none {sin vencedor} other {con la victoria de {winners}}}.',
    'lead.same-leader': 'El liderato siguió en manos de {who}, con {amount}.',
    'lead.more-places': '{more} más',
    'lead.upset':
      'Sorpresa{place, select, none {} other { en {place}}}: victoria de {who} ({rank}) frente a {loser} ({above, select, none {líder} other {{above}}}).',
    'lead.streak': 'La racha de {who} llegó a {wins} victorias seguidas.',
    'lead.streak-ended': 'La racha de {wins} victorias de {who} terminó{by, select, none {} other { ante {by}}}.',
    'amount.points': '{amount, plural, one {# punto} other {# puntos}}',
    'amount.places': '{amount, plural, one {# lugar} other {# lugares}}',
    'amount.wins': '{amount, plural, one {# victoria} other {# victorias}}',
    'amount.other': '{amount} de {figure}',
    'mine.label': 'Tu facción',
    'mine.nobody': 'Elige…',
    'mine.standing': '{rank} de {count}, con {amount}.',
    'mine.free': 'Ahora mismo no hay nada pendiente.',
  },
});
