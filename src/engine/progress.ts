import { isPass, OTHERS, type KeyedInput } from './read/answers.ts';
import type { Input } from './read/input.ts';
import type { Round } from './read/rounds.ts';
import type { FullRecord } from './replay.ts';

/** One faction's entry in a stage. */
export interface GivenOrders {
  readonly stage: string;
  readonly faction: string;
  readonly input: KeyedInput;
}

export const ordersIn = ({ answers }: Round): GivenOrders[] =>
  [...answers.stages].flatMap(([stage, { entries }]) =>
    [...entries].filter(([faction]) => faction !== OTHERS).map(([faction, input]) => ({ stage, faction, input })),
  );

/** Whether orders still wait for their stage to close. A pass that nobody has asked for waits for nothing. */
export const isWaiting = ({ input: { settled, asked, node } }: GivenOrders): boolean =>
  !settled && (asked || !isPass(node));

const hasTakenEffect = ({ settled, audience }: Input): boolean => settled || audience === 'public';

/** The sealed files that have done their work: those of rounds that are over, and those whose answers have all counted. */
export function filesInEffect({ played, last, finished }: FullRecord): Set<string> {
  const narratives = played.flatMap(({ play }) =>
    play.round.narratives.filter(
      ({ guards }) => play !== last || finished || (guards.length > 0 && guards.every(hasTakenEffect)),
    ),
  );
  return new Set(narratives.map(({ text }) => text.file));
}
