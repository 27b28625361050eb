export const LIMITS = {
  places: 5000,
  factions: 500,
  rounds: 500,
} as const;
