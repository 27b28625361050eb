import type { Located, Mapping } from './node.ts';
import type { Fact } from './phrase.ts';

export interface Outcome {
  readonly result: 'won' | 'draw' | 'void' | 'postponed' | 'played';
  /** Faction ids; empty unless it was won. */
  readonly winners: readonly string[];
  /** The side, where the entry names one as the winner. */
  readonly side?: string | undefined;
  readonly forfeit: boolean;
}

/** An entry of `battles`, joined with the report that completes it. `own` holds the rule set's keys. */
export interface BattleEntry<Own = object> {
  /** For `locate(entry.node, 'winner')`. */
  readonly node: Mapping;
  readonly place: string | undefined;
  readonly between: readonly string[] | undefined;
  /** Faction ids, or one side's id, as the entry names them. */
  readonly named: readonly Located<string>[];
  readonly result: Outcome['result'] | undefined;
  readonly forfeit: boolean;
  readonly title: string | undefined;
  /** Its own, or else its report's. */
  readonly date: string | undefined;
  readonly mission: string | undefined;
  readonly score: ReadonlyMap<string, Located<number>>;
  /** The files that report it. */
  readonly reports: readonly string[];
  readonly own: Own;
}

/** A game as the history shows it, played or not. */
export interface Battle {
  /** Unique in the campaign and fit for an address, such as `3-c4-guard-orks`. */
  readonly id: string;
  readonly round: number;
  readonly place: string | undefined;
  readonly between: readonly string[];
  readonly mission: string | undefined;
  /** What its rule set calls it, such as "The retreat". */
  readonly name: Fact | undefined;
  readonly marks: Readonly<Record<string, string>> | undefined;
  readonly title: string | undefined;
  readonly date: string | undefined;
  readonly score: ReadonlyMap<string, number>;
  /** Absent while it is pending. */
  readonly outcome: Outcome | undefined;
  readonly reports: readonly string[];
}

/** Whether its players have met over a table. */
export const wasFought = ({ outcome }: Battle): boolean => ['won', 'draw', 'played'].includes(outcome?.result ?? '');
