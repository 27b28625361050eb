import type { Game } from '../../engine/game.ts';
import { fail } from '../../model/diagnostic.ts';
import { known, toId } from '../../model/id.ts';
import { LIMITS } from '../../model/limits.ts';
import { exactId } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import type { Facts, UnitRef } from '../../model/phrase.ts';
import type { UnitStatus } from '../../model/unit.ts';
import { idOf } from '../../schema/structures.ts';
import type { Types } from '../feature.ts';
import type { Declared } from '../tracks/declare.ts';

/** A fighter, squad, player or banner. */
export interface Unit {
  /** Such as `owls/hob`, from its first name. */
  readonly id: string;
  readonly faction: string;
  name: string;
  type: string | null;
  picture: Located<string> | null;
  /** Of every unit track that has no formula. */
  readonly figures: Map<string, number>;
  readonly marks: string[];
  misses: number;
  captor: string | null;
  at: string | null;
  fate: 'dead' | 'retired' | null;
}

export const statusOf = ({ fate, captor, misses }: Unit): UnitStatus =>
  fate ?? (captor !== null ? 'captive' : misses > 0 ? 'resting' : 'ready');

export const isInService = ({ fate }: Unit): boolean => fate === null;

/** One faction's units, and the marks that are its own. */
export interface Roster {
  /** In order of recruitment, living or not. */
  readonly units: Unit[];
  /** By the `exactId` of every name that each has had. */
  readonly byName: Map<string, Unit>;
  readonly marks: string[];
  /** Every picture that its units have had. */
  readonly pictures: Located<string>[];
}

/** A symbol, since any club's own rules get units, and their state may have a key of any name. */
export const ROSTERS = Symbol('rosters');

export type Rosters = Types<{
  setting: Pick<Declared, 'unitTracks'> & { readonly startsWithUnits?: boolean };
  /** For every faction of the set-up. A joiner's is shown once it has joined. */
  state: { readonly [ROSTERS]: ReadonlyMap<string, Roster> };
  events: Record<string, Facts>;
}>;

export const hasUnits = ({ unitTracks = [], startsWithUnits = false }: Rosters['setting']): boolean =>
  startsWithUnits || unitTracks.length > 0;

export const rosterOf = (game: Pick<Game<Rosters>, 'state'>, faction: string): Roster =>
  known(game.state[ROSTERS], faction);

export const refTo = ({ id, name }: Unit): UnitRef => ({ unit: id, name });

/** Gives a unit a name, which no other unit of its faction has ever had. */
export function nameUnit(roster: Roster, unit: Unit, { value, at }: Located<string>): void {
  const id = idOf(value, at, exactId(value));
  const other = roster.byName.get(id) ?? unit;
  if (other !== unit) {
    const message = `${unit.faction} ${other.name === value && isInService(other) ? 'already has' : 'has had'} a unit called "${value}".`;
    fail('given-twice', at, message, `Give this one a name of its own, such as "${value} 2".`);
  }
  roster.byName.set(id, unit);
  unit.name = value;
}

export function enlist(roster: Roster, faction: string, typed: Located<string>, figures: Map<string, number>): Unit {
  if (roster.units.length >= LIMITS.units)
    fail(
      'too-large',
      typed.at,
      `"${typed.value}" takes ${faction} past the limit of ${LIMITS.units} units.`,
      'Count a squad as one unit.',
    );
  const [plain, exact] = [toId(typed.value), exactId(typed.value)];
  const wanted = `${faction}/${plain}`;
  const isFree = plain !== '' && !roster.units.some(({ id }) => id === wanted);
  const id = `${faction}/${isFree ? plain : exact === plain ? `${plain}-${roster.units.length + 1}` : exact}`;
  const unit = {
    id,
    faction,
    name: typed.value,
    type: null,
    picture: null,
    figures,
    marks: [],
    misses: 0,
    captor: null,
    at: null,
    fate: null,
  };
  nameUnit(roster, unit, typed);
  roster.units.push(unit);
  return unit;
}
