import type { preparationVerbs } from '../keys.ts';
import { refuse, type Cited, type Judge, type Turn } from '../procedure.ts';
import type { Character, Raid, Target } from '../types.ts';

export type Verbs = typeof preparationVerbs;
export type Preparing<Verb extends keyof Verbs> = Judge<Planner, Verbs[Verb]>;

export interface Attempt {
  readonly verb: 'scout' | 'spy' | 'sabotage';
  readonly by: string;
  /** Its place among the faction's orders with this verb. */
  readonly number: number | 'bonus';
  readonly target: Target;
  readonly character: Character | undefined;
  readonly order: Cited;
}

/** What a faction means to do in reconnaissance, or in espionage and sabotage. */
export interface Plan {
  /** As written. */
  readonly attempts: Attempt[];
  raid: (Raid & { readonly order: Cited }) | undefined;
}

export interface Planner extends Turn {
  readonly scouting: Plan;
  readonly spying: Plan;
}

export function checkReserve({ game, faction }: Turn, wanted: number, order: Cited): void {
  const reserve = game.figure(faction, 'reserve');
  if (wanted > reserve)
    refuse(
      order,
      `it takes ${wanted} from the reserve, which has ${reserve} by then`,
      'Ask for less. Points that are disembarked or demobilised come back only after mobilising.',
    );
}

export function checkInReserve(character: Character, order: Cited): void {
  if (character.status !== 'reserve')
    refuse(order, `${character.name} is not in the reserve`, 'Name a character that is in the reserve by then.');
}
