import type { Located } from './node.ts';
import type { Fact } from './phrase.ts';

/** A map as data. Units are such that a hex has a radius of 30; the renderer finds the bounds by itself. */
export interface Scene {
  /** What lies behind: paper by default, the sea, or a field of stars. */
  readonly backdrop?: Backdrop;
  /** One of the rule set's `pictures`. The scene then runs from 0 to 100 each way, and is stretched to fit it. */
  readonly image?: Located<string>;
  /** Has a network drawn as provinces, in place of its regions' shapes and its links. */
  readonly landscape?: Landscape | undefined;
  readonly regions: readonly Region[];
  readonly lines?: readonly Line[];
  readonly arrows?: readonly Arrow[];
  readonly markers?: readonly Marker[];
  readonly captions?: readonly Caption[];
}

export type Backdrop = 'paper' | 'sea' | 'stars';

export const STAR_COLOURS = ['#ffd98a', '#ffb070', '#cfe2ff', '#fff4d6', '#ff9478'];

export const LOOKS = ['land', 'city', 'stars'] as const;
export type Look = (typeof LOOKS)[number];

/** Keep one object for all of a campaign's scenes: its provinces are worked out once. */
export interface Landscape {
  readonly look: Look;
  /** Every region that the campaign will ever have. One that a scene lacks is drawn as wild ground. */
  readonly nodes: readonly LandscapeNode[];
}

export interface LandscapeNode {
  readonly id: string;
  /** The ids of its neighbours. Each link is on both of its nodes. */
  readonly links: readonly string[];
  /** Where it stands in the network. Unless some are `pinned`, the whole is turned and pressed to fit a phone. */
  readonly at: Point;
  readonly pinned?: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type RegionShape =
  | { readonly kind: 'hex'; readonly centre: Point; readonly pointy: boolean }
  | { readonly kind: 'circle'; readonly centre: Point; readonly radius: number }
  | { readonly kind: 'box'; readonly centre: Point; readonly width: number; readonly height: number }
  | { readonly kind: 'polygon'; readonly centre: Point; readonly points: readonly Point[]; readonly province?: true };

export interface Region {
  /** Unique in the scene, and the same in every round. */
  readonly id: string;
  /** The place that it links to, if it is one. */
  readonly place?: string | undefined;
  readonly shape: RegionShape;
  /** The faction, or else the side, whose colour and pattern it takes. Touching hexes of one holder merge. */
  readonly owner?: string | null | undefined;
  readonly side?: string | null | undefined;
  /** The faction or side that presses on it without holding it: drawn as a hatched rim. */
  readonly occupier?: string | null | undefined;
  /** The places next to it, where neither hexes nor a `link` line show that. */
  readonly borders?: readonly string[] | undefined;
  /** A few characters, such as `C3`. */
  readonly code?: string | undefined;
  /** Its name: inside a hex, box or polygon, below a circle. */
  readonly label?: Fact | undefined;
  /** The colour of its ground, `#rrggbb`. A circle with one is drawn as a globe, and its holder as a ring. */
  readonly ground?: string | undefined;
  /** What sort of place it is, in the club's words. A common word, such as `forest`, gives it terrain and a symbol. */
  readonly type?: string | undefined;
  /** Names of the rule set's symbols: its terrain, and what stands on it. */
  readonly terrain?: string | undefined;
  readonly symbols?: readonly string[] | undefined;
  /** A figure in a small roundel, such as its worth. The legend calls it by the message `map.badge`. */
  readonly badge?: string | number | undefined;
  /** A small count, such as its defence, drawn as that many pips. The legend calls them `map.pips`. */
  readonly pips?: number | undefined;
  /** Drawn faint: it is out of play. */
  readonly faint?: boolean | undefined;
  /** What a tap, and the table beside the map, tell of it. */
  readonly details?: readonly Fact[] | undefined;
}

export interface Line {
  readonly style: 'wall' | 'breach' | 'gate' | 'link' | 'orbit' | 'border';
  /** An orbit is the circle round its first point through its second. */
  readonly points: readonly Point[];
}

export interface Arrow {
  /** Region ids, in the order passed. */
  readonly through: readonly string[];
  readonly style: 'move' | 'attack' | 'retreat' | 'covert' | 'way' | 'untaken';
  readonly faction?: string | undefined;
  readonly label?: Fact | undefined;
}

/** A piece. The renderer sets apart those that share a region. */
export interface Marker {
  readonly region: string;
  /** One of the rule set's symbols. Without one it is the faction's own token. */
  readonly symbol?: string | undefined;
  readonly faction?: string | undefined;
  readonly badge?: string | number | undefined;
  /** What it is, for screen readers and on tap. */
  readonly label: Fact;
}

export interface Caption {
  readonly at: Point;
  readonly text: Fact;
  readonly size?: 'small' | 'large';
}

/** Path data in a box of 24 by 24. The legend calls it by the message `symbol.<name>`. */
export interface Drawing {
  readonly fill?: string;
  readonly stroke?: string;
}
