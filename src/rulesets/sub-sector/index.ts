import { defineRules } from '../../kit/define-rules.ts';
import { withUnits } from '../../kit/with-units.ts';
import type { Feature } from '../../kit/feature.ts';
import { battleKind, fight, honoursOf } from './battles.ts';
import { briefing } from './briefing.ts';
import { conquer, free } from './conquest.ts';
import { draw } from './draw.ts';
import { equip, payIncome } from './income.ts';
import { attackerKind, chooseAttacker } from './initiative.ts';
import { keys } from './keys.ts';
import { deploy } from './orders.ts';
import { panel } from './panels.ts';
import { prepare } from './prepare.ts';
import { spending } from './purchases.ts';
import { rulebook } from './rulebook.ts';
import { show } from './show.ts';
import { spend } from './spending.ts';
import { starter } from './starter.ts';
import { symbols } from './symbols.ts';
import { deployments } from './targets.ts';
import type { SubSector } from './types.ts';
import { winners } from './victory.ts';
import { ca } from './words/ca.ts';
import { en } from './words/en.ts';
import { es } from './words/es.ts';

const own: Feature<SubSector> = {
  id: 'sub-sector',
  rounds: 6,
  keys,
  waivable: ['home-world'],
  kinds: [attackerKind, battleKind],

  prepare,
  checkEntry: (entry, _setting, names) => void honoursOf(entry, names),
  join: equip,
  leave(game, faction) {
    for (const planet of game.placesOf(faction)) free(game, planet, null, { rule: 'joining' });
  },
  begin({ state }) {
    state.attacker = null;
    state.chooser = null;
  },
  round(game) {
    const attackers = chooseAttacker(game);
    const fronts = deploy(game, attackers);
    conquer(game, fight(game, attackers, fronts));
    payIncome(game);
    spend(game);
  },
  winners,
  handOver: (game, planet, _to, note) => free(game, planet, null, note),

  show,
  table: () => ({
    columns: ['honour', 'planets', 'armoury'],
    counts: { planets: 'holdings' },
    ranking: [{ key: 'honour' }],
  }),
  draw,
  symbols,
  briefing,
  panel,
  rulebook,
  words: { en, ca, es },
  starter,
};

/** Two sides fight over star systems, after the sub-sector map campaigns of Adeptus Titanicus. */
export const subSector = withUnits(defineRules({ features: [own, deployments.feature, spending.feature] }));
