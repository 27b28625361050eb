import type { Starter } from '../../../engine/rule-set.ts';
import { factionsOf, mapFor, SHARED_NOTES, termsFor, type TermsByLanguage } from './with-rosters.ts';

const TERMS: TermsByLanguage = {
  en: { faction: 'Gang/Gangs', unit: 'Fighter/Fighters', round: 'Cycle/Cycles', place: 'Territory/Territories' },
  ca: { faction: 'Banda/Bandes', place: 'Territori/Territoris' },
  es: { faction: 'Banda/Bandas', place: 'Territorio/Territorios' },
};

export const turfWar: Starter = {
  suits: 'Gangs that hire fighters and fight over a city',
  factions: ['Tallow Saints', 'Eel Wives', 'Clinker Boys', 'Rope Street Widows'],
  rounds: 6,
  make: (request) => ({
    setUp: {
      terms: termsFor(TERMS, request),
      tracks: {
        credits: { start: 900, min: 0 },
        reputation: { start: 1, levels: { 0: 'Unheard of', 5: 'Talked about', 10: 'Feared' } },
        xp: { of: 'units', name: 'XP', min: 0, levels: { 0: 'Green', 5: 'Blooded', 12: 'Hardened', 24: 'Notorious' } },
        cost: { of: 'units' },
        rating: { formula: 'sum(cost) + 5 * sum(xp)' },
      },
      options: {
        win: { points: 3, reputation: 2, credits: 60 },
        draw: { points: 1, reputation: 1, credits: 40 },
        loss: { credits: 25 },
        ranking: ['points', 'places', 'reputation'],
        effects: [
          { why: 'Came through', after: 'game', for: 'units', add: { xp: 1 } },
          { why: 'Underdog', after: 'game', if: 'opponent(rating) - rating >= 250', add: { credits: 40 } },
          { why: 'Scraping by', after: 'round', if: 'places == 0', add: { credits: 30 } },
        ],
      },
      titles: { 'Most wanted': { of: 'units', ranking: ['xp'] }, 'Deepest pockets': ['credits'] },
      factions: factionsOf(request),
      map: mapFor(request, 'city', (isPrize) => ({ credits: isPrize ? 'D6 * 10 + 15' : 20 })),
    },
    firstRound: { open: true },
  }),
  notes: {
    ...SHARED_NOTES,
    tracks: 'What is counted, for each gang or, with "of: units", for each fighter.',
    'tracks.credits': 'What a gang starts with, to hire its first fighters. With "min", no log can overspend.',
    'tracks.xp': 'Each level is named from the figure at which it starts.',
    'tracks.rating': 'Worked out afresh from the fighters in service.',
    'options.win': 'What a game gives. A winner also takes the territory, which pays its credits each cycle.',
  },
};
