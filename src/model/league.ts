import { say, sideOrFactionRef, type Fact } from './phrase.ts';

/** A number of the state to rank by: most first, or fewest. */
export interface Criterion {
  readonly key: string;
  readonly fewest?: boolean;
}

export const HEAD_TO_HEAD = 'head-to-head';

/** Where one faction of a fixture comes from. `of` is the id of a division, or of a fixture's title. */
export type Entrant =
  | { readonly kind: 'faction'; readonly id: string }
  | { readonly kind: 'position'; readonly position: number; readonly of: string }
  | { readonly kind: 'winner' | 'loser'; readonly of: string };

/** A game that is owed. */
export interface Fixture {
  /** That of its title, if it has one. */
  readonly id: string;
  readonly round: number;
  /** With none, it is for every faction playing. */
  readonly entrants: readonly Entrant[];
  readonly at?: string | undefined;
  readonly title?: string | undefined;
  readonly mission?: string | undefined;
  readonly decides?: boolean | undefined;
  /** The id of the round robin or the scenario that made it. */
  readonly division?: string | undefined;
  readonly scenario?: string | undefined;
}

/** A fixture as it stands. */
export interface ShownFixture extends Fixture {
  /** In the order of its entrants, with null for one that is not known. */
  readonly factions: readonly (string | null)[];
  /** Sorted, once all are known. */
  readonly between: readonly string[] | null;
  /** It is owed until somebody wins it or goes through. */
  readonly needsWinner?: boolean | undefined;
}

/** The facts of the event `fixture-over`, which follows the game that completes one. A walkover tells it again. */
export interface FixtureOver {
  readonly fixture: ShownFixture;
  readonly hasLapsed: boolean;
  readonly winner: string | null;
  /** For a scenario: which of its `next` was taken, if any. */
  readonly branch?: number | undefined;
}

export interface Division {
  readonly id: string;
  readonly name: string;
  readonly factions: readonly string[];
  readonly ranking?: readonly Criterion[] | undefined;
  /** 0 where it has no round robin. */
  readonly legs: number;
  readonly daysPerRound: number;
  readonly from: number;
  readonly until: number | undefined;
}

/** The round for which a division's last games are set. An odd number of factions rest in turn. */
function lastRoundOf({ factions: { length }, legs, daysPerRound, from, until }: Division): number {
  return until ?? from - 1 + Math.ceil((legs * (length - 1 + (length % 2))) / daysPerRound);
}

/** What one more faction in a division does to the season, which ends with round `end` and then lasts `longer`. */
export function effectOfEnrolling(divisions: League['divisions'], division: Division) {
  const end = Math.max(...Array.from(divisions.values(), lastRoundOf));
  const grown = { ...division, factions: [...division.factions, ''] };
  // Among an odd number, the newcomer meets whoever would have rested.
  const isRedrawn = division.legs > 0 && division.factions.length % 2 === 0;
  return { end, longer: Math.max(0, lastRoundOf(grown) - end), isRedrawn };
}

export interface ShownDivision {
  readonly final: boolean;
  readonly ranks: Readonly<Record<string, number>>;
  /** Where its ranking has that. */
  readonly [HEAD_TO_HEAD]?: Readonly<Record<string, number>>;
}

export interface Title {
  readonly id: string;
  readonly name: string;
  readonly of: 'factions' | 'units';
  readonly ranking: readonly Criterion[];
}

export const VICTORY = 'victory';

/** Where one result of a scenario leads. */
export interface Branch {
  /** A faction or side, or null for a draw. */
  readonly winner: string | null;
  readonly grade: { readonly id: string; readonly name: string } | undefined;
  /** A scenario's id, or `VICTORY`. */
  readonly to: string;
}

export interface Scenario {
  readonly id: string;
  readonly name: string;
  /** With none, it is for every faction playing. */
  readonly between: readonly string[];
  readonly at: string | undefined;
  readonly briefing: string | undefined;
  readonly next: readonly Branch[];
}

/** What a set-up says of its competition, each part by id and in listed order. */
export interface League {
  readonly divisions: ReadonlyMap<string, Division>;
  readonly titles: ReadonlyMap<string, Title>;
  readonly scenarios: ReadonlyMap<string, Scenario>;
}

/** Each is present only in a campaign that uses it. */
export interface LeagueState {
  readonly divisions?: Readonly<Record<string, ShownDivision>>;
  readonly titles?: Readonly<Record<string, readonly string[]>>;
  readonly fixtures?: readonly ShownFixture[];
  readonly scenario?: string | null;
}

/** What an entry calls a fixture, to pick it. */
export const nameOfFixture = ({ title, scenario, mission }: Fixture): string | undefined =>
  title ?? (scenario && mission);

/** Which result a branch is for, in words. */
export const tellResult = ({ winner, grade }: Omit<Branch, 'to'>, sides: { has(id: string): boolean }): Fact =>
  say('scenario.result', { who: winner === null ? null : sideOrFactionRef(sides, winner), grade: grade?.name ?? null });

export const tellBranch = (branch: Branch, scenarios: League['scenarios'], sides: { has(id: string): boolean }): Fact =>
  say('scenario.branch', { result: tellResult(branch, sides), to: scenarios.get(branch.to)?.name ?? null });
