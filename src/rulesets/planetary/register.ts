import { compareIds } from '../../index.ts';
import type { Army, Unit } from './types.ts';

export const inOrderOfId = <T extends { readonly id: string }>(things: Iterable<T>): T[] =>
  [...things].sort((a, b) => compareIds(a.id, b.id));

class Index<T extends Unit> {
  readonly #members = new Map<string, Set<T>>();

  add(group: string, unit: T): void {
    this.#members.set(group, (this.#members.get(group) ?? new Set<T>()).add(unit));
  }

  delete(group: string, unit: T): void {
    this.#members.get(group)?.delete(unit);
  }

  of(group: string): T[] {
    return inOrderOfId(this.#members.get(group) ?? []);
  }
}

/** Every list comes in order of id, since the order in which things were made would tell of secret orders. */
export class Register<T extends Unit> {
  readonly #units = new Map<string, T>();
  readonly #byFaction = new Index<T>();

  get(id: string): T | undefined {
    return this.#units.get(id);
  }

  /** False once it is gone, even if its name has been used again. */
  holds(unit: T): boolean {
    return this.#units.get(unit.id) === unit;
  }

  all(): T[] {
    return inOrderOfId(this.#units.values());
  }

  of(faction: string): T[] {
    return this.#byFaction.of(faction);
  }

  add(unit: T): T {
    this.#units.set(unit.id, unit);
    this.#byFaction.add(unit.faction, unit);
    return unit;
  }

  delete(unit: T): void {
    this.#units.delete(unit.id);
    this.#byFaction.delete(unit.faction, unit);
  }
}

export class Armies extends Register<Army> {
  readonly #byTile = new Index<Army>();

  at(tile: string): Army[] {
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
