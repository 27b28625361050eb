import type { Sight } from '../../engine/rule-set.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Mapping } from '../../model/node.ts';
import { say, type Fact } from '../../model/phrase.ts';
import { checkFormula, type Vocabulary } from '../formulas/check.ts';
import type { Formula } from '../formulas/formula.ts';
import { numberOrFormula } from '../formulas/parse.ts';
import { readTrackKeys, tellFigures } from '../tracks/figures.ts';
import { heldTracks, type HeldOption } from '../tracks/held.ts';
import type { Board, ShownSite, Site } from './types.ts';

/** All that the look of a board rests on, but for who holds what. */
export type BoardTerms = Pick<Sight<Board>, 'setting'> & { readonly options: HeldOption };

/** What a place pays and what it lends, a phrase for each: the message `holding.<prefix>pays` or `…lends`. */
export function tellWorth({ setting, options }: BoardTerms, { pays }: ShownSite, prefix = ''): Fact[] {
  const held = heldTracks(options, setting);
  return (['pays', 'lends'] as const).flatMap((how) => {
    const tracks = setting.tracks.filter(({ id }) => held.includes(id) === (how === 'lends'));
    const figures = tellFigures(tracks, new Map(Object.entries(pays)));
    return figures.length > 0 ? [say(`holding.${prefix}${how}`, { figures })] : [];
  });
}

/** What a place pays, from those of its keys that are tracks. */
export function readWorth(rest: Mapping, vocabulary: Vocabulary): Pick<Site, 'worth' | 'formulas'> {
  const [worth, formulas] = [new Map<string, number>(), new Map<string, Formula>()];
  mapAll(readTrackKeys(vocabulary.tracks, rest, numberOrFormula), ([track, amount]) => {
    if (typeof amount === 'number') return void worth.set(track, amount);
    checkFormula(amount, vocabulary, { of: 'factions', mayRoll: true });
    formulas.set(track, amount);
  });
  return { worth, formulas };
}
