// A picture has no style sheet, so the colours that drawing.css gives a page are given here for it.
import type { Theme } from '../model/entities.ts';
import type { Backdrop } from '../model/scene.ts';
import type { TONE } from './svg.ts';

type Tones = Readonly<Record<keyof typeof TONE, string>> & { readonly isDark: boolean };

const LIGHT = { isDark: false, alarm: '#a3231a', sea: '#a3c6cf', night: '1', tint: '.6' };
const DARK = { isDark: true, alarm: '#ff8a70', sea: '#122630', night: '1', tint: '.27' };

const STARS: Tones = { ...DARK, back: '#0a0e1c', land: '#141a2e', ink: '#eef1fb', soft: '#a3adcc' };
const BY_THEME: Readonly<Record<Theme, Tones>> = {
  grim: { ...DARK, back: '#17181b', land: '#292a2e', ink: '#f0ebe0', soft: '#b0aa9c' },
  parchment: { ...LIGHT, back: '#e4d5b4', land: '#f8f0dc', ink: '#2b2014', soft: '#6b5a40' },
  plain: { ...LIGHT, back: '#e6e9ec', land: '#fdfdfb', ink: '#1b1f24', soft: '#59626d' },
};

/** A drawing with a theme's colours in place of the style sheet's. */
export function withTones(svg: string, theme: Theme, backdrop: Backdrop | undefined): string {
  const own = backdrop === 'stars' ? STARS : BY_THEME[theme];
  const tones = backdrop === 'sea' ? { ...own, back: own.sea } : own;
  return svg
    .replace(/="color-mix\(in srgb,(#\w+) var\(--map-day\),(#\w+)\)"/g, tones.isDark ? '="$2"' : '="$1"')
    .replace(/="var\(--map-(\w+)\)"/g, (_, tone: keyof typeof TONE) => `="${tones[tone]}"`);
}
