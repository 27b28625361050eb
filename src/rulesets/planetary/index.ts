import { defineRules } from '../../kit/define-rules.ts';
import type { Feature } from '../../kit/feature.ts';
import { consolidation, playConsolidation } from './consolidation/phase.ts';
import { checkEntry } from './entries.ts';
import { keys } from './keys.ts';
import { joinKind, missionsKind } from './offence/choices.ts';
import { gameKind } from './offence/games.ts';
import { offence } from './offence/orders.ts';
import { playOffence } from './offence/phase.ts';
import { battlefield } from './pages/battlefield.ts';
import { briefing } from './pages/briefing.ts';
import { draw } from './pages/draw.ts';
import { panel } from './pages/panels.ts';
import { optionsInWords, rulebook } from './pages/rulebook.ts';
import { symbols } from './pages/symbols.ts';
import { playPreparation, preparation } from './preparation/phase.ts';
import { raidKind } from './preparation/raids.ts';
import { armyRulings, rulingAudience } from './rulings.ts';
import { freshRound, join, leave, prepare } from './set-up.ts';
import { show } from './show.ts';
import { starter } from './starter.ts';
import type { Planetary } from './types.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

const own: Feature<Planetary> = {
  id: 'planetary',
  rounds: 6,
  keys,
  kinds: [raidKind, gameKind, joinKind, missionsKind],

  prepare,
  checkEntry,
  join,
  leave,
  begin({ state }) {
    state.thisRound = freshRound();
  },
  round(game) {
    playPreparation(game);
    playOffence(game);
    playConsolidation(game);
  },

  secrets: { lifted: ({ options }, finished) => finished || !options.fog, rulingAudience, setUpKeys: ['forces'] },
  show,
  table: () => ({
    columns: ['tiles', 'installations'],
    counts: { tiles: 'holdings' },
    ranking: [{ key: 'tiles' }, { key: 'installations' }],
  }),

  draw,
  symbols,
  briefing,
  panel,
  tools: { battlefield },
  rulebook,
  optionsInWords,
  words: { en, ca, es },
  starter,
};

export const planetary = defineRules({
  features: [own, armyRulings, preparation.feature, offence.feature, consolidation.feature],
});
