import { boardOrder } from '../../boards/hex.ts';
import { exactly, totalOf } from '../../model/figures.ts';
import { known } from '../../model/id.ts';
import { placeRef, say, type Term } from '../../model/phrase.ts';
import type { CityGame, HexSet } from './types.ts';

const SABOTAGE_COST = 2;

function worthOf({ setting, state }: CityGame, faction: string, hex: string, looted: boolean): Term {
  const { points, pointsFor } = known(setting.districts, hex);
  const condition = state.ruins.has(hex) ? 'ruined' : state.sabotaged.has(hex) ? 'sabotaged' : 'sound';
  const worth = (pointsFor.get(faction) ?? points) - (condition === 'sabotaged' ? SABOTAGE_COST : 0);
  const label =
    condition === 'sound' && !looted ? placeRef(hex) : say('term.hex', { place: placeRef(hex), condition, looted });
  return { label, amount: condition === 'ruined' ? 0 : Math.max(0, exactly(worth)) };
}

function worthOfSet({ state }: CityGame, { name, hexes, points }: HexSet): Term {
  const sabotaged = hexes.filter((hex) => state.sabotaged.has(hex)).length;
  return {
    label: say('term.set', { name, sabotaged }),
    amount: Math.max(0, exactly(points - SABOTAGE_COST * sabotaged)),
  };
}

function takingsOf(game: CityGame, faction: string): Term[] {
  const { setting, state } = game;
  const owned = game.placesOf(faction);
  const hexes = [...owned].sort(boardOrder(setting.board));
  const sets = [...new Set(hexes.flatMap((hex) => setting.setOf.get(hex) ?? []))];
  const whole = sets.filter((set) => set.hexes.every((hex) => owned.has(hex) && !state.ruins.has(hex)));
  const inSets = new Set(whole.flatMap((set) => set.hexes));
  const looted = [...(state.loot.get(faction)?.points ?? [])].filter((hex) => !owned.has(hex));
  return [
    ...whole.map((set) => worthOfSet(game, set)),
    ...hexes.filter((hex) => !inSets.has(hex)).map((hex) => worthOf(game, faction, hex, false)),
    ...looted.map((hex) => worthOf(game, faction, hex, true)),
  ];
}

export function score(game: CityGame): void {
  const { scored } = game.state;
  game.phase('scoring');
  for (const faction of game.playing) {
    const before = scored.get(faction) ?? 0;
    const terms = takingsOf(game, faction);
    const takings = exactly(totalOf(terms));
    const lapsing = game.options.scoring === 'holdings' ? before : 0;
    if (lapsing !== 0) terms.push({ label: say('term.earlier'), amount: -lapsing });
    scored.set(faction, exactly(before - lapsing + takings));
    game.post({
      who: faction,
      track: 'points',
      amount: takings - lapsing,
      why: say('why.takings', { takings, scoring: game.options.scoring }),
      terms,
    });
  }
}
