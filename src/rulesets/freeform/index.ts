import type { RuleSet } from '../../engine/rule-set.ts';
import { briefing, panel } from './briefing.ts';
import { draw } from './draw.ts';
import { readSpoils } from './entry.ts';
import { gameKind, unlistedKind } from './forms.ts';
import { recallLoans } from './holdings.ts';
import { keys } from './keys.ts';
import { checkOptions } from './options.ts';
import { prepare } from './prepare.ts';
import { join, round } from './round.ts';
import { rulebook } from './rulebook.ts';
import { applyRuling, checkRuling, rulingForms } from './rulings.ts';
import { show, table } from './standings.ts';
import { starter } from './starter.ts';
import type { Freeform } from './types.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

/** Any game on any map: it records what a club plays, and never referees. */
export const freeform: RuleSet<Freeform> = {
  id: 'freeform',
  keys,
  postpones: true,
  takesUnlistedGames: true,
  kinds: [gameKind, unlistedKind],

  prepare,
  checkOptions,
  checkEntry: (entry, { tracks }, names) => void readSpoils(entry, tracks, names),
  join,
  leave: recallLoans,
  round,
  winners: ({ state }) => state.victors,

  checkRuling,
  applyRuling,
  rulingsForLeavers: ['set'],
  rulingForms,

  show,
  table,
  draw,
  pictures: ({ board }) => (board.kind === 'places' && board.image ? [board.image] : []),
  briefing,
  panel,
  rulebook,
  words: { en, ca, es },
  starter,
};
