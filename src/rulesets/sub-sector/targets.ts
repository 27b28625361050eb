import { cellNamed } from '../../boards/hex-map.ts';
import { hexId, parseHex } from '../../boards/hex.ts';
import { findPlace } from '../../engine/names.ts';
import { orderStage } from '../../kit/orders/stage.ts';
import * as takes from '../../kit/orders/takes.ts';
import { refuse, verbsFor, type Turn } from '../../kit/orders/verb.ts';
import { known } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Located, WrittenKeys } from '../../model/node.ts';
import { placeRef } from '../../model/phrase.ts';
import { groundAt, HEXES_BEFORE_CITY, hexesOpenTo } from './surface.ts';
import type { Aim } from './types.ts';
import type { World } from './worlds.ts';

/** A planet as the factions find it when they choose. */
export interface TargetWorld extends World {
  readonly system: string;
  readonly side: string | null;
  /** A Home World that its own side still holds. */
  readonly guarded: boolean;
  /** Why the variant lets nobody choose it. */
  readonly barred: string | undefined;
}

export interface Situation {
  readonly faction: string;
  readonly targets: ReadonlyMap<string, TargetWorld>;
  readonly side: string;
  /** Set for a defender: the planets that the attackers chose. */
  readonly attacked: ReadonlySet<string> | undefined;
  /** The systems in which the faction owns a planet, or `waived` if a ruling lets it do without. */
  readonly footholds: ReadonlySet<string> | 'waived';
}

interface Deploying extends Turn, Situation {
  readonly chosen: { readonly planet: string; readonly aim: Aim; readonly hex: string | undefined }[];
}

const FOR_ATTACKERS = 'An attacker chooses an enemy planet, a neutral one or an Occupied one, or passes.';
const FOR_DEFENDERS =
  'A defender chooses a planet that an attacker chose, a neutral one or an Occupied one, or passes.';

function checkPlanet(planet: string, { targets, side, attacked, footholds }: Situation): void {
  const target = known(targets, planet);
  if (target.barred !== undefined) refuse(target.barred, 'Choose another planet, or pass.');
  if (target.occupied || target.side === null || attacked?.has(planet)) return;
  if (attacked) refuse('its side defends this round, and no attacker went there', FOR_DEFENDERS);
  if (target.side === side) refuse('its side attacks this round, and already holds that planet', FOR_ATTACKERS);
  if (target.guarded && footholds !== 'waived' && !footholds.has(target.system))
    refuse(
      'it is a Home World, and the faction owns no other planet in that system',
      'Capture another planet there first, or let the order stand by a ruling with "waive: home-world".',
    );
}

function aimAt({ occupied, side }: TargetWorld, own: string): Aim {
  if (occupied) return 'contest';
  if (side === null) return 'claim';
  return side === own ? 'defend' : 'attack';
}

/** The hexes of which an order for this planet must name one. */
function hexesToName(planet: string, { targets, side, attacked }: Situation): string[] {
  const target = known(targets, planet);
  return target.occupied && !attacked?.has(planet) ? hexesOpenTo(target, target.side !== side) : [];
}

function whyNotHex({ surface, invaded }: TargetWorld, hex: string, occupiers: boolean): string {
  if (!surface?.has(hex)) return 'its surface has no such hex';
  if (!occupiers) return 'the occupiers do not hold it';
  if (invaded.includes(hex)) return 'the occupiers hold it already';
  return `the occupiers must hold ${HEXES_BEFORE_CITY} hexes before they go for the city`;
}

/** The hex at stake. A defender of a planet that is attacked has no say in it. */
function checkHex(planet: string, typed: Located<string> | undefined, situation: Deploying): string | undefined {
  if (situation.attacked?.has(planet)) return undefined;
  const target = known(situation.targets, planet);
  const open = hexesToName(planet, situation);
  if (open.length === 0) {
    const reason = target.surface ? 'is not Occupied' : 'has no surface';
    return typed && refuse(`the planet ${reason}, so an order for it names no hex`, 'Name the planet alone.');
  }
  const called = situation.names.spellings.get(planet) ?? planet;
  const hint = `Write "contest: { planet: ${called}, hex: ${String(open[0])} }", with one of: ${open.join(', ')}.`;
  if (!typed) refuse('the planet is Occupied and has a surface, so name a hex of it', hint);
  const hex = hexId(cellNamed(typed));
  return open.includes(hex) ? hex : refuse(whyNotHex(target, hex, target.side !== situation.side), hint);
}

/** Bots go where the fighting is, however large the map. */
function weightOf(planet: string, { targets, attacked }: Situation): number {
  if (attacked?.has(planet)) return 2 + Math.ceil((2 * targets.size) / attacked.size);
  return known(targets, planet).occupied ? 6 : 1;
}

const planetField = takes.thing({
  facts: ({ attacked }: Deploying) => ({ defending: attacked !== undefined }),
  among: (turn) =>
    Array.from(turn.targets.keys(), (id) => ({ value: id, label: placeRef(id), weight: weightOf(id, turn) })).sort(
      (a, b) => b.weight - a.weight,
    ),
  /** In short form, a hex may follow the name: `contest Barley A2`. */
  find(typed, { names }) {
    const [, before = '', last = ''] = /^(.*\S)\s(\S+)$/.exec(typed.value) ?? [];
    const id = !lookUp(names.place, typed.value) && parseHex(last) && lookUp(names.place, before);
    return id ? { id, hex: { ...typed, value: last } } : { id: findPlace(names, typed), hex: undefined };
  },
});

const planetIn = (keys: WrittenKeys) => keys['planet'] as string;

const hexField = takes.thing({
  facts: (_: Deploying, keys) => ({ place: placeRef(planetIn(keys)) }),
  among: (turn, keys) =>
    hexesToName(planetIn(keys), turn).map((hex) => ({
      value: hex,
      label: groundAt(known(turn.targets, planetIn(keys)), hex),
    })),
  find: (typed) => typed,
});

/** All four verbs mean "go there". What that amounts to depends on the planet. */
export const deployments = orderStage({
  id: 'orders',
  most: 1,
  implied: 'attack',
  spellings: { defend: 'attack', contest: 'attack', claim: 'attack' },
  verbs: {
    attack: verbsFor<Deploying>()({
      fields: { planet: planetField, hex: takes.optional(hexField) },
      check(turn, { planet, hex = planet.hex }) {
        checkPlanet(planet.id, turn);
        return { stake: checkHex(planet.id, hex, turn) };
      },
      effect: ({ chosen, targets, side }, { planet: { id }, stake }) =>
        chosen.push({ planet: id, aim: aimAt(known(targets, id), side), hex: stake }),
    }),
  },
  begin: (situation: Situation, names): Deploying => ({ ...situation, names, chosen: [] }),
});
