import type { Root } from 'hast';
import type { Located } from '../model/node.ts';
import type { Ref } from '../model/phrase.ts';
import type { Text } from '../model/source-file.ts';

/** A picture as the site publishes it: upright, resized and without metadata. Its addresses carry the base path. */
export interface Picture {
  readonly src: string;
  readonly srcset: string;
  /** The smallest size, for an emblem. */
  readonly small: string;
  readonly width: number;
  readonly height: number;
  /** Where the original lies on disk. */
  readonly file: string;
}

/** Where a link in a story leads. Paths are not encoded. */
export type LinkTarget =
  | { readonly to: 'web'; readonly href: string }
  | { readonly to: 'ref'; readonly ref: Ref; readonly fragment?: string }
  | { readonly to: 'unit'; readonly id: string }
  /** A file of the campaign, by its path in the folder. */
  | { readonly to: 'file'; readonly path: string; readonly fragment: string }
  /** An address under the campaign's own, or under the site's. */
  | { readonly to: 'campaign' | 'site'; readonly path: string; readonly fragment: string };

/** Which part of the campaign a component shows. */
export interface Scope {
  readonly round: number | undefined;
  readonly place?: string | undefined;
  readonly faction?: string | undefined;
}

export type StoryComponent =
  | (Scope & { readonly name: 'Map' | 'Standings' | 'Battle' })
  | { readonly name: 'Faction' | 'Dispatch'; readonly faction: string }
  | { readonly name: 'Gallery' };

declare module 'hast' {
  /** What an element of a story has been found to mean. A link or picture with none leads nowhere. */
  interface ElementData {
    link?: LinkTarget;
    picture?: Located<string>;
    /** A picture that stays on GitHub. */
    pasted?: string;
    component?: StoryComponent;
    isSpoiler?: boolean;
  }
}

/** What a campaign's pages need from its folder. */
export interface Media {
  /** A body, sanitised. */
  story(text: Text): Root;
  /** Nothing if the picture is missing or damaged, or if nothing public refers to it. */
  picture(named: Located<string>): Picture | undefined;
  /** The address of a picture or document that a public story links to. */
  file(path: string): string | undefined;
}

/** For a campaign that has no folder: each body is one paragraph, as typed. */
export const NO_MEDIA: Media = {
  story: ({ body }) => ({
    type: 'root',
    children: [{ type: 'element', tagName: 'p', properties: {}, children: [{ type: 'text', value: body }] }],
  }),
  picture: () => undefined,
  file: () => undefined,
};
