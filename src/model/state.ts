export type Status = 'waiting' | 'complete' | 'finished';

/** A faction's or side's tracks, and whatever else its rule set shows of it. */
export type Figures = Readonly<Record<string, unknown>>;

/** What one viewer knows as a round ends, or as far as it has got. A rule set adds to it. */
export interface State {
  readonly round: number;
  readonly status: Status;
  readonly winners: readonly string[];
  readonly factions: Readonly<Record<string, Figures>>;
  readonly sides?: Readonly<Record<string, Figures>>;
  readonly places: Readonly<Record<string, { readonly owner: string | null }>>;
}
