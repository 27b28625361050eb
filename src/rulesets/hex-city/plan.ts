import type { HexBoard } from '../../boards/hex.ts';
import { refuse, type Turn } from '../../kit/orders/verb.ts';
import type { Names } from '../../model/entities.ts';
import { NOWHERE, type Location } from '../../model/node.ts';
import { whyTooMany } from './allowance.ts';
import type { Archetype } from './keys.ts';
import { objectionTo, siteOf, standing, type CityView } from './legality.ts';
import type { Action, Deed, VerbName } from './types.ts';

/** What a faction knows as it gives its orders. */
export interface Situation {
  /** The board, which is the same for every faction. */
  readonly outlook: {
    readonly board: HexBoard;
    readonly owners: ReadonlyMap<string, string>;
    readonly ruins: ReadonlySet<string>;
    readonly walls: ReadonlySet<string>;
    readonly breaches: ReadonlySet<string>;
    readonly mayMix: boolean;
  };
  readonly faction: string;
  readonly archetypes: readonly Archetype[];
  readonly origin: string;
  readonly anyAllowance: boolean;
  readonly hasTunnels: boolean;
}

/** A faction's actions so far, and the board as it may suppose it: its own work succeeds, and nobody else acts. */
export class Plan implements Turn, CityView {
  readonly actions: Action[] = [];
  readonly faction: string;
  readonly board: HexBoard;
  readonly situation: Situation;
  readonly names: Names;
  /** Where the token stands, if every step is completed. */
  here: string;
  /** The last order was a move through a wall. That costs two actions, so players may write it twice. */
  hasJustCrossed = false;
  readonly #spent: VerbName[] = [];
  readonly #secured = new Set<string>();
  readonly #changed = new Map<string, boolean>();

  constructor(situation: Situation, names: Names) {
    this.situation = situation;
    this.names = names;
    this.faction = situation.faction;
    this.board = situation.outlook.board;
    this.here = situation.origin;
  }

  ownerOf(hex: string): string | null {
    return this.#secured.has(hex) ? this.faction : (this.situation.outlook.owners.get(hex) ?? null);
  }

  stands(site: string): boolean | undefined {
    const { ruins, walls, breaches } = this.situation.outlook;
    return this.#changed.get(site) ?? standing(ruins, walls, breaches)(site);
  }

  #costOf(deed: Deed): VerbName[] {
    return crossesWall(deed) && !this.situation.hasTunnels ? [deed.verb, deed.verb] : [deed.verb];
  }

  /** Refuses what cannot be done next. */
  check(deed: Deed): void {
    const { anyAllowance, archetypes, outlook } = this.situation;
    const objection =
      'path' in deed ? undefined : objectionTo(this, this.faction, { ...deed, from: this.here, cause: NOWHERE });
    if (objection) refuse(objection);
    const cost = this.#costOf(deed);
    const excess = !anyAllowance && whyTooMany([...this.#spent, ...cost], archetypes, outlook.mayMix);
    if (excess)
      refuse(
        cost.length > 1 ? `a move through a wall costs two actions, and ${excess}` : excess,
        'Drop an action, or let it stand by a ruling with "waive: allowance".',
      );
  }

  add(deed: Deed, cause: Location): void {
    const action = { ...deed, from: this.here, cause };
    this.actions.push(action);
    this.#spent.push(...this.#costOf(deed));
    this.hasJustCrossed = crossesWall(deed);
    if (action.verb === 'secure') this.#secured.add(this.here);
    if ('wallTo' in action) this.#changed.set(siteOf(this.board, action), action.verb === 'rebuild');
    if ('path' in action) this.here = action.path.at(-1)?.to ?? this.here;
  }
}

const crossesWall = (deed: Deed): boolean => deed.verb === 'move' && deed.path.some(({ passesWall }) => passesWall);
