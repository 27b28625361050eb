import type { Diagnostic } from '../model/diagnostic.ts';

export const isPicture = (path: string): boolean => /\.(jpe?g|jfif|png|gif|webp|avif|svg|tiff?|hei[cf])$/i.test(path);

export const isPhoto = (path: string): boolean => /\.(jpe?g|jfif|png|webp|avif|tiff?|hei[cf]|dng)$/i.test(path);

/** Whether an address holds the picture itself, as a word processor exports it. */
export const isInline = (address: string): boolean => /^data:/i.test(address);

/** The size of a picture once it is upright. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Measure extends Size {
  readonly renditions: readonly Size[];
}

/** A picture that can be shown. `hash` is of its content, and `file` is where it lies, or its `data:` address. */
export interface PictureFile extends Measure {
  readonly hash: string;
  readonly file: string;
}

export interface CheckedPictures {
  /** By path. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  readonly diagnostics: readonly Diagnostic[];
}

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

export const nameOfRendition = ({ hash }: PictureFile, { width }: Size): string => `${hash}-${width}.webp`;
