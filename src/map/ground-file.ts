// The ground of a board is the same on nearly all of a campaign's maps, so it is published once and pages refer to it.
import { hashOf } from '../model/hash.ts';
import { tag } from './svg.ts';

/**
 * Its markup may use the theme's colours, but no pattern, gradient or other reference: Safari does not follow those
 * within another file.
 */
export interface Ground {
  /** Markup, by id. */
  readonly art: ReadonlyMap<string, string>;
  /** Samples for the legend, by message. */
  readonly legend: ReadonlyMap<string, string>;
}

/** A ground, and where it is published, if it is. */
export interface GroundInUse extends Ground {
  readonly address?: string | undefined;
}

/** The id of the piece that is a province's outline. */
export const outlineIdOf = (region: string): string => `p${hashOf(region).toString(36)}`;

export function groundFileOf({ art }: Ground): string {
  const groups = Array.from(art, ([id, markup]) => tag('g', { id }, markup));
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg' }, groups.join(''));
}

/** One element that shows a piece of the ground, if it has that piece. */
export function groundPiece({ art, address }: GroundInUse, id: string): string | undefined {
  const markup = art.get(id);
  return markup && (address ? tag('use', { href: `${address}#${id}` }) : tag('g', {}, markup));
}
