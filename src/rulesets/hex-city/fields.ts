import { neighboursOf } from '../../boards/hex.ts';
import { findPlace, wholeNames } from '../../engine/names.ts';
import * as takes from '../../kit/orders/takes.ts';
import type { VerbField } from '../../kit/orders/verb.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { say } from '../../model/phrase.ts';
import { askOrStop, askPick, placeOptions, stopOption } from '../../model/prompt.ts';
import { name } from '../../schema/scalars.ts';
import { names as nameList } from '../../schema/structures.ts';
import { Plan } from './plan.ts';

const MOST_WORDS = 12;

/** The hexes of a path written with arrows, or with spaces wherever that can be read in just one way. */
function legsOf(names: Names, text: string): string[] {
  const isHex = (typed: string) => lookUp(names.place, typed) !== undefined;
  const legs = text.split(/\s*(?:[-–]?>|→)\s*/);
  if (legs.length > 1 || isHex(text)) return legs;
  const words = text.split(/\s+/);
  const readings = words
    .slice(1, MOST_WORDS)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const [reading, another] = readings.filter((pair) => pair.every(isHex));
  if (reading && !another) return reading;
  return words.filter(isHex).length >= Math.max(1, words.length - 1) ? words : [text];
}

function hexesOf(names: Names, path: readonly Located<string>[]): string[] {
  const typed = wholeNames(names, path, 'place').flatMap(({ value, at }) =>
    legsOf(names, value).map((leg) => ({ value: leg, at })),
  );
  return mapAll(typed, (leg) => findPlace(names, leg));
}

const nearby = ({ board, here }: Plan): string[] => [here, ...neighboursOf(board, here)];

export const hexNearby = (question: string) =>
  takes.place({ question, among: (plan: Plan) => placeOptions(nearby(plan)) });

/** The hexes to step through. A form asks for the first among `starts`, and then offers a second. */
export const path = (question: string, starts = nearby): VerbField<Plan, string[]> => ({
  schema: nameList(name),
  find: (typed: Located<string>[], plan) => hexesOf(plan.names, typed),
  trials: starts,
  *ask({ turn, isLegal }) {
    const first = yield* askPick(say(`ask.${question}`), placeOptions(starts(turn).filter(isLegal)));
    const onward = neighboursOf(turn.board, first).filter((hex) => isLegal(`${first} ${hex}`));
    if (onward.length === 0) return first;
    const second = yield* askOrStop(say('ask.second-step'), [stopOption(say('order.halt')), ...placeOptions(onward)]);
    return second === undefined ? first : `${first} ${second}`;
  },
});

/** The hex behind a wall. It is left out for the building where the team stands, which a form offers as its own hex. */
export const wallOrBuilding = (question: string): VerbField<Plan, string | undefined> => ({
  ...takes.optional(takes.place({ among: ({ board, here }: Plan) => placeOptions(neighboursOf(board, here)) })),
  *ask({ turn, isLegal }) {
    const written = (hex: string) => (hex === turn.here ? undefined : hex);
    const legal = nearby(turn).filter((hex) => isLegal(written(hex)));
    return written(yield* askPick(say(`ask.${question}`), placeOptions(legal)));
  },
});
