import { byNames, findFaction } from '../../engine/names.ts';
import { askOutcome } from '../../engine/outcome.ts';
import type { Own } from '../../engine/rule-types.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { fail, mapAll, warning } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { byId } from '../../model/id.ts';
import { inline, valueUnder, type Located } from '../../model/node.ts';
import { factionRef, placeRef, say } from '../../model/phrase.ts';
import { askAmount, sideOptions } from '../../model/prompt.ts';
import type { Kind } from '../../model/question.ts';
import { enemyOf, sideOf } from './sides.ts';
import type { SectorGame, Front, SubSector, FrontResult } from './types.ts';

type SubSectorEntry = BattleEntry<Own<SubSector, 'battle'>>;
type Honours = ReadonlyMap<string, Located<number>>;

/** The most that the form offers one faction for one game. A file may give more. */
const MOST_HONOUR = 30;

/** An entry's `honour`, by faction. */
export function honoursOf(entry: SubSectorEntry, names: Names): Honours {
  const written = byNames(names, entry.own.honour, 'faction');
  return new Map(Array.from(written, ([faction, { key, value }]) => [faction, { value, at: key.at }]));
}

export const battleKind: Kind<{ sides: readonly string[]; between: readonly string[] }, Honours, SubSectorEntry> = {
  name: 'battle',
  judge(entry, { between }, names) {
    mapAll(entry.own.honour, ({ key }) => {
      const hint = `The game is between ${between.join(', ')}. Give anyone else Honour by a ruling.`;
      if (!between.includes(findFaction(names, key)))
        fail('illegal-result', key.at, `"${key.value}" is not in this game, so it earns no Honour here.`, hint);
    });
    return honoursOf(entry, names);
  },
  *compose({ sides, between }) {
    const outcome = yield* askOutcome(sideOptions(sides));
    if (outcome['forfeit'] || outcome['result'] === 'void') return outcome;
    const honours: [string, number][] = [];
    for (const faction of between)
      honours.push([faction, yield* askAmount(say('ask.honour', { who: factionRef(faction) }), 0, MOST_HONOUR)]);
    return { ...outcome, honour: byId(honours) };
  },
};

function resolve(game: SectorGame, front: Front): FrontResult & { readonly honours?: Honours } {
  const { planet, factions: between } = front;
  const sides = [...new Set(between.map((faction) => sideOf(game.setting, faction)))];
  if (sides.length === 1) return { front, victor: sides[0] ?? null, fought: false, cause: front.at };

  const context = { sides, between };
  const result = game.battle({ at: planet, between, winning: 'side', kind: battleKind, context });
  if (result.answer.size === 0 && result.result !== 'void' && !result.forfeit) {
    const example = between.map((faction) => `${faction}: 0`).join(', ');
    const hint = `Add what each faction earned, such as "honour: { ${example} }".`;
    const typed = valueUnder(result.entry.node, 'at');
    game.report(
      warning('missing-key', result.at, `The battle at "${typed ? inline(typed) : planet}" gives no "honour".`, hint),
    );
  }
  return { front, victor: result.side ?? null, fought: true, cause: result.at, honours: result.answer };
}

/** Waits for a battle wherever both sides came, and then adds the Honour earned. */
export function fight(game: SectorGame, attackers: string, fronts: readonly Front[]): FrontResult[] {
  game.phase('battles');
  const results = game.all(fronts, (front) => resolve(game, front));
  for (const { front, honours = [] } of results) {
    const why = say('why.battle', { place: placeRef(front.planet) });
    for (const [who, { value: amount, at: cause }] of honours)
      game.post({ who, track: 'honour', amount, why }, { cause });
  }
  const victories = (side: string) => results.filter(({ fought, victor }) => fought && victor === side).length;
  game.state.beatenAttacker = victories(enemyOf(game.setting, attackers)) > victories(attackers) ? attackers : null;
  return results;
}
