import { edgeId, neighboursOf, touches } from '../../boards/hex.ts';
import { orderStage } from '../../kit/orders/stage.ts';
import * as takes from '../../kit/orders/takes.ts';
import { refuse, verbsFor, type VerbFields, type VerbValues } from '../../kit/orders/verb.ts';
import { hexNearby, path, wallOrBuilding } from './fields.ts';
import { Plan, type Situation } from './plan.ts';
import type { Deed, PathStep } from './types.ts';

const verb = verbsFor<Plan>();

/** A verb whose order comes to one deed. `deedOf` may refuse it, or give nothing for an order that adds nothing. */
const action = <F extends VerbFields<Plan>>(
  weight: number,
  fields: F,
  deedOf: (plan: Plan, values: VerbValues<F>) => Deed | undefined,
) =>
  verb<F, { deed: Deed | undefined }>({
    weight,
    fields,
    check(plan, values) {
      const deed = deedOf(plan, values);
      if (deed) plan.check(deed);
      return { deed };
    },
    effect(plan, { deed }, { at }) {
      if (deed) plan.add(deed, at);
      else plan.hasJustCrossed = false;
    },
  });

function stepsThrough(plan: Plan, hexes: readonly string[]): PathStep[] {
  const { board, here } = plan;
  if (hexes.length < 1 || hexes.length > 2) refuse('a path has one step or two');
  const steps = hexes.map((to, index) => {
    const last = hexes[index - 1] ?? here;
    if (!touches(board, last, to))
      refuse(
        `${to} does not touch ${last}`,
        `From ${last} a team can step to ${neighboursOf(board, last).join(', ')}.`,
      );
    return { to, passesWall: plan.stands(edgeId(board, last, to)) === true };
  });
  if (steps.length > 1 && steps.some(({ passesWall }) => passesWall))
    refuse('a path through a standing wall has only one step');
  return steps;
}

const inOneMove = ({ board, here, situation }: Plan): string[] =>
  situation.hasTunnels ? [...board.hexes.keys()].filter((hex) => hex !== here) : [...neighboursOf(board, here)];

const move = action(8, { to: path('move', inOneMove) }, (plan, { to: [to, beyond] }) => {
  if (to === undefined || beyond !== undefined)
    refuse('a move is one step', 'Write a move for each step, as in "move B1, move C1".');
  if (to === plan.here) return plan.hasJustCrossed ? undefined : refuse(`the team is already on ${to}`);
  return { verb: 'move', path: plan.situation.hasTunnels ? [{ to, passesWall: true }] : stepsThrough(plan, [to]) };
});

const scouting = (id: 'recon' | 'infiltrate') =>
  action(2, { path: path(id) }, (plan, values) => ({ verb: id, path: stepsThrough(plan, values.path) }));

const building = (id: 'destroy' | 'rebuild') =>
  action(2, { wall: wallOrBuilding(id) }, (_, { wall }) => ({ verb: id, wallTo: wall }));

const spoils = { points: hexNearby('loot'), benefit: hexNearby('loot-benefit') };

const loot = action(
  2,
  {
    both: takes.optional(spoils.points),
    points: takes.optional(spoils.points),
    benefit: takes.optional(spoils.benefit),
  },
  (_, { both, points = both, benefit = both }) =>
    points || benefit ? { verb: 'loot', points, benefit } : refuse('it names no hex'),
);

const sabotage = action(6, { target: hexNearby('sabotage') }, ({ actions }, { target }) =>
  actions.at(-1)?.verb === 'infiltrate'
    ? { verb: 'sabotage', target }
    : refuse('sabotage must come straight after infiltrate'),
);

export const cityOrders = orderStage({
  id: 'orders',
  verbs: {
    secure: action(6, {}, () => ({ verb: 'secure' })),
    move,
    destroy: building('destroy'),
    fortify: action(2, {}, () => ({ verb: 'fortify' })),
    rebuild: building('rebuild'),
    recon: scouting('recon'),
    loot: { ...loot, forms: { loot: spoils } },
    infiltrate: scouting('infiltrate'),
    sabotage,
  },
  spellings: {
    assegurar: 'secure',
    reposition: 'move',
    'reposicionar-se': 'move',
    destruir: 'destroy',
    fortificar: 'fortify',
    reconstruir: 'rebuild',
    reconeixer: 'recon',
    saquejar: 'loot',
    'infiltrar-se': 'infiltrate',
    sabotatge: 'sabotage',
  },
  chained: true,
  begin: (situation: Situation, names) => new Plan(situation, names),
});
