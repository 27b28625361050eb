import { sideOrFactionRef, type Fact } from '../model/phrase.ts';
import type { Drawing, Region } from '../model/scene.ts';
import type { Voice } from '../words/voice.ts';
import type { Part } from './drawn-map.ts';
import { newMemory, type Memory } from './memory.ts';
import type { Livery, Palette } from './palette.ts';

/** A faction or side, as a map shows it. */
export interface Holder extends Livery {
  readonly id: string;
  readonly name: string;
}

/** All that the renderer needs besides a scene. */
export interface MapContext {
  /** A fact as plain text. */
  readonly words: (fact: Fact) => string;
  /** The faction, or else the side, of that id. */
  readonly holder: (id: string) => Holder | undefined;
  readonly symbols: Readonly<Record<string, Drawing>>;
  /** What has been drawn with this context. */
  readonly memory: Memory<readonly Part[]>;
  /** The address of a faction's emblem. */
  readonly emblem?: (faction: string) => string | undefined;
  /** Where a place links to. Without an address it is a button. */
  readonly address?: (place: string) => string | undefined;
}

export function holderOf({ owner, side }: Region, context: MapContext): Holder | undefined {
  const id = owner ?? side;
  return id ? context.holder(id) : undefined;
}

export function mapContextOf(
  voice: Voice,
  palette: Palette,
  symbols: MapContext['symbols'] = {},
  sides: { has(id: string): boolean } = new Set(),
): MapContext {
  const holders = new Map(
    Array.from(palette, ([id, livery]) => [id, { ...livery, id, name: voice.text(sideOrFactionRef(sides, id)) }]),
  );
  return { words: (fact) => voice.text(fact), holder: (id) => holders.get(id), symbols, memory: newMemory() };
}
