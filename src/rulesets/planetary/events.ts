import { say, type Fact, type Phrase, type Ref, type Term } from '../../model/phrase.ts';
import type { StrengthChange, Status } from './pieces.ts';

export const sayInstallation = (installation: string): Phrase => say(`installation.${installation}`);
export const sayMission = (mission: string): Phrase => say(`mission.${mission}`);

/** Armies, fleets and characters appear by their names. */
export interface Events {
  // Known to everyone.
  appeared: { who: Ref; army: string; place: Ref };
  moved: { who: Ref; army: string; place: Ref };
  gone: { who: Ref; force: string };
  fleet: { who: Ref; fleet: string; strength: number };
  built: { place: Ref; installation: Phrase };
  scrapped: { place: Ref; installation: Phrase };
  disabled: { place: Ref; installation: Phrase };
  mutiny: { who: Ref; place: Ref };
  attacked: { who: Ref; army: string; from: Ref; place: Ref; opensFight: true };
  dropped: { who: Ref; army: string; fleet: string; place: Ref; opensFight: true };
  'called-off': { who: Ref; army: string; place: Ref; why: 'contested' | 'defending' };
  came: { who: Ref; army: string; from: Ref; place: Ref };
  defended: { place: Ref; forces: Fact[] };
  'mission-dropped': { place: Ref; mission: Phrase };
  fallen: { place: Ref; characters: string[] };
  repulsed: { who: Ref; army: string; place: Ref };
  lifted: { who: Ref; army: string; fleet: string };
  retreated: { who: Ref; army: string; from: Ref; place: Ref };
  // Known to the factions in a battle.
  odds: { place: Ref; attack: number; defence: Phrase[]; chance: number };
  losses: { place: Ref; losses: Phrase[] };
  // Known to one faction.
  strength: { who: Ref; force: Fact; place: Ref; total: number; terms: Term[] };
  changed: { who: Ref; force: string; amount: number; strength: number; why: StrengthChange['why'] };
  'cargo-lost': { who: Ref; fleet: string; amount: number };
  character: { who: Ref; character: string; status: Status; force: string | null };
  attempt: { who: Ref; what: Phrase; die: number; result: 'nothing' | 'mishap' | 'blunder' | 'success' };
  unaided: { who: Ref; character: string; order: string };
  learnt: { who: Ref; news: Phrase };
  lapsed: { who: Ref; order: string; why: Phrase };
}
