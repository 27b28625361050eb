import type { Starter } from '../../../engine/rule-set.ts';
import { factionsOf, mapFor, SHARED_NOTES, termsFor, type TermsByLanguage } from './with-rosters.ts';

const TERMS: TermsByLanguage = {
  en: { faction: 'Force/Forces', round: 'Phase/Phases', place: 'World/Worlds' },
  ca: { faction: 'Força/Forces', round: 'la Fase/Fases', place: 'el Planeta/Planetes' },
  es: { faction: 'Fuerza/Fuerzas', round: 'la Fase/Fases', place: 'Mundo/Mundos' },
};

export const crusade: Starter = {
  suits: 'Armies whose units earn ranks, honours and scars',
  factions: ['Ninth Vigil', 'Ember Host', 'Pale Armada', 'Gravel Kings'],
  rounds: 6,
  make: (request) => ({
    setUp: {
      terms: termsFor(TERMS, request),
      tracks: {
        favours: { start: 4, min: 0, max: 8 },
        allowance: 1200,
        xp: { of: 'units', name: 'XP', min: 0, levels: { 0: 'Untried', 5: 'Proven', 14: 'Seasoned', 28: 'Storied' } },
        cost: { of: 'units' },
        kills: { of: 'units', min: 0 },
        spare: { name: 'Allowance left', formula: 'allowance - sum(cost)' },
      },
      options: {
        win: { points: 3, favours: 1 },
        draw: { points: 2, favours: 1 },
        loss: { points: 1, favours: 1 },
        ranking: ['points', 'places', 'wins'],
        effects: [
          { why: 'Took the field', after: 'game', for: 'units', add: { xp: '1 + won' } },
          { why: 'Tally of kills', after: 'game', for: 'units', add: { xp: 'floor(earned(kills) / 2)' } },
          { why: 'Outmatched', after: 'game', if: 'opponent(sum(xp)) - sum(xp) >= 20', add: { favours: 1 } },
          { why: 'Reinforcements', after: 'round', add: { allowance: 100 } },
        ],
      },
      titles: { Deadliest: { of: 'units', ranking: ['kills'] }, 'Most storied': { of: 'units', ranking: ['xp'] } },
      factions: factionsOf(request),
      map: mapFor(request, 'stars', (isPrize) => (isPrize ? { points: 1 } : {})),
    },
    firstRound: { open: true },
  }),
  notes: {
    ...SHARED_NOTES,
    tracks: 'What is counted, for each force or, with "of: units", for each unit. Honours and scars are marks.',
    'tracks.favours': 'Spent in a log, on relics, repairs and the like. Any above "max" are lost.',
    'tracks.allowance': 'What a whole roster may cost.',
    'tracks.xp': 'Each rank is named from the figure at which it starts.',
    'tracks.spare': 'It goes below 0 where a roster costs too much.',
    'options.win': 'What a game gives. A winner also takes the world that it was fought over.',
  },
};
