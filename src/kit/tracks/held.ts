import { findTrack } from '../../engine/read/rulings.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import type { Output } from '../../schema/read.ts';
import { name } from '../../schema/scalars.ts';
import { names, wordOr } from '../../schema/structures.ts';

export const heldKey = wordOr('none', names(name)).default('none');

export type HeldOption = object & { readonly held?: Output<typeof heldKey> };

/** The ids of the tracks that places lend and never pay. */
export const heldTracks = (
  { held = 'none' }: HeldOption,
  { tracks }: { readonly tracks: readonly Track[] },
): string[] => (held === 'none' ? [] : mapAll(held, (typed) => findTrack(tracks, typed).id));
