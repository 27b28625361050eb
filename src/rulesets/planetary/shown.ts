import type { Installation, Mission, RaidKind } from './nouns.ts';
import type { Intelligence, Pair, Status, StrengthTerms } from './pieces.ts';

/** What the state holds. An optional key is a secret, and is there only for those who may know it. */
export interface Shown {
  factions: Record<string, { tiles: number; installations: number; reserve?: number; stored?: number }>;
  places: Record<string, { installation: Installation | null; disabled: Installation[] }>;
  armies: Record<string, ShownArmy>;
  fleets: Record<string, { name: string; faction: string; strength: number; cargo?: number }>;
  characters: Record<string, ShownCharacter>;
  offensives: Record<string, ShownOffensive>;
  intelligence: Intelligence[];
  /** The offensives whose games are awaited. */
  fronts: Record<string, ShownFront>;
  /** The covert missions whose games are awaited. */
  raids: ShownRaid[];
}

export interface ShownArmy {
  name: string;
  faction: string;
  at: string;
  markers: number;
  strength?: number;
}

interface ShownCharacter {
  name: string;
  faction: string;
  covert?: boolean;
  status?: Status;
  with?: string | null;
}

interface ShownOffensive {
  faction: string;
  army: string;
  captured: boolean;
  attack?: number;
  defence?: Record<string, number>;
}

export interface ShownForce {
  /** An army's id, or `reserves`. */
  id: string;
  faction: string;
  strength?: number;
  terms?: StrengthTerms;
}

/** The attack's chance, in per cent, if a game has this winner: a range, where a die has a say. */
export interface Prospect {
  mission: Mission;
  by: string | null;
  against: string | null;
  winner: string;
  least: number;
  most: number;
}

export interface ShownFront {
  faction: string;
  dropped: boolean;
  /** The attacker first. */
  forces: ShownForce[];
  missions: Partial<Record<Mission, Pair[]>>;
  chance?: number;
  prospects?: Prospect[];
}

export interface ShownRaid extends Pair {
  mission: RaidKind;
  at: string;
  army: string | null;
  part: Installation | null;
}
