import type { Point } from '../model/scene.ts';

/** What the reader of the map editor has just done. */
export type Action =
  | { readonly do: 'stroke'; readonly brush: string; readonly value: string; readonly points: readonly Point[] }
  | { readonly do: 'field' | 'whole'; readonly key: string; readonly value: string }
  | { readonly do: 'select' | 'start'; readonly value: string }
  | { readonly do: 'remove' };

/** The page keeps the `map:` as text, and the server keeps nothing. */
export interface EditRequest {
  /** Without it, the campaign's own. */
  readonly text?: string | undefined;
  readonly selected?: string | undefined;
  readonly action?: Action | undefined;
}

export interface EditReply {
  readonly text: string;
  readonly selected: string | undefined;
  /** Markup, by the id of the element that it fills. */
  readonly panes: Readonly<Record<'drawing' | 'board' | 'brushes' | 'place' | 'verdict', string>>;
}
