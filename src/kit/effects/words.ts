import { translated } from '../../model/phrase.ts';

export const words = translated({
  en: {
    'phase.effects': 'As the round closed',
    'option.effects': 'Rules that run by themselves',
    'roll.effect': '{why}, for {who} ({formula})',
    'event.met-victory': '{who} met the terms of victory: {why}.',
  },
  ca: {
    'phase.effects': 'En tancar la ronda',
    'option.effects': 'Regles que s’apliquen soles',
    'roll.effect': '{why}, per a {who} ({formula})',
    'event.met-victory': 'Condició de victòria assolida per {who}: {why}.',
  },
  es: {
    'phase.effects': 'Al cerrar la ronda',
    'option.effects': 'Reglas que se aplican solas',
    'roll.effect': '{why}, para {who} ({formula})',
    'event.met-victory': 'Condición de victoria cumplida por {who}: {why}.',
  },
});
