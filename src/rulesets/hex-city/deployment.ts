import { fail } from '../../model/diagnostic.ts';
import { known } from '../../model/id.ts';
import { lookUp } from '../../model/name-match.ts';
import type { Location } from '../../model/node.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { factionOptions, type Option } from '../../model/prompt.ts';
import { closedTo, whoAndWhere, freeHexes, isFree, isFrozen, takeHex } from './hexes.ts';
import type { CityGame } from './types.ts';

function place(game: CityGame, type: 'deployed' | 'relocated', faction: string, hex: string, cause: Location): void {
  const note = { rule: type === 'deployed' ? 'deployment' : 'relocation', cause };
  game.state.tokens.set(faction, hex);
  game.emit(type, whoAndWhere(faction, hex), note);
  takeHex(game, faction, hex, note);
}

/** All of `hexes` are legal; the dice take a preferred one if there is any. */
function hexOptions(hexes: readonly string[], isPreferred: (hex: string) => boolean): Option[] {
  const anyPreferred = hexes.some(isPreferred);
  return hexes.map((hex) => ({ value: hex, label: placeRef(hex), weight: !anyPreferred || isPreferred(hex) ? 1 : 0 }));
}

function garrisonBarracks(game: CityGame, unplaced: readonly string[]): void {
  const { barracks, teams } = game.setting;
  if (barracks === undefined || game.ownerOf(barracks) !== null) return;
  const claimants =
    ['astra-militarum', 'imperial']
      .map((allegiance) => unplaced.filter((id) => known(teams, id).allegiances.includes(allegiance)))
      .find(({ length }) => length > 0) ?? [];
  const [first, second] = claimants;
  if (first === undefined) return;
  const garrison =
    second === undefined
      ? { value: first, at: known(game.factions, first).at }
      : game.pick({ key: ['barracks'], title: say('roll.barracks'), among: factionOptions(claimants) });
  place(game, 'deployed', garrison.value, barracks, garrison.at);
}

function rollStarts(game: CityGame, unplaced: readonly string[]): void {
  const { outer } = game.setting;
  const keyOf = (faction: string) => ['start', factionRef(faction)];
  const written = new Set(unplaced.map((faction) => lookUp(game.names.place, game.peekRoll(keyOf(faction)) ?? '')));
  const free = new Set(freeHexes(game, ''));
  let unknown = 0;
  const starts = game.all(unplaced, (faction) => {
    const { name, at } = known(game.factions, faction);
    if (free.size <= unknown)
      fail(
        'illegal-setup',
        at,
        `There is no free hex for "${name}" to start on.`,
        'Make the map larger, or free a hex by a ruling in the round before.',
      );
    const freeOuter = [...free].filter((hex) => outer.has(hex));
    // Rolls still to be written may use up the outer hexes.
    const legal = freeOuter.length > unknown++ ? freeOuter : [...free];
    const among = hexOptions(legal, (hex) => !written.has(hex));
    const roll = game.pick({
      key: keyOf(faction),
      title: say('roll.start', { who: factionRef(faction) }),
      among,
      quiet: true,
    });
    unknown--;
    free.delete(roll.value);
    return { faction, roll };
  });
  for (const { faction, roll } of starts) place(game, 'deployed', faction, roll.value, roll.at);
}

export function deploy(game: CityGame, joiners: readonly string[]): void {
  const unplaced = () => joiners.filter((faction) => !game.state.tokens.has(faction));
  for (const faction of joiners) {
    const { start } = known(game.setting.teams, faction);
    if (start !== undefined && isFree(game, start, closedTo(game, faction)))
      place(game, 'deployed', faction, start, known(game.factions, faction).at);
  }
  if (game.round === 0) garrisonBarracks(game, unplaced());
  rollStarts(game, unplaced());
}

export function relocate(game: CityGame): void {
  game.phase('relocation');
  for (const faction of game.state.initiative) {
    if (game.placesOf(faction).size > 0 || isFrozen(game, faction)) continue;
    const among = hexOptions(freeHexes(game, faction), (hex) => game.setting.outer.has(hex));
    if (among.length === 0) continue;
    const roll = game.pick({
      key: ['relocate', factionRef(faction)],
      title: say('roll.relocate', { who: factionRef(faction) }),
      among,
      quiet: true,
    });
    place(game, 'relocated', faction, roll.value, roll.at);
  }
}

export function withdraw({ state }: CityGame, faction: string): void {
  state.tokens.delete(faction);
  state.held.delete(faction);
  for (const [hex, { builder }] of state.fortifications) if (builder === faction) state.fortifications.delete(hex);
}
