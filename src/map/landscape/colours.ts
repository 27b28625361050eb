/** One colour for a light page and one for a dark, with no need of a style sheet that every page would fetch. */
const dayAndNight = (light: string, dark: string): string => `color-mix(in srgb,${light} var(--map-day),${dark})`;

export const SCENERY = {
  shoal: dayAndNight('#cfe4e0', '#1f4050'),
  river: dayAndNight('#4f8fb0', '#5b9bbd'),
  meadow: dayAndNight('#e7e5bf', '#37412f'),
  peak: dayAndNight('#f8f4e6', '#8f8c82'),
  pen: dayAndNight('#2b2014', '#0b0f0a'),
  wood: dayAndNight('#86a866', '#5a8a58'),
  hill: dayAndNight('#dcd3a0', '#74724e'),
  rock: dayAndNight('#a8957c', '#a08f78'),
  road: dayAndNight('#8a4b22', '#dcb07c'),
  roof: dayAndNight('#d6b99f', '#5e5048'),
};
