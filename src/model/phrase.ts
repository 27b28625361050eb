export const LANGUAGES = ['en', 'ca', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Messages in ICU format, by key. */
export type Catalogue = Readonly<Record<string, string>>;
export type Catalogues = { readonly en: Catalogue } & Partial<Readonly<Record<Language, Catalogue>>>;

/** Messages in every language. The compiler holds each translation to the keys of the English. */
export const translated = <Key extends string>(
  catalogues: { readonly en: Record<Key, string> } & Record<Exclude<Language, 'en'>, Record<NoInfer<Key>, string>>,
): Catalogues => catalogues;

/** A faction, side or place, which a page shows by its name, as a link. */
export interface Ref {
  readonly ref: 'faction' | 'side' | 'place';
  readonly id: string;
  /** What it was called at the time, where it has been renamed since. */
  readonly name?: string | undefined;
}

/** A unit, by the name that it had at the time. */
export interface UnitRef {
  readonly unit: string;
  readonly name: string;
}

/** A message that has no language yet. */
export interface Phrase {
  readonly say: string;
  readonly facts?: Facts;
}

/** A date, `2027-02-06`, which a page shows in its own language. */
export interface Day {
  readonly day: string;
}

/** A string is shown as it is, never as markup. A list reads "a, b and c". In a message, null is `none`. */
export type Fact = string | number | boolean | null | Ref | UnitRef | Day | Phrase | readonly Fact[];
export type Facts = Readonly<Record<string, Fact | undefined>>;

export const say = (key: string, facts?: Facts): Phrase => (facts ? { say: key, facts } : { say: key });

export const dayOf = (day: string): Day => ({ day });

export const factionRef = (id: string): Ref => ({ ref: 'faction', id });
export const sideRef = (id: string): Ref => ({ ref: 'side', id });
export const placeRef = (id: string): Ref => ({ ref: 'place', id });

/** A list, or null in place of an empty one. */
export const orNone = (items: readonly Fact[]): Fact => (items.length > 0 ? items : null);

/** For an id that may be a side's or a faction's. */
export const sideOrFactionRef = (sides: { has(id: string): boolean }, id: string): Ref =>
  sides.has(id) ? sideRef(id) : factionRef(id);

export const isRef = (value: unknown): value is Ref => typeof value === 'object' && value !== null && 'ref' in value;

export const isUnitRef = (value: unknown): value is UnitRef =>
  typeof value === 'object' && value !== null && 'unit' in value;

/** One line of a sum. */
export interface Term {
  readonly label: Fact;
  readonly amount: number;
}

export const capitalised = (words: string): string => words.replace(/^./u, (first) => first.toUpperCase());
