import type { Diagnostic } from '../model/diagnostic.ts';

export const isPicture = (path: string): boolean => /\.(jpe?g|jfif|png|gif|webp|avif|svg|tiff?|hei[cf])$/i.test(path);

/** The size of a picture once it is upright. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture that can be shown. `hash` is of its content, and `file` is where it lies. */
export interface PictureFile extends Size {
  readonly renditions: readonly Size[];
  readonly hash: string;
  readonly file: string;
}

export interface CheckedPictures {
  /** By path. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Why a file cannot be shown. */
export type Flaw = 'damaged' | 'heic' | 'bytes' | 'pixels';

const WIDTHS = [320, 800, 1600];
const TALLEST = 4800;

/** The sizes that a picture is published in, smallest first. Only a drawing is ever enlarged. */
export function renditionsOf({ width, height }: Size, isDrawing: boolean): Size[] {
  const widest = Math.min(isDrawing ? Math.max(width * 2, 320) : width, (TALLEST * width) / height);
  const widths = new Set(WIDTHS.map((each) => Math.max(1, Math.floor(Math.min(each, widest)))));
  return Array.from(widths, (each) => ({
    width: each,
    height: Math.min(TALLEST, Math.max(1, Math.round((each * height) / width))),
  }));
}
