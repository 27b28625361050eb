// The ground of a board is the same on nearly all of a campaign's maps, so it is published once and pages refer to it.
import { tag } from './svg.ts';

/**
 * Its markup may use the theme's colours, but no pattern, gradient or other reference: Safari does not follow those
 * within another file.
 */
export interface Ground {
  /** Markup, by id. */
  readonly art: ReadonlyMap<string, string>;
  /** Messages for the legend. Each is also the id of its sample. */
  readonly legend: readonly string[];
  /** The id of each province's outline, by region. */
  readonly outlines?: ReadonlyMap<string, string>;
}

/** A ground, and where it is published, if it is. */
export interface GroundInUse extends Ground {
  readonly address?: string | undefined;
}

export function groundFileOf({ art }: Ground): string {
  const groups = Array.from(art, ([id, markup]) => tag('g', { id }, markup));
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg' }, groups.join(''));
}

/** One element that shows a piece of the ground, if it has that piece. */
export function groundPiece({ art, address }: GroundInUse, id: string): string | undefined {
  const markup = art.get(id);
  return markup && (address ? tag('use', { href: `${address}#${id}` }) : tag('g', {}, markup));
}
