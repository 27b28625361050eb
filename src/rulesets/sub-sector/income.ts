import type { Options } from '../../engine/rule-types.ts';
import { totalOf } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { placeRef, say } from '../../model/phrase.ts';
import { sideOf } from './sides.ts';
import type { SectorGame, Setting, SubSector } from './types.ts';
import { yieldOf } from './worlds.ts';

export const INVADERS_FACTOR = 3;

export function equip(game: SectorGame, factions: readonly string[]): void {
  const { setting, options } = game;
  for (const who of factions) {
    const { side, armoury } = known(setting.members, who);
    const invades = options.variant === 'invasion' && side === setting.siege?.invaders;
    const amount = armoury ?? options.armoury * (invades ? INVADERS_FACTOR : 1);
    const note = { rule: 'set-up', cause: known(game.factions, who).at };
    game.post({ who, track: 'armoury', amount, why: say('why.start') }, note);
  }
}

export const tracksPaid = ({ variant }: Options<SubSector>): ('armoury' | 'honour')[] =>
  variant === 'domination' ? ['armoury', 'honour'] : ['armoury'];

/** The forge of a System War, if it pays this faction as one of its defenders. */
export function sharedForge(setting: Setting, faction: string, ownerOf: (planet: string) => string | null): string[] {
  const { forge, defenders } = setting.siege ?? {};
  return forge !== undefined && ownerOf(forge) === null && sideOf(setting, faction) === defenders ? [forge] : [];
}

export function payIncome(game: SectorGame): void {
  game.phase('income');
  for (const who of game.playing) {
    const planets = [...sharedForge(game.setting, who, (planet) => game.ownerOf(planet)), ...game.placesOf(who)];
    for (const track of tracksPaid(game.options)) {
      const terms = planets.map((planet) => {
        const world = known(game.state.worlds, planet);
        const place = placeRef(planet);
        return { label: world.occupied ? say('term.occupied', { place }) : place, amount: yieldOf(world, track) };
      });
      const amount = totalOf(terms);
      game.post({ who, track, amount, why: say('why.income', { count: planets.length }), terms });
    }
  }
}
