import type { LandscapeNode } from '../../model/scene.ts';
import { distance } from '../geometry.ts';
import { cellsAlong, spread, type Cell } from './mesh.ts';

/** The way that a link takes, from seat to seat. */
export interface Route {
  readonly between: readonly [string, string];
  readonly cells: readonly Cell[];
  /** Whether its two provinces touch. It then keeps within them. */
  readonly isDirect: boolean;
}

/** A route through a third province goes this far round its seat, so as not to seem to end there. */
const BERTH = 24;

export function routesIn(
  nodes: readonly LandscapeNode[],
  seatOf: (id: string) => Cell,
  owners: ReadonlyMap<Cell, LandscapeNode>,
  borders: readonly Pick<Route, 'between'>[],
): Route[] {
  const touching = new Set(borders.map(({ between }) => between.join()));
  function route(a: string, b: string): Route {
    const isDirect = touching.has([a, b].join());
    function toll(from: LandscapeNode | undefined, to: LandscapeNode | undefined, { at }: Cell): number {
      const isOwn = to?.id === a || to?.id === b;
      if (isDirect) return isOwn ? 1 : Infinity;
      if (!to) return 1.4;
      if (from && from !== to && !from.links.includes(to.id)) return 15;
      return isOwn ? 1 : distance(at, seatOf(to.id).at) < BERTH ? 8 : 2.5;
    }
    const goal = seatOf(b);
    const ways = spread(
      [seatOf(a)],
      ({ cell }, to) => distance(cell.at, to.at) * toll(owners.get(cell), owners.get(to), to),
      goal,
    );
    return { between: [a, b], cells: cellsAlong(ways.get(goal)), isDirect };
  }
  return nodes.flatMap(({ id, links }) => links.filter((other) => id < other).map((other) => route(id, other)));
}
