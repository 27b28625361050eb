export const LIMITS = {
  places: 5000,
  factions: 500,
  rounds: 500,
  fileBytes: 500_000,
  aliases: 1000,
  nesting: 50,
  tableCells: 50_000,
  footnoteMarks: 5000,
  pictureBytes: 50_000_000,
  picturePixels: 250_000_000,
} as const;
