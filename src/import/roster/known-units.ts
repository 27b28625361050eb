import type { History } from '../../engine/history.ts';
import type { Declared } from '../../kit/tracks/declare.ts';
import { battlesAmong } from '../../model/event.ts';
import type { Figures } from '../../model/state.ts';
import { hasFallen, unitsShown } from '../../model/unit.ts';

export interface KnownUnit {
  readonly faction: string;
  readonly name: string;
  /** Its present name, and the id of its first. */
  readonly names: readonly string[];
  readonly isInService: boolean;
  readonly figures: Figures;
}

/** What the import of a roster has to know. */
export interface KnownRosters {
  /** The ids of the units' tracks that can be set. */
  readonly unitTracks: readonly string[];
  readonly units: readonly KnownUnit[];
  /** Whether a log may count from the start of the round under way, since nothing that has counted in it would change. */
  readonly isRoundFresh: boolean;
}

export const hasUnits = ({ latest }: History): boolean => 'units' in latest.state;

export function rostersOf({ setting, latest }: History): KnownRosters {
  const { unitTracks = [] } = (setting ?? {}) as Partial<Declared>;
  const hasResult = battlesAmong(latest.events).some(({ outcome }) => outcome);
  const hasLog = latest.events.some(({ rule, phase }) => rule === 'logs' && phase !== 'opening');
  return {
    unitTracks: unitTracks.filter(({ formula }) => !formula).map(({ id }) => id),
    units: Object.entries(unitsShown(latest.state)).map(([id, unit]) => ({
      faction: unit.faction,
      name: unit.name,
      names: [unit.name, id.slice(id.indexOf('/') + 1)],
      isInService: !hasFallen(unit),
      figures: Object.fromEntries(unitTracks.map((track) => [track.id, unit[track.id]])),
    })),
    isRoundFresh: !hasResult && !hasLog,
  };
}
