import { compareIds } from '../model/id.ts';
import type { Slot } from '../model/question.ts';
import type { State } from '../model/state.ts';
import { roundNumbered, type History } from './history.ts';

function shownSlot(slot: Slot): object {
  if (slot.kind !== 'battle') return slot;
  const { kind, at, mission, marks, between } = slot;
  return { kind, at, mission, ...marks, between: between.toSorted(compareIds) };
}

/** What `chronicle state` prints: the end of a round, or as far as replay goes. */
export function stateOf(history: History, round?: number): State & { pending: object[]; offered: object[] } {
  const shown = roundNumbered(history, round ?? Infinity) ?? history.latest;
  const isLatest = shown === history.latest;
  const pending = [
    ...history.pending.map(({ slot }) => shownSlot(slot)),
    ...(history.secretPending ? [{ kind: 'secret' }] : []),
  ];
  const offered = [...history.overtaken, ...history.offered]
    .filter((asked) => asked.slot.kind !== 'unlisted' && asked.round <= shown.number)
    .map((asked) => ({ ...shownSlot(asked.slot), round: asked.round }));
  return { ...shown.state, pending: isLatest ? pending : [], offered };
}
