import { refuse, verbsFor, type Cited } from '../../../kit/orders/verb.ts';
import type { Character, Raid, Target } from '../pieces.ts';
import type { PlanetaryTurn } from '../turn.ts';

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
export interface CovertPlan {
  /** As written. */
  readonly attempts: Attempt[];
  raid: (Raid & { readonly order: Cited }) | undefined;
}

export interface Planner extends PlanetaryTurn {
  readonly scouting: CovertPlan;
  readonly spying: CovertPlan;
}

export const verb = verbsFor<Planner>();

export const reserveOf = ({ game, faction }: PlanetaryTurn): number => game.figure(faction, 'reserve');

export function checkReserve(turn: PlanetaryTurn, wanted: number): void {
  if (wanted > reserveOf(turn))
    refuse(
      `it takes ${wanted} from the reserve, which has ${reserveOf(turn)} by then`,
      'Ask for less. Points that are disembarked or demobilised come back only after mobilising.',
    );
}

export function checkInReserve({ name, status }: Character): void {
  if (status !== 'reserve') refuse(`${name} is not in the reserve`, 'Name a character that is in the reserve by then.');
}
