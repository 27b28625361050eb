import { edgeId, neighboursOf, touches, type HexBoard } from '../../boards/hex.ts';
import { findPlace, wholeNames } from '../../engine/names.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { excessIn } from './allowance.ts';
import type { Archetype, CityOrder, Verb } from './keys.ts';
import { objectionTo, siteOf, standing, type Ground } from './legality.ts';
import type { Action, Step, Work } from './types.ts';

/** The board as a round's orders are given, the same for every faction. */
export interface Outlook {
  readonly board: HexBoard;
  readonly owners: ReadonlyMap<string, string>;
  readonly ruins: ReadonlySet<string>;
  readonly walls: ReadonlySet<string>;
  readonly breaches: ReadonlySet<string>;
  readonly mayMix: boolean;
}

export interface Situation {
  readonly outlook: Outlook;
  readonly faction: string;
  readonly archetypes: readonly Archetype[];
  readonly origin: string;
  readonly anyAllowance: boolean;
  readonly hasTunnels: boolean;
}

export interface Plan {
  readonly actions: readonly Action[];
  /** Where the token ends, if every step is completed. */
  readonly end: string;
}

const MOST_WORDS = 12;

function refuse(order: CityOrder, reason: string, hint = 'Change this order, or remove it.'): never {
  fail('illegal-order', order.at, `"${order.typed}" is not allowed: ${reason}.`, hint);
}

/** The hexes of a path written with arrows, or with spaces wherever that can be read in just one way. */
function legsOf(names: Names, text: string): string[] {
  const isHex = (typed: string) => lookUp(names.place, typed) !== undefined;
  const legs = text.split(/\s*(?:[-–]?>|→)\s*/);
  if (legs.length > 1 || isHex(text)) return legs;
  const words = text.split(/\s+/);
  const readings = words
    .slice(1, MOST_WORDS)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const [reading, another] = readings.filter((pair) => pair.every(isHex));
  if (reading && !another) return reading;
  return words.filter(isHex).length >= Math.max(1, words.length - 1) ? words : [text];
}

function hexesOf(names: Names, path: readonly Located<string>[]): string[] {
  const typed = wholeNames(names, path, 'place').flatMap(({ value, at }) =>
    legsOf(names, value).map((leg) => ({ value: leg, at })),
  );
  return mapAll(typed, (leg) => findPlace(names, leg));
}

/** Whether each hex that an order names exists does not depend on the orders before it. */
export function checkTargets(names: Names, { argument }: CityOrder): void {
  if (Array.isArray(argument)) hexesOf(names, argument);
  else if (argument) {
    const targets = 'value' in argument ? [argument] : [argument.points, argument.benefit];
    mapAll(targets, (typed) => typed && findPlace(names, typed));
  }
}

function stepsOf(ground: Ground, order: CityOrder, from: string, hexes: readonly string[]): Step[] {
  if (hexes.length < 1 || hexes.length > 2) refuse(order, 'a path has one step or two');
  const steps = hexes.map((to, index) => {
    const last = hexes[index - 1] ?? from;
    if (!touches(ground.board, last, to))
      refuse(
        order,
        `${to} does not touch ${last}`,
        `From ${last} a team can step to ${neighboursOf(ground.board, last).join(', ')}.`,
      );
    return { to, passesWall: ground.stands(edgeId(ground.board, last, to)) === true };
  });
  if (steps.length > 1 && steps.some(({ passesWall }) => passesWall))
    refuse(order, 'a path through a standing wall has only one step');
  return steps;
}

function actionOf(situation: Situation, ground: Ground, names: Names, from: string, order: CityOrder): Action {
  const where = { from, cause: order.at };
  const hex = (typed: Located<string> | undefined) => typed && findPlace(names, typed);
  switch (order.verb) {
    case 'secure':
    case 'fortify':
      return { ...where, verb: order.verb };
    case 'move': {
      const [to, beyond] = hexesOf(names, order.argument);
      if (to === undefined || beyond !== undefined)
        refuse(order, 'a move is one step', 'Write a move for each step, as in "move B1, move C1".');
      if (to === from) refuse(order, `the team is already on ${to}`);
      return {
        ...where,
        verb: 'move',
        path: situation.hasTunnels ? [{ to, passesWall: true }] : stepsOf(ground, order, from, [to]),
      };
    }
    case 'recon':
    case 'infiltrate':
      return { ...where, verb: order.verb, path: stepsOf(ground, order, from, hexesOf(names, order.argument)) };
    case 'destroy':
    case 'rebuild':
      return { ...where, verb: order.verb, wallTo: hex(order.argument) };
    case 'sabotage':
      return { ...where, verb: 'sabotage', target: findPlace(names, order.argument) };
    case 'loot': {
      const { points, benefit } =
        'value' in order.argument ? { points: order.argument, benefit: order.argument } : order.argument;
      if (!points && !benefit) refuse(order, 'it names no hex');
      return { ...where, verb: 'loot', points: hex(points), benefit: hex(benefit) };
    }
  }
}

/** The board as a faction may suppose it: its own work succeeds, and nobody else acts. */
function supposedGround({ outlook, faction }: Situation): Ground & { suppose(work: Work): void } {
  const [secured, changed] = [new Set<string>(), new Map<string, boolean>()];
  const stood = standing(outlook.ruins, outlook.walls, outlook.breaches);
  return {
    board: outlook.board,
    ownerOf: (hex) => (secured.has(hex) ? faction : (outlook.owners.get(hex) ?? null)),
    stands: (site) => changed.get(site) ?? stood(site),
    suppose(work) {
      if (work.verb === 'secure') secured.add(work.from);
      if ('wallTo' in work) changed.set(siteOf(outlook.board, work), work.verb === 'rebuild');
    },
  };
}

/** Judges a faction's orders, and gives the actions that they come to. */
export function planOf(situation: Situation, orders: readonly CityOrder[], names: Names): Plan {
  const ground = supposedGround(situation);
  const [actions, spent]: [Action[], Verb[]] = [[], []];
  let end = situation.origin;
  let hasJustCrossed = false;

  for (const order of orders) {
    const repeatsCrossing = hasJustCrossed && order.verb === 'move' && hexesOf(names, order.argument).join() === end;
    hasJustCrossed = false;
    if (repeatsCrossing) continue;

    const action = actionOf(situation, ground, names, end, order);
    if (action.verb === 'sabotage' && actions.at(-1)?.verb !== 'infiltrate')
      refuse(order, 'sabotage must come straight after infiltrate');
    if ('path' in action) {
      hasJustCrossed = action.verb === 'move' && action.path.some(({ passesWall }) => passesWall);
      end = action.path.at(-1)?.to ?? end;
    } else {
      const objection = objectionTo(ground, situation.faction, action);
      if (objection) refuse(order, objection);
      ground.suppose(action);
    }
    actions.push(action);

    const costsTwo = hasJustCrossed && !situation.hasTunnels;
    spent.push(action.verb, ...(costsTwo ? [action.verb] : []));
    const excess = situation.anyAllowance ? undefined : excessIn(spent, situation.archetypes, situation.outlook.mayMix);
    if (excess)
      refuse(
        order,
        costsTwo ? `a move through a wall costs two actions, and ${excess}` : excess,
        'Drop an action, or let it stand by a ruling with "waive: allowance".',
      );
  }
  return { actions, end };
}
