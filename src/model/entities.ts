import type { Pace } from './deadline.ts';
import type { Located, Location } from './node.ts';
import { say, type Fact, type Language, type Ref } from './phrase.ts';

export const THEMES = ['grim', 'parchment', 'plain'] as const;
export type Theme = (typeof THEMES)[number];

/** What a club calls these things: one of them, and several. */
export type Terms = {
  readonly [Thing in 'faction' | 'unit' | 'round' | 'place']?: readonly [string, string] | undefined;
};

/** A club's own wording of one of the site's messages. */
export interface OwnMessage {
  readonly key: string;
  readonly message: string;
  readonly at: Location;
}

/** What the set-up says of the campaign as a whole. */
export interface About {
  readonly title: string | undefined;
  /** The built-in language that its messages start from. */
  readonly language: Language;
  /** The code of the language that its site is in, which the club's own words may have added. */
  readonly locale: string;
  readonly terms: Terms;
  readonly words: readonly OwnMessage[];
  readonly theme: Theme;
  /** 1, unless it began elsewhere. The set-up is round 0 either way. */
  readonly firstRound: number;
  /** The number of its last round, if it has one. */
  readonly length: number | undefined;
  /** `owner/name` on GitHub. */
  readonly repository: string | undefined;
  /** The public half of the organiser's key. */
  readonly seal: Located<string> | undefined;
  /** GitHub logins with the organiser's rights, besides the repository's owner. */
  readonly organisers: readonly string[];
  /** Whether the gate leaves the dice to the organiser. */
  readonly rollsByHand: boolean;
  /** How many hours the gate waits for a faction that need not answer. */
  readonly patience: number;
  readonly timeZone: string;
  /** From one round's deadline to the next's. */
  readonly pace: Pace | undefined;
}

export interface Faction {
  readonly id: string;
  readonly name: string;
  readonly at: Location;
  readonly players: readonly string[];
  readonly army: string | undefined;
  /** An address as typed. Whoever links it checks its scheme. */
  readonly roster: string | undefined;
  /** `#rrggbb`, if the set-up gives one. */
  readonly colour: string | undefined;
  /** A picture's path, relative to the file that names it. */
  readonly emblem: Located<string> | undefined;
  /** 1 for one that plays from the first round, whatever its number. */
  readonly joins: number;
  readonly leaves: number | undefined;
  readonly github: readonly string[];
  readonly keyVersion: number;
}

export interface Side {
  readonly id: string;
  readonly name: string;
  readonly at: Location;
  readonly colour: string | undefined;
  readonly factions: readonly string[];
  /** Further factions that fight for it, and add nothing to its figures. */
  readonly guests?: readonly string[];
}

export interface Place {
  /** `C3` for a hex, otherwise the id of its name. */
  readonly id: string;
  readonly name: string;
  readonly at: Location;
  /** What else it may be called, besides its id and name. */
  readonly aliases?: readonly string[];
  /** The faction that gets it on joining, if it is neutral then. */
  readonly owner?: string | undefined;
  /** The round at whose start it appears, unless it is there from the set-up. */
  readonly from?: number | undefined;
}

/** A score or resource. It changes only by postings. */
export interface Track {
  readonly id: string;
  /** For a track that a club names. Otherwise its name is the message `figure.<id>`. */
  readonly name?: string;
  /** A ruling takes it no lower than this. */
  readonly floor?: number;
  /** A change that would take a faction past one of these is cut to it. */
  readonly min?: number | undefined;
  readonly max?: number | undefined;
  /** It takes no postings: the rule set's `workOut` gives its figure. */
  readonly isWorkedOut?: boolean;
  /** A ruling may add only whole numbers to it. */
  readonly whole?: boolean;
  /** Known only to the faction itself. */
  readonly secret?: boolean;
}

export type NameKind = 'faction' | 'side' | 'place';

/** For each kind of thing, the id of every name that it goes by, and the id of the thing. */
export interface Names extends Readonly<Record<NameKind, ReadonlyMap<string, string>>> {
  /** How the set-up spells a name, where that is not its id. Hints show these. */
  readonly spellings: ReadonlyMap<string, string>;
  /** The names that have a comma or a semicolon in them, as they are spelt. */
  readonly withCommas?: readonly string[];
  /** Set where places change in play: by each name of one that has yet to appear, the round in which it does. */
  readonly comingPlaces?: ReadonlyMap<string, number>;
}

export function playsIn(faction: Faction, round: number): boolean {
  return faction.joins <= Math.max(round, 1) && round < (faction.leaves ?? Infinity);
}

/** The ids of the factions that play in a round, in listed order. */
export const playingIn = (factions: ReadonlyMap<string, Faction>, round: number): string[] =>
  [...factions.values()].filter((faction) => playsIn(faction, round)).map(({ id }) => id);

export const withinLimits = ({ min = -Infinity, max = Infinity }: Track, figure: number): number =>
  Math.min(max, Math.max(min, figure));

export const trackName = ({ id, name }: Track): Fact => name ?? say(`figure.${id}`);

/** A side's factions and its guests. */
export const fightersOf = ({ factions, guests = [] }: Side): string[] => [...factions, ...guests];

type NamedThings = Readonly<Record<`${Ref['ref']}s`, ReadonlyMap<string, { readonly name: string }>>>;

export const nameOf = (campaign: NamedThings, { ref, id }: Ref): string | undefined =>
  campaign[`${ref}s`].get(id)?.name;
