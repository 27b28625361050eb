import type { Game } from '../../engine/game.ts';
import { recruitsIn } from '../../engine/read/lore.ts';
import { fail } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { exactId, lookUp, matching } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import { rosterOf, type Rosters, type Unit } from './unit.ts';

type Campaign = Pick<Game<Rosters>, 'state' | 'names' | 'files'>;

function called(game: Campaign, factions: readonly string[], name: string): Unit[] {
  const rosters = factions.map((faction) => rosterOf(game, faction));
  const id = exactId(name);
  const exact = rosters.flatMap(({ byName }) => byName.get(id) ?? []);
  if (exact.length > 0) return exact;
  const everyName = rosters.flatMap(({ byName, units }) => [
    ...byName,
    ...units.map((unit) => [unit.name, unit] as const),
  ]);
  return [...new Set(matching(everyName, name, ([each]) => each).map(([, unit]) => unit))];
}

/** The faction and the name in `owls/Hob`. A slash counts only after a faction's name. */
function qualified({ names }: Campaign, typed: string): { faction: string; name: string } | undefined {
  for (const { index } of typed.matchAll(/\//g)) {
    const faction = lookUp(names.faction, typed.slice(0, index));
    if (faction !== undefined) return { faction, name: typed.slice(index + 1) };
  }
  return undefined;
}

function hintFor(game: Campaign, factions: readonly string[], name: string): string {
  if (matching(recruitsIn(game.files().map(({ node }) => node)), name, String).length > 0)
    return 'If this round recruits it, that entry counts too late: give it "when: start".';
  const names = factions.flatMap((faction) => rosterOf(game, faction).units.map((unit) => unit.name));
  return names.length > 0 ? suggest(name, names) : 'List it under "units" in the set-up, or recruit it in a log.';
}

/** The one unit of these factions that a name means. */
export function findUnit(game: Campaign, factions: readonly string[], { value, at }: Located<string>): Unit {
  const { faction, name = value } = qualified(game, value) ?? {};
  if (faction !== undefined && !factions.includes(faction))
    fail(
      'unknown-name',
      at,
      `"${value}" is not a unit of ${factions.join(' or ')}.`,
      "To change another faction's unit, make a ruling.",
    );
  const among = faction === undefined ? factions : [faction];
  const [unit, ...others] = called(game, among, name);
  if (!unit) {
    const hint = hintFor(game, among, name);
    fail(
      'unknown-name',
      at,
      `"${value}" is not a unit of ${among.length > 4 ? 'any faction' : among.join(' or ')}.`,
      hint,
    );
  }
  if (others.length > 0) {
    const spellings = [unit, ...others].map((each) => `"${each.faction}/${each.name}"`);
    fail('unknown-name', at, `More than one unit is called "${value}".`, `Write ${spellings.join(' or ')}.`);
  }
  return unit;
}

/** Whether a name means every unit in service, which it does unless one is so called. */
export const meansAll = (game: Campaign, factions: readonly string[], { value }: Located<string>): boolean =>
  toId(value) === 'all' && called(game, factions, value).length === 0;
