import type { Sight } from '../../engine/rule-set.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { tellFigures } from '../tracks/figures.ts';
import { heldTracks, type HeldOption } from '../tracks/held.ts';
import type { Board, Site } from './types.ts';

/** All that the look of a board rests on, but for who holds what. */
export type BoardTerms = Pick<Sight<Board>, 'setting'> & { readonly options: HeldOption };

/** What a place pays and what it lends, a phrase for each. */
export function tellWorth({ setting, options }: BoardTerms, { worth }: Site): Fact[] {
  const held = heldTracks(options, setting);
  return (['pays', 'lends'] as const).flatMap((how) => {
    const tracks = setting.tracks.filter(({ id }) => held.includes(id) === (how === 'lends'));
    const figures = tellFigures(tracks, worth);
    return figures.length > 0 ? [say(`holding.${how}`, { figures })] : [];
  });
}
