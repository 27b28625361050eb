import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { matching } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { idOf } from '../../schema/structures.ts';
import type { Assets } from './assets.ts';
import type { Asset } from './pieces.ts';
import type { World } from './types.ts';

type Noun = 'army' | 'fleet' | 'character';

/** What already has this id, such as "an army". */
export function whatIsCalled({ armies, fleets, characters, reservedNames }: World, id: string): string | undefined {
  if (armies.get(id)) return 'an army';
  if (fleets.get(id)) return 'a fleet';
  return characters.get(id) ? 'a character' : reservedNames.get(id);
}

/** A new army, fleet or character, whose name must be free. */
export function newAsset(world: World, noun: Noun, faction: string, { value: name, at }: Located<string>): Asset {
  const id = idOf(name, at);
  const bearer = whatIsCalled(world, id);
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
function assetNamed<T extends Asset>(assets: Assets<T>, typed: string): T | undefined {
  const exact = assets.get(toId(typed));
  const [only, other] = exact ? [exact] : matching(assets.all(), typed, ({ id }) => id);
  return other ? undefined : only;
}

export function findAsset<T extends Asset>(assets: Assets<T>, noun: Noun, typed: Located<string>): T {
  return assetNamed(assets, typed.value) ?? unknown(noun, typed, assets.all());
}

export function findOwn<T extends Asset>(assets: Assets<T>, noun: Noun, faction: string, typed: Located<string>): T {
  const asset = assetNamed(assets, typed.value);
  return asset?.faction === faction ? asset : unknown(`${noun} of ${faction}`, typed, assets.of(faction));
}
