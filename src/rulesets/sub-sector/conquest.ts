import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import { placeRef, say, sideRef } from '../../model/phrase.ts';
import { factionOptions, yesNoOptions } from '../../model/prompt.ts';
import { holderOf, membersOf } from './sides.ts';
import { groundAt } from './surface.ts';
import type { SectorGame, Front, FrontResult } from './types.ts';
import { hexesWith, PROFILES, retyped, type World } from './worlds.ts';

/** A front that one side won, or had to itself. */
interface Won {
  readonly front: Front;
  readonly victor: string;
  readonly fought: boolean;
  readonly note: Note;
}

/** What is to happen to a planet once every roll and choice is in. */
type Settlement = () => void;

function alter({ state: { worlds } }: SectorGame, planet: string, changes: Partial<World>): void {
  worlds.set(planet, { ...known(worlds, planet), ...changes });
}

const AT_PEACE = { occupied: false, invaded: [] };

/** Ends a planet's occupation, if it has one. `side` is who ended it by force. */
export function free(game: SectorGame, planet: string, side: string | null, note: Note): void {
  if (!known(game.state.worlds, planet).occupied) return;
  alter(game, planet, AT_PEACE);
  game.emit('freed', { side: side === null ? null : sideRef(side), place: placeRef(planet) }, note);
}

function conquerorOf(game: SectorGame, { front, victor }: Won): string {
  const conquerors = membersOf(game.setting, victor, front.factions);
  const most = Math.max(...conquerors.map((faction) => game.figure(faction, 'honour')));
  const foremost = conquerors.filter((faction) => game.figure(faction, 'honour') === most);
  const [first = ''] = foremost;
  if (conquerors.length === 1) return first;
  const place = placeRef(front.planet);
  const question = { key: ['conqueror', place], title: say('ask.conqueror', { place }) };
  return foremost.length > 1
    ? game.pick({ ...question, among: factionOptions(foremost) }).value
    : game.choose({ ...question, among: factionOptions(conquerors), by: first, fallback: first }).value;
}

function capture(game: SectorGame, won: Won): Settlement {
  const owner = conquerorOf(game, won);
  return () => {
    alter(game, won.front.planet, AT_PEACE);
    game.setOwner(won.front.planet, owner, won.note);
  };
}

/** An enemy planet that is not yet Occupied: those who found it undefended may raze it instead. */
function overrun(game: SectorGame, won: Won, world: World): Settlement {
  const { planet } = won.front;
  if (!game.options['scorched-earth'] || won.fought || planet === game.setting.siege?.forge)
    return occupy(game, won, world);
  const [side, place] = [sideRef(won.victor), placeRef(planet)];
  const { value, at: cause } = game.choose({
    key: ['raze', place],
    title: say('ask.raze', { place }),
    by: won.victor,
    among: yesNoOptions(),
    fallback: 'no',
    quiet: true,
  });
  const occupation = value === 'no' ? occupy(game, won, world) : undefined;
  const note = { rule: 'razing', cause };
  return () => {
    if (occupation) {
      game.emit('spared', { side, place }, note);
      return occupation();
    }
    const type = PROFILES[world.type].razedTo;
    game.state.worlds.set(planet, retyped(world, type));
    game.emit('razed', { side, place, type: say('a-world', { type }) }, note);
  };
}

function occupy(game: SectorGame, won: Won, { surface }: World): Settlement {
  if (!game.options.occupation) return capture(game, won);
  const { planet } = won.front;
  return () => {
    alter(game, planet, { occupied: true, invaded: hexesWith(surface, 'spaceport') });
    const facts = { side: sideRef(won.victor), place: placeRef(planet), landing: surface !== undefined };
    game.emit('occupied', facts, won.note);
  };
}

function takeHex(game: SectorGame, won: Won, world: World, hex: string): Settlement {
  const { planet } = won.front;
  const byOccupiers = holderOf(game, planet) !== won.victor;
  const note = { ...won.note, rule: 'surfaces' };
  const held = new Set(world.invaded);
  const invaded = [...(world.surface?.keys() ?? [])].filter((each) => (each === hex ? byOccupiers : held.has(each)));
  const falls = byOccupiers && world.surface?.get(hex)?.feature === 'city';
  const fall = falls ? capture(game, { ...won, note }) : undefined;
  return () => {
    const facts = { side: sideRef(won.victor), place: placeRef(planet), ground: groundAt(world, hex) };
    game.emit('ground', { ...facts, kept: held.has(hex) === byOccupiers }, note);
    alter(game, planet, { invaded });
    if (invaded.length === 0) free(game, planet, won.victor, note);
    fall?.();
  };
}

function settlementOf(game: SectorGame, won: Won): Settlement {
  const { front, victor, fought, note } = won;
  const { planet, hex } = front;
  const world = known(game.state.worlds, planet);
  const holder = holderOf(game, planet);
  if (hex !== undefined) return takeHex(game, won, world, hex);
  if (holder === null) return capture(game, won);
  if (holder !== victor) return world.occupied ? capture(game, won) : overrun(game, won, world);
  if (!fought) return () => free(game, planet, victor, note);
  return () => game.emit('held', { side: sideRef(victor), place: placeRef(planet), occupied: world.occupied }, note);
}

/** Asks for every roll and choice at once, and then settles the planets together. */
export function conquer(game: SectorGame, results: readonly FrontResult[]): void {
  game.phase('conquest');
  const settlements = game.all(results, ({ front, victor, fought, cause }): Settlement => {
    const [place, note] = [placeRef(front.planet), { cause }];
    if (victor === null) return () => game.emit('stalemate', { place }, note);
    const settle = settlementOf(game, { front, victor, fought, note });
    return () => {
      if (!fought) game.emit('unopposed', { side: sideRef(victor), place }, note);
      settle();
    };
  });
  for (const settle of settlements) settle();
}
