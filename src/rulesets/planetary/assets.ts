import { compareIds, toId } from '../../model/id.ts';
import type { Army, Asset } from './pieces.ts';

export const inOrderOfId = <T extends { readonly id: string }>(things: Iterable<T>): T[] =>
  [...things].sort((a, b) => compareIds(a.id, b.id));

/** Lists are read far more often than changed, so each is kept in order of id, and replaced when it changes. */
class SortedGroups<T extends Asset> {
  readonly #members = new Map<string, readonly T[]>();

  add(group: string, asset: T): void {
    const members = this.of(group);
    if (members.includes(asset)) return;
    this.#members.set(group, inOrderOfId([...members, asset]));
  }

  delete(group: string, asset: T): void {
    this.#members.set(
      group,
      this.of(group).filter((member) => member !== asset),
    );
  }

  of(group: string): readonly T[] {
    return this.#members.get(group) ?? [];
  }
}

/** Every list comes in order of id, since the order in which things were made would tell of secret orders. */
export class Assets<T extends Asset> {
  readonly #assets = new Map<string, T>();
  readonly #idsByName = new Map<string, string>();
  readonly #byFaction = new SortedGroups<T>();
  #all: readonly T[] | undefined;

  /** By its id, or by its name where that differs, as a default fleet's does in Catalan and Spanish. */
  get(id: string): T | undefined {
    return this.#assets.get(id) ?? this.#assets.get(this.#idsByName.get(id) ?? '');
  }

  /** False once it is gone, even if its name has been used again. */
  holds(asset: T): boolean {
    return this.#assets.get(asset.id) === asset;
  }

  all(): readonly T[] {
    return (this.#all ??= inOrderOfId(this.#assets.values()));
  }

  of(faction: string): readonly T[] {
    return this.#byFaction.of(faction);
  }

  add(asset: T): T {
    this.#assets.set(asset.id, asset);
    this.#idsByName.set(toId(asset.name), asset.id);
    this.#all = undefined;
    this.#byFaction.add(asset.faction, asset);
    return asset;
  }

  delete(asset: T): void {
    this.#assets.delete(asset.id);
    this.#idsByName.delete(toId(asset.name));
    this.#all = undefined;
    this.#byFaction.delete(asset.faction, asset);
  }
}

export class Armies extends Assets<Army> {
  readonly #byTile = new SortedGroups<Army>();

  at(tile: string): readonly Army[] {
    return this.#byTile.of(tile);
  }

  override add(army: Army): Army {
    this.#byTile.add(army.at, army);
    return super.add(army);
  }

  override delete(army: Army): void {
    this.#byTile.delete(army.at, army);
    super.delete(army);
  }

  move(army: Army, to: string): void {
    this.#byTile.delete(army.at, army);
    army.at = to;
    this.#byTile.add(to, army);
  }
}
