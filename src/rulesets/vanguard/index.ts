import type { RuleSet } from '../../engine/rule-set.ts';
import { armyKind } from './army-form.ts';
import { round } from './battles.ts';
import { briefing, panel } from './briefing.ts';
import { winners } from './count.ts';
import { draw } from './draw.ts';
import { keys } from './keys.ts';
import { pursuitKind } from './pursuit-form.ts';
import { battleKind } from './report-form.ts';
import { checkEntry } from './report.ts';
import { rulebook } from './rulebook.ts';
import { muster, prepare } from './set-up.ts';
import { show } from './show.ts';
import { starter } from './starter.ts';
import { symbols } from './symbols.ts';
import { BATTLES, type Vanguard } from './types.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

/** Two armies and up to four linked battles, after a mini campaign by Klaus Herrmanns. */
export const vanguard: RuleSet<Vanguard> = {
  id: 'vanguard',
  rounds: BATTLES.length,
  keys,
  waivable: ['pursuit'],
  kinds: [armyKind, battleKind, pursuitKind],
  prepare,
  checkEntry,
  join: muster,
  round,
  winners,
  secrets: { lifted: (_, finished) => finished, keepsPastStates: true },
  show,
  draw,
  symbols,
  briefing,
  panel,
  rulebook,
  words: { en, ca, es },
  starter,
};
