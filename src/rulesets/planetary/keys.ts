import { hexMapKeys } from '../../boards/hex-map.ts';
import { fail } from '../../model/diagnostic.ts';
import { inline } from '../../model/node.ts';
import { converter, read, type Schema } from '../../schema/read.ts';
import { decimal, name, whole, word, yesNo } from '../../schema/scalars.ts';
import { fields, filledIn, located, named, names, refined, wordOr } from '../../schema/structures.ts';
import { tagged } from '../../schema/tags.ts';
import { FULL_STRENGTH, INSTALLATIONS, MISSIONS, SHORT_NAMES, TERRAINS } from './nouns.ts';
import { optionKeys } from './options.ts';

const strength = whole({ min: 1, max: FULL_STRENGTH });
const installation = word(INSTALLATIONS, SHORT_NAMES);

export const tileKeys = {
  terrain: word(TERRAINS).default('open'),
  owner: name.optional(),
  installation: wordOr('none', installation).optional(),
};

/** Empty for `none`, which leaves an offensive to the dice. */
export const missionList = refined(names(word([...MISSIONS, 'none'])), (words, node) => {
  if (words.includes('none') && words.length > 1)
    fail('bad-value', node.at, `"${inline(node)}" has both missions and "none".`, 'Keep one or the other.');
  if (new Set(words).size < words.length)
    fail('given-twice', node.at, `"${inline(node)}" has one mission twice.`, 'Each is played once at most.');
  return words.filter((each) => each !== 'none');
});

const hundredths = decimal({ min: 0, max: 100 });

const percentage: Schema<number> = converter(
  (node) => read(node.kind === 'text' ? { ...node, text: node.text.replace(/(?<=\d) ?%$/, '') } : node, hundredths),
  { json: { type: ['number', 'string'] } },
);

/** What a faction starts with. They stand under the faction, or under `forces`, which can be sealed. */
const forceKeys = {
  reserve: whole({ min: 0, max: 9999 }).optional(),
  fleets: wordOr('none', named(strength)).optional(),
  characters: named(fields({ covert: yesNo.default(false) })).optional(),
};

export const keys = {
  setUp: { map: fields(hexMapKeys(tileKeys)), forces: named(fields(forceKeys)).default([]) },
  faction: forceKeys,
  options: optionKeys,
  battle: {
    by: tagged('mark', name.optional()),
    against: name.optional(),
    casualties: filledIn(located(percentage)).default([]),
    strength: filledIn(located(whole({ min: -99, max: 99 }))).default([]),
    characters: names(name).default([]),
    'characters-lost': names(name).default([]),
  },
  ruling: { secret: yesNo.default(false), army: name.optional() },
};
