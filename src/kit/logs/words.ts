import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.logs': 'Between games',
    'why.log': 'In the log',
    'why.recruit': 'Recruiting {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{who} came by {marks}.',
    'event.faction-lost': '{who} parted with {marks}.',
    'why.set': '{why} (set to {figure, number})',
  },
  ca: {
    'phase.logs': 'Entre partides',
    'why.log': 'Al diari',
    'why.recruit': 'Reclutament de {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{marks}: ara és de {who}.',
    'event.faction-lost': '{marks}: ja no és de {who}.',
    'why.set': '{why} (queda en {figure, number})',
  },
  es: {
    'phase.logs': 'Entre partidas',
    'why.log': 'En el diario',
    'why.recruit': 'Reclutamiento de {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{marks}: ahora es de {who}.',
    'event.faction-lost': '{marks}: ya no es de {who}.',
    'why.set': '{why} (queda en {figure, number})',
  },
});
