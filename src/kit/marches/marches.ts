import type { RuleSection } from '../../engine/rule-set.ts';
import type { Options } from '../../engine/rule-types.ts';
import { fail } from '../../model/diagnostic.ts';
import { hasKey, locate, type Mapping } from '../../model/node.ts';
import type { Feature } from '../feature.ts';
import type { Capture } from '../games/capture.ts';
import type { Units } from '../units/units.ts';
import { optionKeys, type Marches, type MarchOptions } from './armies.ts';
import { fallBack } from './fall-back.ts';
import { march, type Marching } from './march.ts';
import { marchKind, stage } from './orders.ts';
import { briefing, draw, panel } from './show.ts';
import { words } from './words.ts';

type Empires = Marching & Capture & Units;

function checkCapture({ marches, capture }: Options<Empires>, given: Mapping): void {
  if (marches > 0 && capture !== 'always')
    fail(
      'illegal-setup',
      locate(given, hasKey(given, 'capture') ? 'capture' : 'marches'),
      `With "marches", the option "capture" must be always, not ${capture}.`,
      'Write "capture: always", or "marches: 0".',
    );
}

function rulebook({ sides }: Empires['setting'], { marches: range, garrisons }: MarchOptions): RuleSection[] {
  const facts = { range, garrisons, sides: sides.size > 0 };
  return range > 0 ? ['marches', 'meetings', 'falling-back'].map((id) => ({ id, facts })) : [];
}

/** Armies march by secret orders, ahead of the round's games, and meet where they find foes. */
export const marches: Feature<Empires> = {
  keys: { ...stage.feature.keys, options: optionKeys },
  kinds: [marchKind],
  prepare: () => ({ state: { origins: new Map() } }),
  checkOptions: (options, _setting, _names, given) => checkCapture(options, given),
  asksForOrders: ({ marches: range }) => range > 0,
  round: march,
  draw,
  briefing,
  panel,
  rulebook,
  words,
};

/** Goes after the round's games, and before its income. */
export const fallingBack: Feature<Marches> = { round: fallBack };
