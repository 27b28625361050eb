import type { Starter } from '../../../engine/rule-set.ts';
import { factionsOf, SHARED_NOTES, termsFor, type TermsByLanguage } from './with-rosters.ts';

const TERMS: TermsByLanguage = {
  en: { faction: 'Warband/Warbands', unit: 'Warrior/Warriors', round: 'Week/Weeks' },
  ca: { faction: 'Colla/Colles', round: 'Setmana/Setmanes' },
  es: { faction: 'Banda/Bandas', round: 'Semana/Semanas' },
};

export const warband: Starter = {
  suits: 'Warbands that race for relics in a ruined city, with no map',
  factions: ['Ashen Company', 'Gutter Pilgrims', 'Crow Barons', 'Lantern Watch'],
  rounds: 8,
  make: (request) => ({
    setUp: {
      terms: termsFor(TERMS, request),
      tracks: {
        gold: { start: 450, min: 0 },
        relics: 0,
        xp: { of: 'units', name: 'XP', min: 0, levels: { 0: 'Raw', 4: 'Tested', 10: 'Grizzled', 20: 'Sung of' } },
        rating: { formula: '4 * count() + sum(xp)' },
      },
      options: {
        win: { points: 3, relics: 1, gold: 30 },
        draw: { points: 1, gold: 20 },
        loss: { gold: 10 },
        ranking: ['relics', 'points', 'rating'],
        effects: [
          { why: 'Lived to tell it', after: 'game', for: 'units', add: { xp: 1 } },
          {
            why: 'Against the odds',
            after: 'game',
            for: 'units',
            if: 'opponent(rating) - rating >= 30',
            add: { xp: 1 },
          },
          { why: 'Picking the ruins', after: 'round', add: { gold: '2D6 * 5' } },
          { why: 'Bed and board', after: 'round', add: { gold: '-2 * count()' } },
          { why: 'Twelve relics', after: 'round', if: 'relics >= 12', victory: true },
        ],
      },
      titles: { 'Talk of the taverns': { of: 'units', ranking: ['xp'] } },
      factions: factionsOf(request),
    },
    firstRound: { open: true },
  }),
  notes: {
    ...SHARED_NOTES,
    tracks: 'What is counted, for each warband or, with "of: units", for each warrior.',
    'tracks.gold': 'What a warband starts with, to hire its first warriors. With "min", no log can overspend.',
    'tracks.relics': 'Found in games. The first warband to hold twelve wins, by the last of the effects.',
    'tracks.xp': 'Each level is named from the figure at which it starts.',
    'options.win': 'What a game gives, besides whatever its report adds.',
  },
};
