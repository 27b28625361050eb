import { edgeId, touches, type HexBoard } from '../../boards/hex.ts';
import type { Work } from './types.ts';

/** The board that an action is checked against: a faction's plan as orders are judged, the real one as they run. */
export interface CityView {
  readonly board: HexBoard;
  ownerOf(hex: string): string | null;
  /** A hex's id for its building, an edge's for its wall. Undefined where nothing ever stood. */
  stands(hexOrEdge: string): boolean | undefined;
}

export const isHeldByRival = (view: CityView, faction: string, hex: string): boolean =>
  ![null, faction].includes(view.ownerOf(hex));

/** The hex or edge that a `destroy` or `rebuild` is aimed at. */
export function siteOf(board: HexBoard, { from, wallTo }: { from: string; wallTo: string | undefined }): string {
  return wallTo === undefined ? from : edgeId(board, from, wallTo);
}

function objectionToBuilding(view: CityView, work: Extract<Work, { wallTo: unknown }>): string | undefined {
  const { from, wallTo, verb } = work;
  if (wallTo !== undefined && !touches(view.board, from, wallTo))
    return `${wallTo} does not touch ${from}, where the team stands`;
  const stands = view.stands(siteOf(view.board, work));
  const site = wallTo === undefined ? from : `the wall between ${from} and ${wallTo}`;
  if (stands === undefined) return `no wall ever stood between ${from} and ${String(wallTo)}`;
  if (verb === 'destroy') return stands ? undefined : `${site} is already in ruins`;
  return stands ? `${site} is not in ruins` : undefined;
}

/** Why a faction cannot do this where its token stands, if it cannot. */
export function objectionTo(view: CityView, faction: string, work: Work): string | undefined {
  const isBeside = (hex: string) => touches(view.board, work.from, hex);
  switch (work.verb) {
    case 'secure':
    case 'fortify':
      return undefined;
    case 'destroy':
    case 'rebuild':
      return objectionToBuilding(view, work);
    case 'sabotage':
      if (!isBeside(work.target)) return `${work.target} does not touch ${work.from}, where the team stands`;
      return isHeldByRival(view, faction, work.target) ? undefined : `no other faction holds ${work.target}`;
    case 'loot':
      for (const hex of [work.points, work.benefit]) {
        if (hex === undefined || hex === work.from) continue;
        if (!isBeside(hex)) return `${hex} does not touch ${work.from}, where the team stands`;
        if (isHeldByRival(view, faction, hex)) return `another faction holds ${hex}`;
      }
      return undefined;
  }
}

/** Whether a building or wall stands, given the ruins, walls and breaches. */
export function standing(
  ruins: ReadonlySet<string>,
  walls: ReadonlySet<string>,
  breaches: ReadonlySet<string>,
): CityView['stands'] {
  return (site) =>
    !site.includes('-') ? !ruins.has(site) : walls.has(site) || (breaches.has(site) ? false : undefined);
}
