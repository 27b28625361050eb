import { findFaction, findPlace } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { mappingOf, type Located, type Location } from '../../model/node.ts';
import { read } from '../../schema/read.ts';
import { name, whole } from '../../schema/scalars.ts';
import { fields } from '../../schema/structures.ts';
import type { StoryComponent } from '../media.ts';

export const COMPONENT_NAMES = ['Map', 'Standings', 'Battle', 'Faction', 'Gallery', 'Dispatch'] as const;

/** A component's tag, with its attributes as typed. */
export interface TypedComponent {
  readonly name: StoryComponent['name'];
  readonly attributes: readonly (readonly [name: string, value: string])[];
  readonly at: Location;
}

export const isComponent = (tag: string): tag is StoryComponent['name'] => COMPONENT_NAMES.some((each) => each === tag);

const round = whole({ min: 0, max: LIMITS.rounds }).optional();

/** What a tag asks for, by id. */
export function readComponent({ name: tag, attributes, at }: TypedComponent, names: Names): StoryComponent {
  if (new Set(attributes.map(([key]) => toId(key))).size < attributes.length)
    fail('given-twice', at, `<${tag}> has an attribute twice.`, 'Remove one of the two.');
  const node = mappingOf(Object.fromEntries(attributes), at);
  const faction = (typed?: Located<string>) => typed && findFaction(names, typed);
  const place = (typed?: Located<string>) => typed && findPlace(names, typed);
  switch (tag) {
    case 'Map': {
      const keys = read(node, fields({ round, focus: name.optional(), faction: name.optional() }));
      return { name: tag, round: keys.round, place: place(keys.focus), faction: faction(keys.faction) };
    }
    case 'Battle': {
      const keys = read(node, fields({ round, at: name.optional(), faction: name.optional() }));
      return { name: tag, round: keys.round, place: place(keys.at), faction: faction(keys.faction) };
    }
    case 'Standings':
      return { name: tag, round: read(node, fields({ round })).round };
    case 'Faction':
      return { name: tag, faction: findFaction(names, read(node, fields({ id: name })).id) };
    case 'Dispatch':
      return { name: tag, faction: findFaction(names, read(node, fields({ from: name })).from) };
    case 'Gallery':
      read(node, fields({}));
      return { name: tag };
  }
}
