import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'why.log': 'In the log{about, select, none {} other {: {about}}}',
    'why.recruit': 'Recruiting {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{who} came by {marks}.',
    'event.faction-lost': '{who} parted with {marks}.',
    'why.set': '{why} (set to {figure, number})',
    'rule.logs.title': 'Logs',
    'rule.logs':
      'Between games, each faction keeps its own log{units, select, true { of whom it recruits, how its units change, and} other { of}} what it buys and spends. Entries count with the games, in order of date. A log cannot change points, or take a figure below its least.',
  },
  ca: {
    'why.log': 'Al diari{about, select, none {} other {: {about}}}',
    'why.recruit': 'Reclutament de {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{marks}: ara és de {who}.',
    'event.faction-lost': '{marks}: ja no és de {who}.',
    'why.set': '{why} (queda en {figure, number})',
    'rule.logs.title': 'Diaris',
    'rule.logs':
      'Entre partides, cada facció anota al seu diari{units, select, true { qui recluta, com canvien les seves unitats i} other {}} què compra i què gasta. Les anotacions compten amb les partides, per ordre de data. Un diari no pot canviar els punts ni deixar una xifra per sota del mínim.',
  },
  es: {
    'why.log': 'En el diario{about, select, none {} other {: {about}}}',
    'why.recruit': 'Reclutamiento de {unit}',
    'event.logged': '{who}: {why}.',
    'event.faction-gained': '{marks}: ahora es de {who}.',
    'event.faction-lost': '{marks}: ya no es de {who}.',
    'why.set': '{why} (queda en {figure, number})',
    'rule.logs.title': 'Diarios',
    'rule.logs':
      'Entre partidas, cada facción anota en su diario{units, select, true { a quién recluta, cómo cambian sus unidades y} other {}} qué compra y qué gasta. Las anotaciones cuentan con las partidas, por orden de fecha. Un diario no puede cambiar los puntos ni dejar una cifra por debajo del mínimo.',
  },
});
