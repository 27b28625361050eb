import type { Mapping } from './node.ts';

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
  /** Set on a sealed file: whose it is, and whether there was a key to open it. */
  readonly sealed?: { readonly from: string; readonly opened: boolean };
}

export type Role =
  | { readonly kind: 'set-up' }
  | { readonly kind: 'round'; readonly round: number }
  | { readonly kind: 'faction' | 'place'; readonly name: string };

/** A file's narrative. */
export interface Text {
  readonly kind: 'introduction' | 'story' | 'dispatch' | 'report' | 'faction' | 'place';
  readonly file: string;
  /** The id of a dispatch's sender, or of the faction or place that a story is about. */
  readonly subject?: string;
  readonly title: string | undefined;
  /** Like every date, `2027-02-06`. */
  readonly date: string | undefined;
  readonly author: string | undefined;
  readonly body: string;
  readonly bodyLine: number;
}
