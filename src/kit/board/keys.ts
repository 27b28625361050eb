import { hexMapKeys } from '../../boards/hex-map.ts';
import { systemsSchema } from '../../boards/systems.ts';
import { roundNumber } from '../../engine/read/factions.ts';
import { fail } from '../../model/diagnostic.ts';
import { LOOKS, type Point } from '../../model/scene.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { decimal, name, text, word, yesNo } from '../../schema/scalars.ts';
import { fields, list, located, named, names, otherKeys, shorthand } from '../../schema/structures.ts';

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
  from: roundNumber.optional(),
  impassable: yesNo.default(false),
  tracks: otherKeys,
};

const positionKeys = { x: percent.optional(), y: percent.optional(), outline: located(list(corner)).optional() };

export const map = fields({
  ...hexMapKeys(placeKeys),
  systems: systemsSchema(shorthand('type', placeKeys)).optional(),
  places: named(fields({ ...placeKeys, ...positionKeys })).optional(),
  image: name.optional(),
  look: word([...LOOKS, 'plain']).optional(),
});
