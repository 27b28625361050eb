import { cellNamed } from '../../boards/hex-map.ts';
import { hexId, parseHex } from '../../boards/hex.ts';
import { findPlace } from '../../engine/names.ts';
import { fail } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { known } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import { inline, type Located, type Node, type Written } from '../../model/node.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { askOrStop, askPick, stopOption, type Steps } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { read } from '../../schema/read.ts';
import { deployments } from './keys.ts';
import { groundAt, HEXES_BEFORE_CITY, hexesOpenTo } from './surface.ts';
import type { Aim } from './types.ts';
import type { World } from './worlds.ts';

/** A planet as the factions find it when they choose. */
export interface Target extends World {
  readonly system: string;
  readonly side: string | null;
  /** A Home World that its own side still holds. */
  readonly guarded: boolean;
  /** Why the variant lets nobody choose it. */
  readonly barred: string | undefined;
}

export interface Prospects {
  readonly targets: ReadonlyMap<string, Target>;
  readonly side: string;
  /** Set for a defender: the planets that the attackers chose. */
  readonly attacked: ReadonlySet<string> | undefined;
  /** The systems in which the faction owns a planet, or `waived` if a ruling lets it do without. */
  readonly footholds: ReadonlySet<string> | 'waived';
}

export interface Deployment {
  readonly planet: string;
  readonly aim: Aim;
  readonly hex: string | undefined;
}

const FOR_ATTACKERS = 'An attacker chooses an enemy planet, a neutral one or an Occupied one, or passes.';
const FOR_DEFENDERS =
  'A defender chooses a planet that an attacker chose, a neutral one or an Occupied one, or passes.';

/** Why the faction may not go to a planet, and what it can do about that. */
function obstacleTo(planet: string, { targets, side, attacked, footholds }: Prospects): [string, string] | undefined {
  const target = known(targets, planet);
  if (target.barred !== undefined) return [target.barred, 'Choose another planet, or pass.'];
  if (target.occupied || target.side === null) return undefined;
  if (attacked)
    return attacked.has(planet)
      ? undefined
      : ['its side defends this round, and no attacker went there', FOR_DEFENDERS];
  if (target.side === side) return ['its side attacks this round, and already holds that planet', FOR_ATTACKERS];
  if (target.guarded && footholds !== 'waived' && !footholds.has(target.system))
    return [
      'it is a Home World, and the faction owns no other planet in that system',
      'Capture another planet there first, or let the order stand by a ruling with "waive: home-world".',
    ];
  return undefined;
}

function aimAt({ occupied, side }: Target, own: string): Aim {
  if (occupied) return 'contest';
  if (side === null) return 'claim';
  return side === own ? 'defend' : 'attack';
}

/** The hexes of which an order for this planet must name one. */
function hexesToName(planet: string, { targets, side, attacked }: Prospects): string[] {
  const target = known(targets, planet);
  return target.occupied && !attacked?.has(planet) ? hexesOpenTo(target, target.side !== side) : [];
}

interface Typed {
  readonly planet: Located<string>;
  readonly hex?: Located<string> | undefined;
}

function readOrder(node: Node, names: Names): Typed {
  // A planet's name may start with a verb, or have a comma in it.
  if (node.kind === 'text' && lookUp(names.place, node.text)) return { planet: { value: node.text, at: node.at } };
  const [order, another] = read(node, deployments);
  if (!order || another)
    fail(
      'illegal-order',
      another?.at ?? node.at,
      `"${inline(node)}" is ${order ? 'more than one order' : 'no order'}: a faction goes to one planet each round.`,
      'Name one planet, or write "pass".',
    );
  const { planet, hex } = order.argument;
  if (hex || lookUp(names.place, planet.value)) return order.argument;
  const [, before = '', last = ''] = /^(.*\S)\s(\S+)$/.exec(planet.value) ?? [];
  return parseHex(last) && lookUp(names.place, before)
    ? { planet: { ...planet, value: before }, hex: { ...planet, value: last } }
    : order.argument;
}

function whyNotHex({ surface, invaded }: Target, hex: string, occupiers: boolean): string {
  if (!surface?.has(hex)) return 'its surface has no such hex';
  if (!occupiers) return 'the occupiers do not hold it';
  if (invaded.includes(hex)) return 'the occupiers hold it already';
  return `the occupiers must hold ${HEXES_BEFORE_CITY} hexes before they go for the city`;
}

function judgeHex(planet: string, typed: Typed, prospects: Prospects): string | undefined {
  if (prospects.attacked?.has(planet)) return undefined;
  const target = known(prospects.targets, planet);
  const open = hexesToName(planet, prospects);
  const called = typed.planet.value;
  if (open.length === 0) {
    if (!typed.hex) return undefined;
    const reason = target.surface ? 'is not Occupied' : 'has no surface';
    const message = `"${called}" ${reason}, so an order for it names no hex ("${typed.hex.value}").`;
    fail('illegal-order', typed.hex.at, message, 'Name the planet alone.');
  }
  const hint = `Write "contest: { planet: ${called}, hex: ${String(open[0])} }", with one of: ${open.join(', ')}.`;
  if (!typed.hex)
    fail('illegal-order', typed.planet.at, `"${called}" is Occupied and has a surface, so name a hex of it.`, hint);
  const hex = hexId(cellNamed(typed.hex));
  if (open.includes(hex)) return hex;
  const reason = whyNotHex(target, hex, target.side !== prospects.side);
  fail('illegal-order', typed.hex.at, `"${typed.hex.value}" on "${called}" cannot be chosen: ${reason}.`, hint);
}

/** Bots go where the fighting is, however large the map. */
function weightOf(planet: string, { targets, attacked }: Prospects): number {
  if (attacked?.has(planet)) return 2 + Math.ceil((2 * targets.size) / attacked.size);
  return known(targets, planet).occupied ? 6 : 1;
}

function* composeOrder(prospects: Prospects): Steps<Written> {
  const { targets, side, attacked } = prospects;
  const open = [...targets.keys()]
    .filter((planet) => !obstacleTo(planet, prospects))
    .map((planet) => ({ value: planet, label: placeRef(planet), weight: weightOf(planet, prospects) }))
    .sort((a, b) => b.weight - a.weight);
  const question = say('ask.planet', { defending: attacked !== undefined });
  const planet = yield* askOrStop(question, [...open, stopOption(say('ask.stay'))]);
  if (planet === undefined) return 'pass';

  const target = known(targets, planet);
  const hexes = hexesToName(planet, prospects).map((hex) => ({ value: hex, label: groundAt(target, hex) }));
  if (hexes.length === 0) return `${aimAt(target, side)} ${planet}`;
  return { contest: { planet, hex: yield* askPick(say('ask.hex', { place: placeRef(planet) }), hexes) } };
}

export const orderKind: Kind<Prospects, Deployment> = {
  name: 'planet',
  judge(node, prospects, names) {
    const typed = readOrder(node, names);
    const planet = findPlace(names, typed.planet);
    const [reason, hint = ''] = obstacleTo(planet, prospects) ?? [];
    if (reason)
      fail('illegal-order', typed.planet.at, `This faction cannot choose "${typed.planet.value}": ${reason}.`, hint);
    return {
      planet,
      aim: aimAt(known(prospects.targets, planet), prospects.side),
      hex: judgeHex(planet, typed, prospects),
    };
  },
  compose: composeOrder,
};
