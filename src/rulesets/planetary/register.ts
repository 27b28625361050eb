import { compareIds } from '../../model/id.ts';
import type { Army, Unit } from './pieces.ts';

export const inOrderOfId = <T extends { readonly id: string }>(things: Iterable<T>): T[] =>
  [...things].sort((a, b) => compareIds(a.id, b.id));

/** Lists are read far more often than changed, so each is kept in order of id, and replaced when it changes. */
class Index<T extends Unit> {
  readonly #members = new Map<string, readonly T[]>();

  add(group: string, unit: T): void {
    const members = this.of(group);
    if (members.includes(unit)) return;
    this.#members.set(group, inOrderOfId([...members, unit]));
  }

  delete(group: string, unit: T): void {
    this.#members.set(
      group,
      this.of(group).filter((member) => member !== unit),
    );
  }

  of(group: string): readonly T[] {
    return this.#members.get(group) ?? [];
  }
}

/** Every list comes in order of id, since the order in which things were made would tell of secret orders. */
export class Register<T extends Unit> {
  readonly #units = new Map<string, T>();
  readonly #byFaction = new Index<T>();
  #all: readonly T[] | undefined;

  get(id: string): T | undefined {
    return this.#units.get(id);
  }

  /** False once it is gone, even if its name has been used again. */
  holds(unit: T): boolean {
    return this.#units.get(unit.id) === unit;
  }

  all(): readonly T[] {
    return (this.#all ??= inOrderOfId(this.#units.values()));
  }

  of(faction: string): readonly T[] {
    return this.#byFaction.of(faction);
  }

  add(unit: T): T {
    this.#units.set(unit.id, unit);
    this.#all = undefined;
    this.#byFaction.add(unit.faction, unit);
    return unit;
  }

  delete(unit: T): void {
    this.#units.delete(unit.id);
    this.#all = undefined;
    this.#byFaction.delete(unit.faction, unit);
  }
}

export class Armies extends Register<Army> {
  readonly #byTile = new Index<Army>();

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
