import type { Division, Entrant, Fixture } from '../../model/league.ts';

export const sizeOfRoundRobin = ({ factions: { length }, legs }: Division): number =>
  (legs * length * (length - 1)) / 2;

/** The pairs of one match day. The first seat stays put and the others turn; whoever faces the empty one rests. */
function pairsOn(day: number, seats: readonly (Entrant | undefined)[]): Entrant[][] {
  const turning = seats.length - 1;
  const seated = (seat: number) => seats[seat === 0 ? 0 : 1 + ((seat - 1 - day + turning) % turning)];
  return Array.from({ length: seats.length / 2 }, (_, seat) => [seated(seat), seated(turning - seat)]).filter(
    (pair): pair is Entrant[] => !pair.includes(undefined),
  );
}

/** A division's fixtures, in the order of its match days. */
export function roundRobin({ id: division, factions, legs, daysPerRound, from }: Division): Fixture[] {
  const entrants = factions.map((id): Entrant => ({ kind: 'faction', id }));
  const seats = factions.length % 2 === 0 ? entrants : [...entrants, undefined];
  const daysInLeg = seats.length - 1;
  return Array.from({ length: legs * daysInLeg }, (_, day) => {
    const isReturn = Math.floor(day / daysInLeg) % 2 === 1;
    return pairsOn(day % daysInLeg, seats).map((pair, index) => ({
      id: `${division}:${day + 1}:${index + 1}`,
      round: from + Math.floor(day / daysPerRound),
      entrants: isReturn ? pair.reverse() : pair,
      division,
    }));
  }).flat();
}
