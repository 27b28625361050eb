import { fail, mapAll, noTwice } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { nodeOf, startOf, type Written } from '../../model/node.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { parsed, textOf, whole, yesNo } from '../../schema/scalars.ts';
import { fields, list, named, names, refined, wordOr } from '../../schema/structures.ts';
import { tagged } from '../../schema/tags.ts';
import { PIECES, type Piece } from './nouns.ts';

interface Fraction {
  readonly over: number;
  readonly under: number;
}

export const fractionText = ({ over, under }: Fraction): string => (under === 1 ? String(over) : `${over}/${under}`);

function fractionIn(typed: string): Fraction | undefined {
  const [, over, under = '1'] = /^(\d{1,4})(?: ?[/⁄] ?([1-9]\d{0,3}))?$/.exec(typed.normalize('NFKC')) ?? [];
  return over === undefined ? undefined : { over: Number(over), under: Number(under) };
}

const fraction = parsed('a whole number or a fraction', 'Write it such as 2 or 1/3.', fractionIn, {
  type: ['integer', 'string'],
});

/** A default, written as a club would write it. */
function byDefault<T extends object>(schema: Schema<T>, written: Written): Schema<T> {
  return schema.default(() => read(nodeOf(written, startOf('campaign.md')), schema));
}

const points = whole({ min: 0, max: 9999 });

/** From the most tiles to the fewest. */
const shares = refined(named(fraction), (written) => {
  const once = noTwice();
  const rows = mapAll(written, ({ key, value: share }) => {
    const tiles = read(nodeOf(key.value, key.at), points);
    once(tiles, `The share for "${key.value}" tiles`, key.at);
    return { tiles, share };
  });
  return rows.sort((a, b) => b.tiles - a.tiles);
});

function counted<T>(schema: Schema<T[]>, fits: (count: number) => boolean, wanted: string): Schema<T[]> {
  return refined(schema, (items, { at }) =>
    fits(items.length) ? items : fail('bad-value', at, `This list has ${items.length} entries.`, `Give ${wanted}.`),
  );
}

const lossRow = fields({
  times: fraction.default({ over: 1, under: 1 }),
  plus: whole({ min: -9999, max: 9999 }).default(0),
  attacker: points,
  defender: points,
});

const piece: Schema<Piece> = converter(
  (node) => {
    const typed = textOf(node, 'a piece of scenery');
    return PIECES.find((id) => id === toId(typed) || id === `${toId(typed)}s`) ?? typed;
  },
  { json: { type: 'string', examples: [...PIECES] } },
);

const price = (usual: number | 'none') => wordOr('none', points).default(usual);

const installationPrices = (part: number, spaceport: number, hiveCity: number | 'none') => ({
  manufactorum: price(part),
  'power-station': price(part),
  'shield-generator': price(part),
  'command-bastion': price(part),
  spaceport: price(spaceport),
  'hive-city': price(hiveCity),
});

export const optionKeys = {
  fog: yesNo.default(true),
  'character-bonus': whole({ min: 0, max: 6 }).default(1),
  'character-available': whole({ min: 1, max: 7 }).default(4),
  'reserve-share': byDefault(shares, { 1: 1, 3: '1/2', 6: '1/3', 10: '1/4' }),
  'share-limit': price(6),
  losses: byDefault(
    counted(list(lossRow), (count) => count > 0, 'at least one row'),
    [
      { times: 2, attacker: 1, defender: 3 },
      { plus: 1, attacker: 1, defender: 2 },
      { attacker: 2, defender: 2 },
      { times: '1/2', attacker: 2, defender: 1 },
      { attacker: 3, defender: 1 },
    ],
  ),
  costs: tagged(
    'merged',
    byDefault(fields({ recruit: price(3), expand: price(6), ...installationPrices(5, 12, 'none') }), {}),
  ),
  bribes: tagged('merged', byDefault(fields(installationPrices(10, 15, 20)), {})),
  'bribes-held': tagged('merged', byDefault(fields(installationPrices(20, 30, 40)), {})),
  'rough-terrain': byDefault(
    counted(names(piece), (count) => count === 6, 'six pieces, one for each face of the die'),
    ['rubble', 'rubble', 'hill', 'hill', 'forest', 'ruins'],
  ),
};
