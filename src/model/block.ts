import type { Fact, Term } from './phrase.ts';
import type { Scene } from './scene.ts';

/** A piece of a briefing, a panel or the rules page, as data. */
export type Block =
  | { readonly kind: 'heading'; readonly text: Fact }
  | { readonly kind: 'paragraph'; readonly text: Fact }
  | { readonly kind: 'list'; readonly items: readonly Fact[] }
  | { readonly kind: 'values'; readonly rows: readonly (readonly [label: Fact, value: Fact])[] }
  | { readonly kind: 'table'; readonly head: readonly Fact[]; readonly rows: readonly (readonly Fact[])[] }
  | { readonly kind: 'sum'; readonly title: Fact; readonly terms: readonly Term[]; readonly total: number }
  /** Bars side by side, running towards `goal` if there is one. A label that is a faction or side lends its colour. */
  | { readonly kind: 'race'; readonly title: Fact; readonly runners: readonly Term[]; readonly goal?: number }
  | { readonly kind: 'scene'; readonly title: Fact; readonly scene: Scene }
  /** One of the rule set's `tools`, run in the browser. `context` is plain data. */
  | { readonly kind: 'tool'; readonly title: Fact; readonly tool: string; readonly context: unknown };

export const heading = (text: Fact): Block => ({ kind: 'heading', text });
export const paragraph = (text: Fact): Block => ({ kind: 'paragraph', text });

/** Blocks under a heading, which is left out if there are none. */
export const headed = (text: Fact, blocks: readonly Block[]): Block[] =>
  blocks.length > 0 ? [heading(text), ...blocks] : [];

/** Labelled values, less those that are null or undefined. */
export function values(rows: readonly (readonly [label: Fact, value: Fact | undefined])[]): Block {
  return {
    kind: 'values',
    rows: rows.flatMap(([label, value]) => (value === undefined || value === null ? [] : [[label, value] as const])),
  };
}
