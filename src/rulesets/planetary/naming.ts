import { fail, suggest } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { matching } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { idOf } from '../../schema/structures.ts';
import type { Register } from './register.ts';
import type { Asset, World } from './types.ts';

type Noun = 'army' | 'fleet' | 'character';

/** What already goes by this id. */
export function bearerOf({ armies, fleets, characters, reservedNames }: World, id: string): string | undefined {
  if (armies.get(id)) return 'an army';
  if (fleets.get(id)) return 'a fleet';
  return characters.get(id) ? 'a character' : reservedNames.get(id);
}

/** A new army, fleet or character, whose name must be free. */
export function newAsset(world: World, noun: Noun, faction: string, { value: name, at }: Located<string>): Asset {
  const id = idOf(name, at);
  const bearer = bearerOf(world, id);
  if (bearer)
    fail('bad-name', at, `The new ${noun} cannot be called "${name}": that is ${bearer}.`, 'Give it another name.');
  return { id, name, faction };
}

function unknown(noun: string, typed: Located<string>, among: readonly Asset[]): never {
  const hint = suggest(
    typed.value,
    among.map(({ name }) => name),
  );
  fail('unknown-name', typed.at, `There is no ${noun} called "${typed.value}".`, hint);
}

/** By its id, or by its name in plain letters if that fits no other. */
function assetNamed<T extends Asset>(register: Register<T>, typed: string): T | undefined {
  const exact = register.get(toId(typed));
  const [only, other] = exact ? [exact] : matching(register.all(), typed, ({ id }) => id);
  return other ? undefined : only;
}

export function findAsset<T extends Asset>(register: Register<T>, noun: Noun, typed: Located<string>): T {
  return assetNamed(register, typed.value) ?? unknown(noun, typed, register.all());
}

export function findOwn<T extends Asset>(
  register: Register<T>,
  noun: Noun,
  faction: string,
  typed: Located<string>,
): T {
  const asset = assetNamed(register, typed.value);
  return asset?.faction === faction ? asset : unknown(`${noun} of ${faction}`, typed, register.of(faction));
}
