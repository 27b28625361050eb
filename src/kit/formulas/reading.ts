import type { Game, KeyedRequest } from '../../engine/game.ts';
import type { Types } from '../feature.ts';
import { countsOf, type Records } from '../games/records.ts';
import type { Declared } from '../tracks/declare.ts';
import { ROSTERS, type Rosters } from '../units/unit.ts';
import { evaluate, type Subject } from './evaluate.ts';
import { diceIn, type Formula } from './formula.ts';
import type { FormulaSource } from './subjects.ts';

/** Formulas read the records and the rosters, where the rule set keeps them. */
export type Readable = Types<{ setting: Partial<Declared>; state: Partial<Records['state'] & Rosters['state']> }>;

/** The campaign as it stands, for formulas. */
export function readingOf(game: Game<Readable>): FormulaSource {
  const isTrack = (name: string) => game.tracks.some(({ id }) => id === name);
  const membersOf = (who: string) => game.sides.get(who)?.factions;
  return {
    round: game.round,
    tracks: game.tracks,
    unitTracks: game.setting.unitTracks,
    figure: (who, name) => (isTrack(name) ? game.figure(who, name) : (countsOf(game, who)[name] ?? 0)),
    against: (faction, track) => game.state.conceded?.get(faction)?.get(track) ?? 0,
    marksOf: (faction) => game.state[ROSTERS]?.get(faction)?.marks ?? [],
    unitsOf: (faction) => game.state[ROSTERS]?.get(faction)?.units ?? [],
    membersOf,
  };
}

/** What a formula comes to, once its dice, if it has any, have been asked for. */
export function evaluateWithDice(
  game: Pick<Game, 'die'>,
  formula: Formula,
  subject: Subject,
  request: KeyedRequest,
): number {
  const [dice] = diceIn(formula);
  return evaluate(formula, subject, dice && game.die({ ...request, sides: dice.sides, count: dice.count }).value);
}
