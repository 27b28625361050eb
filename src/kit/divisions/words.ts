import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.divisions': 'Final tables',
    'event.division-final':
      '{count, plural, =0 {{division} ended with nobody ranked} one {{who} finished top of {division}} other {{who} finished level at the top of {division}}}.',
    'headline.division-final': '{sentence}',
    'rule.divisions.title': 'Divisions',
    'rule.divisions':
      'Each division ranks its own factions, by their figures from all their games. Once its table is final it never changes, and any of its fixtures that are still owed lapse. Where a tie covers a position that a fixture names, the organiser chooses who takes it.',
    'rule.division':
      '{name}: {factions}.{legs, plural, =0 {} other { They all meet {legs, plural, one {once} =2 {twice} other {# times}}, on {days, plural, one {one match day} other {# match days}} a round from round {from}.}}{until, select, none {{legs, plural, =0 {} other { The table is final with the round of its last fixture.}}} other { The table is final after round {until}.}}{ranking, select, none {} other { Its own ranking: {ranking}.}}',
  },
  ca: {
    'phase.divisions': 'Classificacions finals',
    'event.division-final':
      '{count, plural, =0 {{division} va acabar sense ningú classificat} one {La primera posició de {division} va ser per a {who}} other {{who} van empatar al capdamunt de {division}}}.',
    'headline.division-final': '{sentence}',
    'rule.divisions.title': 'Divisions',
    'rule.divisions':
      'Cada divisió ordena les seves faccions per les xifres de totes les seves partides. Un cop definitiva, la classificació ja no canvia, i els enfrontaments que hi quedin pendents decauen. Si un empat afecta una posició que un enfrontament anomena, l’organització tria qui l’ocupa.',
    'rule.division':
      '{name}: {factions}.{legs, plural, =0 {} other { S’enfronten totes {legs, plural, one {una vegada} other {# vegades}}, amb {days, plural, one {una jornada} other {# jornades}} per ronda des de la ronda {from}.}}{until, select, none {{legs, plural, =0 {} other { La classificació és definitiva amb la ronda de l’últim enfrontament.}}} other { La classificació és definitiva després de la ronda {until}.}}{ranking, select, none {} other { Ordre propi: {ranking}.}}',
  },
  es: {
    'phase.divisions': 'Clasificaciones finales',
    'event.division-final':
      '{count, plural, =0 {{division} terminó sin nadie clasificado} one {El primer puesto de {division} fue para {who}} other {{who} empataron en lo alto de {division}}}.',
    'headline.division-final': '{sentence}',
    'rule.divisions.title': 'Divisiones',
    'rule.divisions':
      'Cada división ordena a sus facciones por las cifras de todas sus partidas. Una vez definitiva, la clasificación ya no cambia, y los encuentros que queden pendientes decaen. Si un empate afecta a un puesto que un encuentro nombra, la organización elige quién lo ocupa.',
    'rule.division':
      '{name}: {factions}.{legs, plural, =0 {} other { Se enfrentan todas {legs, plural, one {una vez} other {# veces}}, con {days, plural, one {una jornada} other {# jornadas}} por ronda desde la ronda {from}.}}{until, select, none {{legs, plural, =0 {} other { La clasificación es definitiva con la ronda del último encuentro.}}} other { La clasificación es definitiva después de la ronda {until}.}}{ranking, select, none {} other { Orden propio: {ranking}.}}',
  },
});
