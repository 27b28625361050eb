import type { Faction, Side } from '../model/entities.ts';

/** How a faction or side is told from the others: never by colour alone. */
export interface Livery {
  /** `#rrggbb`. */
  readonly colour: string;
  /** Black or white, whichever reads better on that colour. */
  readonly ink: string;
  /** Its place in the listed order, factions before sides and late joiners last, which picks its pattern. */
  readonly index: number;
  readonly initials: string;
}

/** By the id of a faction or side. */
export type Palette = ReadonlyMap<string, Livery>;

// After Okabe and Ito's and Paul Tol's palettes for colour-blind readers. Thirteen is a prime, so a colour meets a new
// pattern each time that it comes round.
const COLOURS = [
  '#d55e00',
  '#0072b2',
  '#e6b422',
  '#009e73',
  '#cc79a7',
  '#56b4e9',
  '#882255',
  '#999933',
  '#5d4fb0',
  '#ee9977',
  '#117733',
  '#88ccbb',
  '#77808c',
];
/** How far towards white or black each further turn through the colours is mixed. */
const SHADES = [0, 0.4, -0.35, 0.2];
const TOO_NEAR = 60;

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function shaded(colour: string, shade: number): string {
  const mixed = channelsOf(colour).map((value) => Math.round(value + (shade > 0 ? 255 - value : value) * shade));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function areNear(a: string, b: string): boolean {
  const others = channelsOf(b);
  return Math.hypot(...channelsOf(a).map((value, index) => value - (others[index] ?? 0))) < TOO_NEAR;
}

/** WCAG's measure of lightness, from 0 to 1. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever has more contrast. */
export const inkOn = (colour: string): string => (luminance(colour) > 0.179 ? '#000000' : '#ffffff');

const SMALL_WORDS = new Set('the of and da de del dels la las les el els los i y l d'.split(' '));

/** Two letters that no earlier name has taken, as far as the name allows. */
function initialsOf(name: string, taken: Set<string>): string {
  const words = name
    .normalize('NFC')
    .replace(/['’]s\b/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['?'];
  const weighty = words.filter((word) => !SMALL_WORDS.has(word.toLowerCase()));
  const [[first = '?', ...rest] = [], ...later] = (weighty.length > 0 ? weighty : words).map((word) =>
    Array.from(word),
  );
  const seconds = [
    ...later.map((word) => (/^\d\d$/.test(word.join('')) ? word.join('') : (word[0] ?? '').toUpperCase())),
    ...[...rest, ...later.flat()].map((letter) => letter.toLowerCase()),
  ];
  const candidates = seconds.length > 0 ? seconds.map((second) => first.toUpperCase() + second) : [first.toUpperCase()];
  const initials = candidates.find((candidate) => !taken.has(candidate)) ?? `${first.toUpperCase()}${taken.size + 1}`;
  taken.add(initials);
  return initials;
}

type Wearer = Pick<Faction | Side, 'id' | 'name' | 'colour'> & { readonly joins?: number };

export function paletteOf(factions: Iterable<Wearer>, sides: Iterable<Wearer>): Palette {
  // Late joiners come last, so that adding one repaints nobody.
  const holders = [...factions, ...sides].sort((a, b) => (a.joins ?? 1) - (b.joins ?? 1));
  const chosen = holders.flatMap(({ colour }) => colour ?? []);
  const free = COLOURS.filter((colour) => !chosen.some((other) => areNear(colour, other)));
  const colours = free.length > 0 ? free : COLOURS;
  let dealt = 0;
  function deal(): string {
    const turn = Math.floor(dealt / colours.length);
    return shaded(colours[dealt++ % colours.length] ?? '', SHADES[turn % SHADES.length] ?? 0);
  }
  const taken = new Set<string>();
  return new Map(
    holders.map(({ id, name, colour = deal() }, index) => [
      id,
      { colour, ink: inkOn(colour), index, initials: initialsOf(name, taken) },
    ]),
  );
}
