import { distanceBetween } from '../../../boards/distance.ts';
import { sum } from '../../../model/figures.ts';
import { compareIds } from '../../../model/id.ts';
import { factionRef, say, type Fact, type Term } from '../../../model/phrase.ts';
import { inOrderOfId } from '../assets.ts';
import { sayMission } from '../events.ts';
import { fleetStrength } from '../forces.ts';
import { isAmong, MISSIONS, type Mission } from '../nouns.ts';
import type { Army, Front, StrengthTerms } from '../pieces.ts';
import { workingNear } from '../tiles.ts';
import type { GameView } from '../types.ts';

/** Stands for the distance to a tile with no path to it, and leaves nothing of any army. */
const OUT_OF_REACH = 999;

/** An army in a battle, or the owner's share of its reserve where it has no army there. */
export interface Force {
  /** The army's, or `reserves`. */
  readonly id: string;
  readonly faction: string;
  readonly army: Army | undefined;
  readonly isLead: boolean;
  /** They add up to its effective strength. */
  readonly terms: StrengthTerms;
  readonly total: number;
}

export interface LineUp {
  readonly attacker: Force;
  /** In order of id, with the reserves last. */
  readonly defenders: readonly Force[];
}

/** What one mission does for one faction. */
export interface MissionEffect {
  readonly mission: Mission;
  readonly faction: string;
  readonly strength?: number;
  readonly losses?: number;
  /** It counts as having no spaceport. */
  readonly blockaded?: boolean;
}

export const termsOf = (terms: StrengthTerms): Term[] =>
  Object.entries(terms).map(([key, amount]) => ({
    label: isAmong(MISSIONS, key) ? sayMission(key) : say(`term.${key}`),
    amount,
  }));

export const sayForce = ({ army, faction }: Force): Fact =>
  army?.name ?? say('force.reserves', { who: factionRef(faction) });

export const factionsIn = ({ attacker, defenders }: LineUp): string[] => [
  ...new Set([attacker, ...defenders].map(({ faction }) => faction)),
];

export const helpingSpaceports = (game: GameView, faction: string, tile: string): string[] =>
  workingNear(game, faction, tile, 3, 'spaceport');

export const distanceOf = (game: GameView, army: Army, tile: string): number =>
  Math.min(distanceBetween(game.setting.board, army.at, tile), OUT_OF_REACH);

export const DROP_COST = 2;

export function marchCost(game: GameView, army: Army, tile: string, blockaded = false): number {
  const beyond = distanceOf(game, army, tile) - 1;
  if (beyond < 1) return 0;
  return !blockaded && helpingSpaceports(game, army.faction, tile).length > 0 ? beyond : beyond * 2;
}

function shareOf(game: GameView, faction: string): number {
  const { 'reserve-share': shares, 'share-limit': limit } = game.options;
  const row = shares.find(({ tiles }) => tiles <= game.placesOf(faction).size);
  const share = row ? Math.floor((game.figure(faction, 'reserve') * row.share.over) / row.share.under) : 0;
  return limit === 'none' ? share : Math.min(share, limit);
}

function forceOf(id: string, faction: string, army: Army | undefined, isLead: boolean, all: StrengthTerms): Force {
  const raw = sum(Object.values(all));
  const terms: StrengthTerms = {};
  for (const key of Object.keys(all) as (keyof StrengthTerms)[]) if (all[key]) terms[key] = all[key];
  if (raw < 0) terms.floor = -raw;
  return { id, faction, army, isLead, terms, total: Math.max(0, raw) };
}

function leadsAmong(game: GameView, armies: readonly Army[], tile: string): Set<Army> {
  if (armies.length < 2) return new Set(armies);
  const ranked = armies
    .map((army) => ({ army, distance: distanceOf(game, army, tile) }))
    .sort((a, b) => b.distance - a.distance || a.army.strength - b.army.strength || compareIds(b.army.id, a.army.id));
  return new Set(new Map(ranked.map(({ army }) => [army.faction, army])).values());
}

export type Contest = Pick<Front, 'tile' | 'army' | 'fleet' | 'joiners' | 'callsReserves'>;

/** Who fights for a tile on the board as it stands, and at what effective strength. */
export function lineUpOf(game: GameView, contest: Contest, effects: readonly MissionEffect[] = []): LineUp {
  const { tile, army: attacking } = contest;
  const { armies } = game.state;
  const present = [...armies.at(tile), ...contest.joiners.filter((army) => armies.holds(army))];
  const defending = inOrderOfId(new Set(present.filter(({ faction }) => faction !== attacking.faction)));
  const owner = game.ownerOf(tile);
  const share = owner !== null && contest.callsReserves ? shareOf(game, owner) : 0;
  const factions = new Set([attacking, ...defending].map(({ faction }) => faction));
  const reservesLead = owner !== null && share > 0 && !factions.has(owner);
  if (reservesLead) factions.add(owner);
  const allFleets = sum([...factions].map((faction) => fleetStrength(game, faction)));
  const leads = leadsAmong(game, defending, tile).add(attacking);

  function leadTerms(faction: string): StrengthTerms {
    const fleets = fleetStrength(game, faction);
    const changes = effects.filter((effect) => effect.faction === faction);
    return {
      share: faction === owner ? share : 0,
      fleets: factions.size > 1 && fleets > 2 * (allFleets - fleets) ? 1 : 0,
      ...Object.fromEntries(changes.map(({ mission, strength = 0 }) => [mission, strength])),
    };
  }

  function armyForce(army: Army): Force {
    const { id, faction, strength } = army;
    const blockaded = effects.some((effect) => effect.blockaded && effect.faction === faction);
    const travel =
      army === attacking && contest.fleet
        ? { drop: -DROP_COST }
        : { distance: -marchCost(game, army, tile, blockaded) };
    return forceOf(id, faction, army, leads.has(army), {
      strength,
      ...travel,
      ...(leads.has(army) && leadTerms(faction)),
    });
  }

  const reserves = reservesLead ? [forceOf('reserves', owner, undefined, true, leadTerms(owner))] : [];
  return { attacker: armyForce(attacking), defenders: [...defending.map(armyForce), ...reserves] };
}
