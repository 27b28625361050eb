import { hexMapKeys } from '../../boards/hex-map.ts';
import { systemsSchema } from '../../boards/systems.ts';
import { sidesSchema } from '../../engine/read/factions.ts';
import { fail } from '../../model/diagnostic.ts';
import { isEmpty } from '../../model/node.ts';
import type { Point } from '../../model/scene.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { decimal, name, text, word, yesNo } from '../../schema/scalars.ts';
import {
  fields,
  filledIn,
  list,
  located,
  named,
  names,
  otherKeys,
  shorthand,
  textOr,
  wordOr,
  type Named,
} from '../../schema/structures.ts';

/** Figures under the names of tracks or factions, which are looked up once those are known. */
export type Amounts = readonly Named<number>[];

const number = decimal();
const numberOrNothing = converter((node) => (isEmpty(node) ? 0 : read(node, number)), { anyOf: [number] });
export const amounts: Schema<Amounts> = named(numberOrNothing);

const pointsAlone: Schema<Amounts> = converter(
  (node) => [{ id: 'points', key: { value: 'points', at: node.at }, value: read(node, number) }],
  { anyOf: [number] },
);

/** What a game gives: points, or a figure for each of several tracks. */
const reward = textOr(pointsAlone, amounts).optional();
const rewards = { win: reward, draw: reward, loss: reward };

const percent = decimal({ min: 0, max: 100 });
const percents = names(percent);

const corner: Schema<Point> = converter(
  (node) => {
    const [x, y, more] = read(node, percents);
    if (x === undefined || y === undefined || more !== undefined)
      fail(
        'wrong-shape',
        node.at,
        'A corner of an outline is two numbers: across, then down.',
        'Put each corner in brackets of its own, as in [[40, 10], [60, 12], [55, 40]].',
      );
    return { x, y };
  },
  { items: percent },
);

export const placeKeys = {
  owner: name.optional(),
  links: names(name).default([]),
  type: text.optional(),
  benefit: text.optional(),
  tracks: otherKeys,
};

const positionKeys = { x: percent.optional(), y: percent.optional(), outline: located(list(corner)).optional() };

const map = fields({
  ...hexMapKeys(placeKeys),
  systems: systemsSchema(shorthand('type', placeKeys)).optional(),
  places: named(fields({ ...placeKeys, ...positionKeys })).optional(),
  image: name.optional(),
});

export const keys = {
  setUp: { tracks: amounts.default([]), sides: sidesSchema.default([]), map: map.optional() },
  faction: { side: name.optional(), guest: yesNo.default(false), tracks: otherKeys },
  options: {
    ...rewards,
    grades: wordOr('none', named(fields(rewards))).default('none'),
    capture: word(['always', 'adjacent', 'never']).default('always'),
    held: wordOr('none', names(name)).default('none'),
    ranking: names(name).optional(),
  },
  battle: {
    grade: name.optional(),
    capture: yesNo.default(true),
    takes: named(names(name)).optional(),
    tracks: otherKeys,
  },
  ruling: { side: name.optional(), set: filledIn(number).default([]), winner: names(name).optional() },
};
