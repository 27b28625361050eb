import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'rules.name': 'Freeform',
    'rules.credit': 'The freeform rules were written for campaign-chronicle. The games follow the club’s own rules.',
  },
  ca: {
    'rules.name': 'Format lliure',
    'rules.credit':
      'Les regles de format lliure es van escriure per a campaign-chronicle. Les partides segueixen les regles del club.',
  },
  es: {
    'rules.name': 'Formato libre',
    'rules.credit':
      'Las reglas de formato libre se escribieron para campaign-chronicle. Las partidas siguen las reglas del club.',
  },
});
