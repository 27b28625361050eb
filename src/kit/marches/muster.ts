import type { Game } from '../../engine/game.ts';
import { fail } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import type { Located } from '../../model/node.ts';
import type { Board } from '../board/types.ts';
import type { Unit } from '../units/unit.ts';
import type { MarchOptions } from './armies.ts';

/** While marches are on, a log may only bring a unit onto the map, at a place that its faction holds. */
export function checkMuster(game: Game<Board>, unit: Unit, place: string | null, { value, at }: Located<string>): void {
  if (!(game.options as Partial<MarchOptions>).marches) return;
  const refuse = (cause: string, hint: string) =>
    fail('illegal-change', at, `A log cannot put ${unit.name} at "${value}": ${cause}.`, hint);
  if (unit.at !== null)
    refuse('it is on the map already', 'Give it an order to march, or ask the organiser for a ruling.');
  if (place === null) return;
  if (game.ownerOf(place) !== unit.faction)
    refuse(`${unit.faction} does not hold that place`, 'Muster it at a place that its faction holds.');
  if (known(game.setting.sites, place).impassable) refuse('that place is impassable', 'Muster it at another.');
}
