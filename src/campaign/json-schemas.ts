import { entrySchema } from '../engine/read/entries.ts';
import { headingKeys, roundFileSchema, setUpFileSchema } from '../engine/read/file-keys.ts';
import { rulingSchema } from '../engine/read/rulings.ts';
import { setUpKeys } from '../engine/read/set-up.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { allBuiltInRules } from '../rulesets/registry.ts';
import { acceptedBy, acceptedWithin, type Schema, type Shape } from '../schema/read.ts';
import { fields, list, named, otherKeys, wordOr } from '../schema/structures.ts';

type Json = Readonly<Record<string, unknown>>;

const orEmpty = (json: Json): Json => ({ anyOf: [json, { type: 'null' }] });
const mapValues = <T>(shape: Shape, change: (schema: Schema) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, change(schema)]));

function objectOf(keys: Shape, open: boolean): Json {
  const own = Object.fromEntries(Object.entries(keys).filter(([, schema]) => schema !== otherKeys));
  const required = open ? [] : Object.keys(own).filter((key) => own[key]?.safeParse(undefined).success === false);
  return {
    type: 'object',
    properties: mapValues(own, (schema) => orEmpty(jsonOf(schema))),
    ...(required.length > 0 && { required }),
    ...(!open && { patternProperties: { '^x-': {} }, additionalProperties: false }),
  };
}

function jsonOf(schema: Schema): Json {
  const accepted = acceptedWithin(schema);
  if (!accepted) return {};
  if ('json' in accepted) return accepted.json;
  if ('keys' in accepted) return objectOf(accepted.keys, accepted.open);
  if ('values' in accepted) return { type: 'object', additionalProperties: orEmpty(jsonOf(accepted.values)) };
  if ('anyOf' in accepted) return { anyOf: accepted.anyOf.map(jsonOf) };
  const items = jsonOf(accepted.items);
  return { anyOf: [{ type: 'array', items }, items] };
}

/** A file's own keys, without the one that stands for all the others. */
function keysOf(file: Schema): Shape {
  const accepted = acceptedBy(file);
  return accepted && 'keys' in accepted ? accepted.keys : {};
}

/** Any key may stand in any one file, so none is required of a file. */
function fileSchema(title: string, keys: Shape): Json {
  const json = { ...objectOf(keys, false), required: undefined };
  return { $schema: 'http://json-schema.org/draft-07/schema#', title, ...json };
}

function schemasOf(rules: RuleSet): [string, Json][] {
  const stages = (each: Shape = {}) => mapValues(each, (entry) => named(wordOr('pass', entry)));
  const options = fields(rules.keys.options ?? {});
  const battle = entrySchema(rules, 'en');
  const setUp = { ...keysOf(setUpFileSchema('en')), ...setUpKeys(rules), options, ...stages(rules.keys.setUpStages) };
  const round = {
    ...keysOf(roundFileSchema('en', rules)),
    ...{ options, battle, battles: list(battle), rulings: list(rulingSchema(rules)) },
    ...stages(rules.keys.stages),
  };
  return [
    [`${rules.id}.set-up.json`, fileSchema(`A set-up file of a ${rules.id} campaign`, setUp)],
    [`${rules.id}.round.json`, fileSchema(`A round's file of a ${rules.id} campaign`, round)],
  ];
}

/** A JSON Schema for each kind of front-matter, by file name, made from the schemas that read it. */
export async function jsonSchemas(): Promise<Map<string, Json>> {
  const all = await allBuiltInRules();
  const story = fileSchema('The story of a faction or a place', headingKeys('en'));
  return new Map([...all.flatMap(schemasOf), ['story.json', story]]);
}
