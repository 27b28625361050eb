import { entryOf, type Location, type Mapping } from './node.ts';

/** One Markdown file of a campaign, split and located. A campaign's files are always given in file-name order. */
export interface SourceFile {
  /** Relative to the campaign's folder, with forward slashes. */
  readonly path: string;
  readonly role: Role;
  /** No two of a mapping's keys have the same id. Absent if the front-matter has a fault, or is sealed and unopened. */
  readonly data: Mapping | undefined;
  readonly body: string;
  /** The line of the file on which the body starts. */
  readonly bodyLine: number;
  /** Where each key stands whose answer has lapsed, in whole or in part, and has been taken out of `data`. */
  readonly lapsed?: readonly Location[];
  /** Set on a sealed file: whose it is, whether there was a key to open it, and if so which link sealed it. */
  readonly sealed?: { readonly from: string; readonly opened: boolean; readonly keyVersion?: number };
}

export type Role = { readonly kind: 'set-up' } | { readonly kind: 'round'; readonly round: number } | LoreRole;

/** The role of a story about one thing, with the names in its path. */
export type LoreRole =
  | { readonly kind: 'faction' | 'place'; readonly name: string }
  | { readonly kind: 'unit'; readonly faction: string; readonly name: string };

/** The round that a file gives input for, where the set-up is round 0. */
export const roundOf = (role: Role): number | undefined =>
  role.kind === 'round' ? role.round : role.kind === 'set-up' ? 0 : undefined;

/** A round as a message names it. */
export const nameOfRound = (round: number): string => (round === 0 ? 'the set-up' : `round ${round}`);

/** A set-up file with a fault that keeps its keys from being read. */
export const isUnreadableSetUp = ({ role, data, sealed }: SourceFile): boolean =>
  role.kind === 'set-up' && !data && !sealed;

/** Whether a file, as it lies on disk, is a sealed one. */
export const isSealed = ({ data }: SourceFile): boolean => Boolean(entryOf(data, 'sealed') && entryOf(data, 'from'));

/** A file's narrative. */
export interface Text {
  readonly kind: 'introduction' | 'story' | 'dispatch' | 'report' | LoreRole['kind'];
  readonly file: string;
  /** The id of a dispatch's sender, or of the faction, place or unit that a story is about. */
  readonly subject?: string;
  readonly title: string | undefined;
  /** Like every date, `2027-02-06`. */
  readonly date: string | undefined;
  readonly author: string | undefined;
  readonly body: string;
  readonly bodyLine: number;
  /** For a unit's story, when each letter that added to it was sent. */
  readonly sendings?: readonly string[];
}

export const MAIN_FILE = /^campaign\.(md|mdx|markdown)$/i;

/** What people call `campaign.md` by mistake. */
export const MISNAMED_MAIN_FILE = /^camp[^/.]*(\.(md|txt|ya?ml))*$/i;

/** The organiser's keys, at the top of the project. */
export const KEY_FILE = '.chronicle-key';
