import type { Feature } from '../feature.ts';
import type { Books } from '../logs/bookkeeping.ts';
import { askAfterGame } from './after-game.ts';
import { logForm } from './log.ts';
import { recruitRuling, unitRuling } from './rulings.ts';
import { words } from './words.ts';

/** The forms that keep rosters: the units' screens after a game, a faction's log, and the organiser's rulings. */
export const rosterForms: Feature<Books> = {
  askAfterGame,
  forms: [logForm],
  rulings: [unitRuling, recruitRuling],
  words,
};
