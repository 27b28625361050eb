import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.effects': 'As the round closed',
    'option.effects': 'Rules that run by themselves',
    'roll.effect': '{why}, for {who} ({formula})',
    'event.met-victory': '{who} met the terms of victory: {why}.',
    'rule.effects.title': 'Rules that run by themselves',
    'rule.effects': 'These apply in the order given. After a game, each goes by the figures as they stood before it.',
    'rule.effect':
      '{why}: after each {after, select, game {game} other {round}}, each {for, select, units {unit{after, select, game { that fought} other { in service}}} other {faction{after, select, game { in it} other {}}}}{test, select, none {} other { for which “{test}” holds}} {does}.',
    'rule.effect.add': 'adds {formula} to its {track}',
    'rule.effect.set': 'has its {track} set to {formula}',
    'rule.effect.victory': 'wins the campaign, unless a better ranked one does',
  },
  ca: {
    'phase.effects': 'En tancar la ronda',
    'option.effects': 'Regles que s’apliquen soles',
    'roll.effect': '{why}, per a {who} ({formula})',
    'event.met-victory': 'Condició de victòria assolida per {who}: {why}.',
    'rule.effects.title': 'Regles que s’apliquen soles',
    'rule.effects':
      'S’apliquen en aquest ordre. Després d’una partida, totes fan servir les xifres d’abans de jugar-la.',
    'rule.effect':
      '{why}: després de cada {after, select, game {partida} other {ronda}}, cada {for, select, units {unitat{after, select, game { que ha lluitat} other { en servei}}} other {facció{after, select, game { que hi juga} other {}}}}{test, select, none {} other {, si es compleix «{test}»,}} {does}.',
    'rule.effect.add': 'suma {formula} a {track}',
    'rule.effect.set': 'deixa {track} en {formula}',
    'rule.effect.victory': 'guanya la campanya, llevat que ho faci algú més ben classificat',
  },
  es: {
    'phase.effects': 'Al cerrar la ronda',
    'option.effects': 'Reglas que se aplican solas',
    'roll.effect': '{why}, para {who} ({formula})',
    'event.met-victory': 'Condición de victoria cumplida por {who}: {why}.',
    'rule.effects.title': 'Reglas que se aplican solas',
    'rule.effects': 'Se aplican en este orden. Tras una partida, todas usan las cifras de antes de jugarla.',
    'rule.effect':
      '{why}: tras cada {after, select, game {partida} other {ronda}}, cada {for, select, units {unidad{after, select, game { que ha luchado} other { en servicio}}} other {facción{after, select, game { que la juega} other {}}}}{test, select, none {} other {, si se cumple «{test}»,}} {does}.',
    'rule.effect.add': 'suma {formula} a {track}',
    'rule.effect.set': 'deja {track} en {formula}',
    'rule.effect.victory': 'gana la campaña, salvo que lo haga alguien mejor clasificado',
  },
});
