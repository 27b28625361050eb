// A picture has no style sheet, so the colours that drawing.css gives a page are given here for it.
import type { Theme } from '../model/entities.ts';
import type { Backdrop } from '../model/scene.ts';
import type { TONE } from './svg.ts';

export type Tones = Readonly<Record<keyof typeof TONE, string>>;

const LIGHT = {
  alarm: '#a3231a',
  sea: '#a3c6cf',
  shoal: '#cfe4e0',
  river: '#4f8fb0',
  meadow: '#e7e5bf',
  peak: '#f8f4e6',
  pen: '#2b2014',
  wood: '#86a866',
  hill: '#dcd3a0',
  rock: '#a8957c',
  road: '#8a4b22',
  roof: '#d6b99f',
  night: '1',
  tint: '.6',
};
const DARK = {
  alarm: '#ff8a70',
  sea: '#122630',
  shoal: '#1f4050',
  river: '#5b9bbd',
  meadow: '#37412f',
  peak: '#8f8c82',
  pen: '#0b0f0a',
  wood: '#5a8a58',
  hill: '#74724e',
  rock: '#a08f78',
  road: '#dcb07c',
  roof: '#5e5048',
  night: '1',
  tint: '.27',
};

const NIGHT: Tones = { ...DARK, back: '#0a0e1c', land: '#141a2e', ink: '#eef1fb', soft: '#a3adcc' };
const BY_THEME: Readonly<Record<Theme, Tones>> = {
  grim: { ...DARK, back: '#17181b', land: '#292a2e', ink: '#f0ebe0', soft: '#b0aa9c' },
  parchment: { ...LIGHT, back: '#e4d5b4', land: '#f8f0dc', ink: '#2b2014', soft: '#6b5a40' },
  plain: { ...LIGHT, back: '#e6e9ec', land: '#fdfdfb', ink: '#1b1f24', soft: '#59626d' },
};

export function tonesFor(theme: Theme, backdrop: Backdrop | undefined): Tones {
  const tones = backdrop === 'stars' ? NIGHT : BY_THEME[theme];
  return backdrop === 'sea' ? { ...tones, back: tones.sea } : tones;
}
