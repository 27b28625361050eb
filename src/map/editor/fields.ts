import * as z from 'zod';
import { valueAt, type DraftKeys } from '../../boards/map-draft.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { nodeOf, NOWHERE } from '../../model/node.ts';
import { acceptedBy, read, type Accepted, type Schema, type Shape } from '../../schema/read.ts';

/** A key of a place that the editor can set. */
export interface Field {
  readonly key: string;
  readonly kind: 'text' | 'number' | 'list' | 'choice';
  readonly choices: readonly string[];
}

export type BoardKind = 'hexes' | 'places';

function accepted(schema: Schema | undefined): Accepted | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return accepted(schema.unwrap() as Schema);
  return schema && acceptedBy(schema);
}

function alternatives(schema: Schema | undefined): { schema: Schema; takes: Accepted }[] {
  const takes = accepted(schema);
  if (!schema || !takes) return [];
  return 'anyOf' in takes ? takes.anyOf.flatMap(alternatives) : [{ schema, takes }];
}

function shapeOf(schema: Schema | undefined): { keys: Shape; open: boolean } | undefined {
  for (const { takes } of alternatives(schema)) {
    if ('keys' in takes) return takes;
    if ('values' in takes) return shapeOf(takes.values);
  }
  return undefined;
}

function fieldOf(key: string, whole: Schema): Field[] {
  for (const { schema, takes } of alternatives(whole)) {
    if ('items' in takes) return key === 'outline' ? [] : [{ key, kind: 'list', choices: [] }];
    if (!('json' in takes)) continue;
    const { enum: words, type } = takes.json;
    if (type) return [{ key, kind: type === 'number' || type === 'integer' ? 'number' : 'text', choices: [] }];
    if (!Array.isArray(words)) continue;
    // Other spellings of a word read as the word itself.
    const meanings = words.map((word) => String(read(nodeOf(String(word), NOWHERE), schema)));
    return [{ key, kind: 'choice', choices: [...new Set(meanings)] }];
  }
  return [];
}

const mapKeysOf = (rules: RuleSet): Shape => shapeOf(rules.keys.setUp?.['map'])?.keys ?? {};

export const hasMapToEdit = (rules: RuleSet): boolean => rules.keys.setUp?.['map'] !== undefined;

export const takesMapKey = (rules: RuleSet, key: string): boolean => Object.hasOwn(mapKeysOf(rules), key);

/** The boards that a rule set takes and the editor can draw. */
export const boardsOf = (rules: RuleSet): BoardKind[] =>
  (['hexes', 'places'] as const).filter((kind) => takesMapKey(rules, kind));

/** What a place may say, by the rule set's own schema. One that takes other keys takes the campaign's tracks. */
export function fieldsOf(
  rules: RuleSet,
  kind: BoardKind,
  factions: readonly string[],
  tracks: readonly string[],
): Field[] {
  const { keys = {}, open = false } = shapeOf(mapKeysOf(rules)[kind]) ?? {};
  const own = Object.entries(keys).flatMap(([key, schema]): Field[] =>
    key === 'owner' ? [{ key, kind: 'choice', choices: factions }] : fieldOf(key, schema),
  );
  const name: Field = { key: 'name', kind: 'text', choices: [] };
  return [
    name,
    ...own.filter(({ key }) => key !== 'name'),
    ...(open ? tracks : []).map((key): Field => ({ key, kind: 'number', choices: [] })),
  ];
}

const KEYS_OF: Readonly<Record<BoardKind, readonly string[]>> = {
  hexes: ['size', 'hexes', 'holes'],
  places: ['places', 'image'],
};

/** Nothing for a board that lays itself out, such as star systems. */
export const kindOf = (rules: RuleSet, map: DraftKeys): BoardKind | undefined =>
  boardsOf(rules).find((kind) => KEYS_OF[kind].some((key) => valueAt(map, key)));
