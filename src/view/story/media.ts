import type { Located } from '../../model/node.ts';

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

/** What a campaign's pages need from its folder, which only `project/` can read. */
export interface Media {
  /** Nothing if the picture is missing or damaged, or if nothing public refers to it. */
  picture(named: Located<string>): Picture | undefined;
}

export const NO_MEDIA: Media = { picture: () => undefined };
