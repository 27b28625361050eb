import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Located } from '../../model/node.ts';
import { name, parsed, text, whole, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, located, named, names, refined, shorthand, wordOr } from '../../schema/structures.ts';
import { tagged } from '../../schema/tags.ts';

// Low enough that points × models is always exact.
export const MOST_POINTS = 1_000_000_000;
export const MOST_MODELS = 100_000;
export const MOST_SPEED = 1000;
export const MOST_WOUNDS = 1000;

const points = whole({ min: 0, max: MOST_POINTS });

const section = named(
  shorthand('points', {
    points,
    models: whole({ min: 1, max: MOST_MODELS }).default(1),
    speed: whole({ min: 0, max: MOST_SPEED }).default(0),
    individual: yesNo.default(false),
    fortification: yesNo.default(false),
    items: names(name).default([]),
    commander: text.optional(),
  }),
).default([]);

export const armySchema = fields({ vanguard: section, main: section, rearguard: section });

/** Some of a unit's models, or all that are there. */
export const someModels = located(wordOr('all', whole({ min: 0 })));

export interface ArrivalRoll {
  readonly number: number;
  readonly die: number;
}

export const isHit = ({ number, die }: ArrivalRoll): boolean => die <= number;
export const rollText = ({ number, die }: ArrivalRoll): string => `${number}/${die}`;

const arrivalRoll = parsed<ArrivalRoll>(
  'an arrival roll',
  'Write the arrival number, a slash and the die, each from 1 to 6, such as 1/4.',
  (typed) => {
    const [, number, die] = /^([1-6])\s*\/\s*([1-6])$/.exec(typed) ?? [];
    return number ? { number: Number(number), die: Number(die) } : undefined;
  },
  { type: 'string', pattern: '^[1-6] */ *[1-6]' },
);

function checkRoll({ value: roll, at }: Located<ArrivalRoll>, before: ArrivalRoll | undefined): void {
  const refuse = (cause: string, hint: string) => fail('illegal-result', at, `"${rollText(roll)}" ${cause}.`, hint);
  if (!before) {
    if (roll.number > 1) refuse('cannot be a first roll: an arrival number starts at 1', `Begin with 1/${roll.die}.`);
  } else if (isHit(before)) {
    refuse(`follows ${rollText(before)}, on which the unit arrived`, 'End the list with the roll that brought it on.');
  } else if (Math.abs(roll.number - before.number) > 1) {
    refuse(
      `cannot follow ${rollText(before)}: an arrival number moves by 1 at most`,
      `Give it a number from ${Math.max(1, before.number - 1)} to ${before.number + 1}.`,
    );
  }
}

const arrivalRolls = refined(names(located(arrivalRoll)), (rolls) => {
  mapAll(rolls.entries(), ([index, roll]) => checkRoll(roll, rolls[index - 1]?.value));
  return rolls.map(({ value }) => value);
});

export const keys = {
  options: {
    size: tagged('fixed', whole({ min: 1, max: MOST_POINTS })),
    'decisive-margin': whole({ min: 0 }).default(5),
    'count-unused-rearguard': yesNo.default(true),
  },
  setUpStages: { armies: armySchema },
  battle: {
    losses: named(named(someModels)).default([]),
    wounds: named(filledIn(whole({ min: 0, max: MOST_WOUNDS }))).default([]),
    used: named(names(name)).default([]),
    arrived: named(names(name)).default([]),
    arrivals: tagged('private', named(named(arrivalRolls)).default([])),
    recovered: filledIn(points).default([]),
  },
};
