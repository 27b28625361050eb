import { findSide } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import { say, sideRef, type Fact } from '../../model/phrase.ts';
import { askPick, sideOptions } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { read } from '../../schema/read.ts';
import { name } from '../../schema/scalars.ts';
import { enemyOf } from './sides.ts';
import type { SectorGame } from './types.ts';

interface Initiative {
  readonly title: Fact;
  readonly sides: readonly string[];
  /** The side that has to attack, and the rule that says so. */
  readonly fixed: { readonly side: string; readonly reason: string } | undefined;
}

export const attackerKind: Kind<Initiative, string> = {
  name: 'attacker',
  judge(node, { fixed }, names) {
    const typed = read(node, name);
    const side = findSide(names, typed);
    if (!fixed || fixed.side === side) return side;
    const message = `"${typed.value}" cannot be the attacker: ${fixed.reason}.`;
    fail('illegal-answer', node.at, message, `Write "attacker: ${fixed.side}", or leave the choice out.`);
  },
  compose: ({ title, sides, fixed }) => askPick(title, sideOptions(fixed ? [fixed.side] : sides)),
};

function fixedAttacker({ setting: { siege }, options, state }: SectorGame): Initiative['fixed'] {
  if (!siege) return undefined;
  if (options.variant === 'system-war')
    return { side: siege.invaders, reason: 'in a system-war the invaders always attack' };
  if ([...state.worlds.values()].some(({ occupied }) => occupied)) return undefined;
  return { side: siege.invaders, reason: 'in an invasion the invaders attack while no planet is Occupied' };
}

/** Settles which side attacks this round. */
export function chooseAttacker(game: SectorGame): string {
  const { setting, state } = game;
  game.phase('initiative');
  const fixed = fixedAttacker(game);
  state.chooser = fixed || state.beatenAttacker === null ? null : enemyOf(setting, state.beatenAttacker);
  const chooser = state.chooser === null ? null : sideRef(state.chooser);
  const title = say('ask.attacker', { chooser });
  const { value: side, at: cause } = game.decide({
    key: ['attacker'],
    title,
    by: state.chooser ?? undefined,
    anyOf: state.chooser === null ? game.playing : undefined,
    kind: attackerKind,
    context: { title, sides: setting.sides, fixed },
    fallback: fixed?.side,
    foregone: fixed !== undefined,
  });
  state.attacker = side;
  game.emit('initiative', { side: sideRef(side), chooser, fixed: fixed !== undefined }, { cause });
  return side;
}
