import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'event.changed-sides': '{who} {from, select, none {joined {to}} other {went over from {from} to {to}}}.',
    'headline.changed-sides': '{sentence}',
    'why.left-behind': 'Earned by {who} before changing sides',
    'why.earned-elsewhere': 'Earned by {who} for another side',
    'ruling.joins': 'Move a faction to another side',
    'ask.turncoat': 'Who changes sides?',
    'ask.joins': 'To which side?',
    'rule.sides.title': 'Changing sides',
    'rule.sides':
      'The organiser may move a faction to another side. What it has earned so far stays with the old side, and the new one counts what it gains from then on. Its places go with it, and so does any figure that they lend or that a formula works out.',
  },
  ca: {
    'event.changed-sides': '{who} {from, select, none {es va unir a {to}} other {va passar de {from} a {to}}}.',
    'headline.changed-sides': '{sentence}',
    'why.left-behind': 'Guanyat per {who} abans de canviar de bàndol',
    'why.earned-elsewhere': 'Guanyat per {who} per a un altre bàndol',
    'ruling.joins': 'Passa una facció a un altre bàndol',
    'ask.turncoat': 'Qui canvia de bàndol?',
    'ask.joins': 'A quin bàndol?',
    'rule.sides.title': 'Canviar de bàndol',
    'rule.sides':
      'L’organització pot passar una facció a un altre bàndol. El que ha guanyat fins aleshores es queda al bàndol antic, i el nou compta el que guanya a partir d’aquell moment. S’emporta els seus llocs, i també les xifres que aporten o que es calculen amb una fórmula.',
  },
  es: {
    'event.changed-sides': '{who} {from, select, none {se unió a {to}} other {se pasó de {from} a {to}}}.',
    'headline.changed-sides': '{sentence}',
    'why.left-behind': 'Ganado por {who} antes de cambiar de bando',
    'why.earned-elsewhere': 'Ganado por {who} para otro bando',
    'ruling.joins': 'Pasar una facción a otro bando',
    'ask.turncoat': '¿Quién cambia de bando?',
    'ask.joins': '¿A qué bando?',
    'rule.sides.title': 'Cambiar de bando',
    'rule.sides':
      'La organización puede pasar una facción a otro bando. Lo que ha ganado hasta entonces se queda en el bando antiguo, y el nuevo cuenta lo que gana a partir de ese momento. Se lleva sus lugares, y también las cifras que aportan o que se calculan con una fórmula.',
  },
});
