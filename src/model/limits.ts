export const LIMITS = {
  places: 5000,
  factions: 500,
  rounds: 500,
  fileBytes: 500_000,
  aliases: 1000,
  nesting: 50,
} as const;
