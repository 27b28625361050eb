import type { Viewer } from '../model/audience.ts';
import type { Deadline } from '../model/deadline.ts';
import type { About, Faction, Names, Place, Side, Track } from '../model/entities.ts';
import type { Event } from '../model/event.ts';
import type { Question } from '../model/question.ts';
import type { Text } from '../model/source-file.ts';
import type { State } from '../model/state.ts';
import type { Register, Workings } from '../model/unit.ts';
import type { Challenge } from './open-round.ts';
import type { RuleSet, Sight } from './rule-set.ts';

declare const madeByHistoryFor: unique symbol;

/** All that one viewer may know of a campaign. Only `historyFor` makes one, and nothing after the engine takes anything else. */
export interface History {
  readonly [madeByHistoryFor]: true;
  readonly viewer: Viewer;
  readonly about: About;
  readonly rules: RuleSet;
  readonly setting: unknown;
  readonly names: Names;
  /** In listed order, with those that have yet to join. */
  readonly factions: ReadonlyMap<string, Faction>;
  readonly sides: ReadonlyMap<string, Side>;
  readonly places: ReadonlyMap<string, Place>;
  readonly tracks: readonly Track[];
  readonly register: Register;
  /** For the latest figures. */
  readonly workings: Workings;
  /** From the set-up to the round that replay reached. They may start past round 1, so find one with `roundNumbered`. */
  readonly rounds: readonly RoundHistory[];
  readonly latest: RoundHistory;
  /** Rounds after the campaign's end, which hold only a story. */
  readonly epilogues: readonly Chapter[];
  /** The stories of factions, places and units. */
  readonly lore: readonly Text[];
  /** Later rounds that have files, and are held back. */
  readonly heldBack: readonly number[];
  /** Those that are written, by round, for rounds to come too. `duesOf` gives the rest. */
  readonly deadlines: ReadonlyMap<number, Deadline>;
  /** What blocks replay. Each has the form that this viewer may see. */
  readonly pending: readonly Asked[];
  /** Whether something else is pending, of which this viewer may not know. */
  readonly secretPending: boolean;
  /** What may be answered but does not block, in the latest round or an earlier one. */
  readonly offered: readonly Asked[];
  /** Choices that later orders have closed to letters, and that a file may still record. */
  readonly overtaken: readonly Pick<Asked, 'round' | 'slot'>[];
  /** The factions that have answered the stage now waiting. */
  readonly answered: readonly string[];
  /** The factions that have no more games to play in the latest round. */
  readonly done: readonly string[];
  /** The latest round's challenges that nobody has accepted. Each file is among its game's `reports`. */
  readonly challenges: readonly Challenge[];
  /** Their questions, which they may answer afresh until the stage closes. */
  readonly changeable: readonly Asked[];
  /** When each file of the last two rounds that this viewer may know of was `sent`. */
  readonly receipts: readonly string[];
  /** The files that keep the latest round `open`. */
  readonly openedBy: readonly string[];
  /** Whether the latest round has no game yet, of any outcome or none. */
  readonly hasNoGame: boolean;
  /** Whether a form's file is already there. Other names are not asked after, since a name may tell of a secret. */
  readonly hasFile: (path: string) => boolean;
  /** Whether the campaign is over, and some of its files are still sealed. */
  readonly awaitsUnsealing: boolean;
  /** Whether replay stopped at a sealed file that it had no key for. */
  readonly partial: boolean;
}

export type Asked = Omit<Question, 'audience' | 'secret' | 'parts'> & {
  /** Whether the form checks shape alone, because judging in full needs a secret. */
  readonly blind: boolean;
  /** Whether the question itself, or what it rests on, is kept from the public. */
  readonly isSecret: boolean;
};

export interface Chapter {
  readonly number: number;
  readonly title: string | undefined;
  readonly date: string | undefined;
  /** The heading over this round and its neighbours. */
  readonly phase: string | undefined;
  /** In file-name order. */
  readonly texts: readonly Text[];
}

export interface RoundHistory extends Chapter {
  readonly options: object;
  readonly state: State;
  readonly events: readonly Event[];
}

/** Where a round stands in `rounds`, or would. */
export const indexOfRound = ({ about }: Pick<History, 'about'>, number: number): number =>
  number === 0 ? 0 : number < about.firstRound ? -1 : number - about.firstRound + 1;

type Rounds = Pick<History, 'about' | 'rounds'>;

export const roundNumbered = (history: Rounds, number: number): RoundHistory | undefined =>
  history.rounds[indexOfRound(history, number)];

/** The set-up comes before the first round, whatever its number. */
export const roundBefore = (history: Rounds, number: number): RoundHistory | undefined =>
  history.rounds[indexOfRound(history, number) - 1];

/** What a rule set is given to draw, brief or make a panel from. */
export function sightOf({ viewer, setting }: History, { options, state, events, date }: RoundHistory): Sight {
  return { viewer, setting, options, state, events: events as Sight['events'], date };
}
