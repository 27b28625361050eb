import type { Game } from '../../engine/game.ts';
import { findPlace } from '../../engine/names.ts';
import type { FileContext } from '../../engine/rule-set.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Note } from '../../model/event.ts';
import { locate, type Located, type Mapping } from '../../model/node.ts';
import type { Output } from '../../schema/read.ts';
import { changePlace, readBecoming, type becomesKey, type Becoming } from '../board/becomes.ts';
import type { Loans } from '../income/loans.ts';
import type { Books } from './bookkeeping.ts';

/** What a log's entry makes of one of its faction's places. */
export interface Works {
  readonly place: string;
  readonly typed: Located<string>;
  readonly becoming: Becoming;
}

interface WorksKeys {
  readonly place?: Located<string> | undefined;
  readonly becomes?: Output<typeof becomesKey> | undefined;
}

export function readWorks(
  node: Mapping,
  { place, becomes }: WorksKeys,
  { setting, names }: FileContext<Books & Loans>,
): Works | undefined {
  const given = place ?? becomes;
  if (!given) return undefined;
  if (!setting.isClubDefined)
    fail('unknown-key', given.at, 'Under these rules a log cannot change a place.', 'Remove "place" and "becomes".');
  if (!place || !becomes)
    fail(
      'missing-key',
      given.at,
      '"place" and "becomes" go together, and this entry has only one.',
      'Write both, as in "place: Mill, becomes: { type: Mine }".',
    );
  const becoming = readBecoming(becomes, setting);
  if (becoming.worth.has('points') || becoming.formulas.has('points'))
    fail(
      'illegal-change',
      locate(node, 'becomes', 'points'),
      'A log cannot change the "points" of a place.',
      'Ask the organiser for a ruling.',
    );
  return { place: findPlace(names, place), typed: place, becoming };
}

export function carryOutWorks(game: Game<Loans>, faction: string, { place, typed, becoming }: Works, note: Note): void {
  if (game.ownerOf(place) !== faction)
    fail(
      'illegal-change',
      typed.at,
      `${faction} does not hold "${typed.value}" as this entry counts, so its log cannot change it.`,
      'If a game won it first, give that game a "date". Otherwise ask the organiser for a ruling.',
    );
  changePlace(game, place, becoming, note);
}
