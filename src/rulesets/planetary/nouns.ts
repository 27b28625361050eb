export const TERRAINS = ['urban', 'ruins', 'mountains', 'rough', 'forest', 'open'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** What a hive city is made of, in order of id. Each can also stand alone. */
export const PARTS = ['command-bastion', 'manufactorum', 'power-station', 'shield-generator'] as const;
export const INSTALLATIONS = ['spaceport', 'hive-city', ...PARTS] as const;
export type Installation = (typeof INSTALLATIONS)[number];
export const SHORT_NAMES = { hive: 'hive-city', bastion: 'command-bastion' } as const;

/** The games of an offensive. */
export const MISSIONS = [
  'major-battle',
  'kill-the-hq',
  'cut-supply-lines',
  'spaceport-blockade',
  'secure-retreat',
  'custom',
] as const;
export type Mission = (typeof MISSIONS)[number];

/** The games of the preparation stage, which only their two players know of. */
export const RAIDS = ['recon', 'espionage', 'sabotage'] as const;
export type RaidKind = (typeof RAIDS)[number];

/** Scenery for the table. */
export const PIECES = [
  'building',
  'ruins',
  'rubble',
  'hill',
  'forest',
  'wooded-hill',
  'barricades',
  'barbed-wire',
  'tank-traps',
] as const;

/** One of those, or whatever else a club has called a piece of its own. */
export type Piece = string;

/** The most that an army or fleet can be. */
export const FULL_STRENGTH = 10;

export const isAmong = <Word extends string>(words: readonly Word[], word: string): word is Word =>
  (words as readonly string[]).includes(word);
