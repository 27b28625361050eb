import type { Cell } from '../../boards/hex.ts';

interface Profile {
  readonly armoury: number;
  readonly terrain: 'open' | 'rugged' | 'dense';
  readonly defence: number;
  /** Paid in Domination alone. */
  readonly honour: number;
  readonly razedTo: 'war' | 'ravaged';
}

export const PROFILES = {
  forge: { armoury: 500, terrain: 'dense', defence: 3, honour: 5, razedTo: 'war' },
  fortress: { armoury: 150, terrain: 'dense', defence: 3, honour: 3, razedTo: 'war' },
  knight: { armoury: 500, terrain: 'rugged', defence: 3, honour: 5, razedTo: 'war' },
  hive: { armoury: 500, terrain: 'dense', defence: 2, honour: 4, razedTo: 'war' },
  armoury: { armoury: 300, terrain: 'dense', defence: 2, honour: 3, razedTo: 'ravaged' },
  research: { armoury: 200, terrain: 'open', defence: 1, honour: 3, razedTo: 'ravaged' },
  war: { armoury: 100, terrain: 'rugged', defence: 1, honour: 2, razedTo: 'ravaged' },
  agri: { armoury: 250, terrain: 'open', defence: 0, honour: 3, razedTo: 'ravaged' },
  ravaged: { armoury: 50, terrain: 'open', defence: 0, honour: 1, razedTo: 'ravaged' },
} satisfies Record<string, Profile>;

export type WorldType = keyof typeof PROFILES;
export const WORLD_TYPES = Object.keys(PROFILES) as WorldType[];

export const HOME_TYPES: readonly WorldType[] = ['forge', 'fortress', 'knight', 'armoury'];

export const FEATURES = ['spaceport', 'city', 'ruins', 'wastes'] as const;
export type HexFeature = (typeof FEATURES)[number];

/** A planet's hexes, in board order. */
export type Surface = ReadonlyMap<string, Cell & { readonly feature: HexFeature }>;

/** What rounds can change of a planet, its owner aside. It is never changed in place, so forms can share it. */
export interface World {
  readonly type: WorldType;
  readonly armoury: number;
  readonly defence: number;
  readonly surface: Surface | undefined;
  readonly occupied: boolean;
  /** The hexes that its occupiers hold, in board order. */
  readonly invaded: readonly string[];
}

/** A world of another type has that type's values, and a ravaged one no surface. */
export function retyped(world: World, type: WorldType): World {
  const { armoury, defence } = PROFILES[type];
  return { ...world, type, armoury, defence, surface: type === 'ravaged' ? undefined : world.surface };
}

export const hexesWith = (surface: Surface | undefined, wanted: HexFeature): string[] =>
  [...(surface ?? [])].filter(([, { feature }]) => feature === wanted).map(([hex]) => hex);

/** What a feature is called on a world of this type. */
export const featureOn = (type: WorldType, feature: HexFeature): HexFeature | 'fortress' =>
  feature === 'city' && (type === 'fortress' || type === 'war') ? 'fortress' : feature;

/** What a planet pays of a track each round. */
export function yieldOf(world: Pick<World, 'type' | 'armoury' | 'occupied'>, track: 'armoury' | 'honour'): number {
  const full = track === 'armoury' ? world.armoury : PROFILES[world.type].honour;
  return world.occupied ? Math.floor(full / 2) : full;
}
