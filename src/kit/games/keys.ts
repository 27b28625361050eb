import type { BattleEntry } from '../../model/battle.ts';
import type { Output } from '../../schema/read.ts';
import { decimal, name } from '../../schema/scalars.ts';
import { fields, named, otherKeys, refined, textOr, wordOr } from '../../schema/structures.ts';
import { amounts, type Amounts } from '../tracks/figures.ts';

const pointsAlone = refined(decimal(), (value, { at }): Amounts => [
  { id: 'points', key: { value: 'points', at }, value },
]);

/** What a game gives: points, or a figure for each of several tracks. */
const reward = textOr(pointsAlone, amounts).optional();
const rewards = { win: reward, draw: reward, loss: reward };

export const keys = {
  options: { ...rewards, grades: wordOr('none', named(fields(rewards))).default('none') },
  battle: { grade: name.optional(), tracks: otherKeys },
};

export type GameOptions = Output<typeof keys.options>;
export type GameEntry = BattleEntry<Output<typeof keys.battle>>;
export type GameKeys = typeof keys;
