import type { RuleSet } from '../../engine/rule-set.ts';
import { briefing } from './briefing.ts';
import { prepare } from './city.ts';
import { deploy, withdraw } from './deployment.ts';
import { draw } from './draw.ts';
import { gameKind } from './games.ts';
import { keys } from './keys.ts';
import { ordersKind } from './orders.ts';
import { panel } from './panels.ts';
import { begin, round } from './round.ts';
import { rulebook } from './rulebook.ts';
import { applyRuling, checkRuling, handOver, rulingForms } from './rulings.ts';
import { show } from './show.ts';
import { starter } from './starter.ts';
import { symbols } from './symbols.ts';
import type { HexCity } from './types.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

export const hexCity: RuleSet<HexCity> = {
  id: 'hex-city',
  rounds: 6,
  keys,
  waivable: ['allowance', 'adjacency'],
  postpones: true,
  kinds: [ordersKind, gameKind],
  prepare,
  join: deploy,
  leave: withdraw,
  begin,
  round,
  checkRuling,
  applyRuling,
  handOver,
  rulingForms,
  show,
  table: () => ({
    columns: ['points', 'hexes'],
    counts: { hexes: 'holdings' },
    ranking: [{ key: 'points' }, { key: 'hexes' }],
  }),
  draw,
  symbols,
  mapEdges: ['walls', 'gates', 'breaches'],
  briefing,
  panel,
  rulebook,
  words: { en, ca, es },
  starter,
};
