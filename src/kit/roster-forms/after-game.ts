import { field } from '../../model/field.ts';
import { unlessEmpty } from '../../model/groups.ts';
import { byId } from '../../model/id.ts';
import { keysOrNothing, type WrittenKeys } from '../../model/node.ts';
import { factionRef, say } from '../../model/phrase.ts';
import { askScreen, type Steps } from '../../model/prompt.ts';
import type { ShownUnit } from '../../model/unit.ts';
import {
  changeFields,
  changeFrom,
  fullName,
  noteOn,
  saysAnything,
  servingIn,
  type RosterSight,
} from './unit-fields.ts';

interface Aftermath {
  readonly changes: readonly (readonly [name: string, change: WrittenKeys])[];
  /** Empty if all that were ready fought. */
  readonly fielded: readonly ShownUnit[];
}

function* askRoster(sight: RosterSight, faction: string, between: readonly string[]): Steps<Aftermath> {
  const serving = servingIn(sight, faction);
  if (serving.length === 0) return { changes: [], fielded: [] };
  const ready = serving.filter(([, { status }]) => status === 'ready');
  const captors = between.filter((other) => other !== faction);
  const groups = serving.map(([id, unit]) => {
    const fields = changeFields(sight, unit, { captors });
    return [id, field.group(unit.name, fields, { folded: true, note: noteOn(unit) })] as const;
  });
  const among = ready.map(([id, { name }]) => ({ value: id, label: name }));
  const absent = field.several(say('after.absent'), among, { most: ready.length - 1 });
  const { units, fielded } = yield* askScreen(say('after.roster', { who: factionRef(faction) }), {
    fielded: ready.length > 1 ? field.group(say('after.fielded'), { absent }, { folded: true }) : undefined,
    units: field.group(say('after.units'), byId(groups)),
  });
  const changes = serving.flatMap(([id, unit]) => {
    const change = units[id] ? changeFrom(units[id]) : {};
    return saysAnything(change) ? [[fullName(unit), change] as const] : [];
  });
  const fought = fielded?.absent.length ? ready.filter(([id]) => !fielded.absent.includes(id)) : [];
  return { changes, fielded: fought.map(([, unit]) => unit) };
}

/** A screen for each faction of a game: who fought, and what became of them. */
export function* askAfterGame(between: readonly string[], sight: RosterSight): Steps<WrittenKeys> {
  const rosters: Aftermath[] = [];
  for (const faction of between) rosters.push(yield* askRoster(sight, faction, between));
  const fielded = rosters.flatMap((roster) => roster.fielded.map(fullName));
  return {
    fielded: unlessEmpty(fielded),
    units: keysOrNothing(rosters.flatMap(({ changes }) => changes)),
  };
}
