export const LIMITS = {
  places: 5000,
  factions: 500,
  rounds: 500,
  fileBytes: 500_000,
  aliases: 1000,
  nesting: 50,
  tableCells: 50_000,
  footnoteMarks: 5000,
  mdxMarks: 2000,
  pictureBytes: 50_000_000,
  picturePixels: 250_000_000,
  /** For a format that is decoded whole, such as a progressive JPEG. */
  wholePicturePixels: 40_000_000,
  pictureSide: 65_500,
  drawingSeconds: 4,
  drawingBytes: 400_000_000,
} as const;
