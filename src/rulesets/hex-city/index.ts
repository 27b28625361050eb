import { defineRules } from '../../kit/define-rules.ts';
import { withUnits } from '../../kit/with-units.ts';
import type { Feature } from '../../kit/feature.ts';
import { briefing } from './briefing.ts';
import { prepare } from './city.ts';
import { deploy, withdraw } from './deployment.ts';
import { draw } from './draw.ts';
import { gameKind } from './games.ts';
import { keys } from './keys.ts';
import { panel } from './panels.ts';
import { begin, round } from './round.ts';
import { rulebook } from './rulebook.ts';
import { cityRulings, handOver } from './rulings.ts';
import { show } from './show.ts';
import { starter } from './starter.ts';
import { symbols } from './symbols.ts';
import type { HexCity } from './types.ts';
import { cityOrders } from './verbs.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

const own: Feature<HexCity> = {
  id: 'hex-city',
  rounds: 6,
  keys,
  waivable: ['allowance', 'adjacency'],
  postpones: true,
  kinds: [gameKind],
  prepare,
  join: deploy,
  leave: withdraw,
  begin,
  round,
  handOver,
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

export const hexCity = withUnits(defineRules({ features: [own, cityRulings, cityOrders.feature] }));
