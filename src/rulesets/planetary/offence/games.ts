import { findFaction } from '../../../engine/names.ts';
import { askOutcome } from '../../../engine/outcome.ts';
import { askAny } from '../../../kit/orders/ask-any.ts';
import { fail, mapAll } from '../../../model/diagnostic.ts';
import type { Names } from '../../../model/entities.ts';
import { byId } from '../../../model/id.ts';
import { locate, type Located, type Location, type WrittenKeys } from '../../../model/node.ts';
import { factionRef, placeRef, say } from '../../../model/phrase.ts';
import { askAmount, askPick, askYesNo, factionOptions, type Steps } from '../../../model/prompt.ts';
import type { Kind } from '../../../model/question.ts';
import type { Named } from '../../../schema/structures.ts';
import { charactersNamed, checkKeysFor, type PlanetaryEntry } from '../entries.ts';
import { sayMission } from '../events.ts';
import { charactersOf } from '../forces.ts';
import type { Mission } from '../nouns.ts';
import { assetOptions } from '../picks.ts';
import type { Asset, Front, Pair } from '../pieces.ts';
import type { PlanetaryGame } from '../types.ts';
import { isFreeForAll, type MissionResult } from './missions.ts';

interface GameContext {
  readonly mission: Mission;
  readonly between: readonly string[];
  readonly pairs: readonly Pair[];
  /** Of every faction there, wherever they are. */
  readonly characters: readonly Asset[];
}

export interface PlayedMission extends MissionResult {
  readonly fallen: readonly string[];
  readonly at: Location;
}

function pairOf({ own, node }: PlanetaryEntry, { mission, pairs }: GameContext, names: Names): Pair {
  const fits = (typed: Located<string> | undefined, faction: string) => !typed || findFaction(names, typed) === faction;
  const pair = pairs.find(({ by, against }) => fits(own.by, by) && fits(own.against, against));
  if (pair) return pair;
  const typed = [own.by && `by "${own.by.value}"`, own.against && `against "${own.against.value}"`].filter(Boolean);
  fail(
    'illegal-result',
    locate(node, own.by ? 'by' : 'against'),
    `This ${mission} cannot be played ${typed.join(' ')}.`,
    `It can be played ${pairs.map(({ by, against }) => `by ${by} against ${against}`).join(', or ')}.`,
  );
}

function byFaction(figures: readonly Named<Located<number>>[], between: readonly string[], names: Names) {
  const entries = mapAll(figures, ({ key, value }) => {
    const faction = findFaction(names, key);
    if (!between.includes(faction))
      fail('illegal-result', key.at, `"${key.value}" is not in this game.`, `It is between ${between.join(' and ')}.`);
    return [faction, value.value] as const;
  });
  return new Map(entries);
}

function* askPair({ mission, pairs }: GameContext): Steps<Pair | undefined> {
  if (isFreeForAll(mission)) return undefined;
  if (pairs.length === 1) return pairs[0];
  const among = pairs.map(({ by, against }, index) => ({
    value: String(index),
    label: say('pair', { by: factionRef(by), against: factionRef(against) }),
  }));
  return pairs[Number(yield* askPick(say('ask.pair'), among))];
}

function* askEach(between: readonly string[], message: string, min: number, max: number): Steps<WrittenKeys> {
  const figures: [string, number][] = [];
  const usual = min < 0 ? { min: -2, max: 2 } : undefined;
  for (const faction of between)
    figures.push([faction, yield* askAmount(say(message, { who: factionRef(faction) }), min, max, usual)]);
  return byId(figures);
}

export const gameKind: Kind<GameContext, PlayedMission, PlanetaryEntry> = {
  name: 'mission',
  judge(entry, context, names) {
    const { mission, between, characters } = context;
    checkKeysFor(mission, entry);
    const pair = pairOf(entry, context, names);
    const [winner] = entry.named;
    if (winner && !isFreeForAll(mission) && winner.value !== pair.by && winner.value !== pair.against)
      fail(
        'illegal-result',
        winner.at,
        `"${winner.value}" cannot win a ${mission} played by ${pair.by} against ${pair.against}.`,
        'Say who played it with "by:" and "against:".',
      );
    return {
      mission,
      ...pair,
      winner: winner?.value,
      casualties: byFaction(entry.own.casualties, between, names),
      strength: byFaction(entry.own.strength, between, names),
      fallen: charactersNamed(entry.own['characters-lost'], characters),
      at: entry.node.at,
    };
  },
  *compose(context) {
    const { mission, between, characters } = context;
    const pair = yield* askPair(context);
    const outcome = yield* askOutcome(factionOptions(pair ? [pair.by, pair.against] : between));
    if (outcome['result'] === 'void' || outcome['forfeit']) return { ...pair, ...outcome };
    const counted = mission === 'major-battle' && outcome['winner'] && (yield* askYesNo(say('ask.counted'), 3));
    return {
      ...pair,
      ...outcome,
      casualties: counted ? yield* askEach(between, 'ask.casualties', 0, 100) : undefined,
      strength: mission === 'custom' ? yield* askEach(between, 'ask.change', -99, 99) : undefined,
      'characters-lost': yield* askAny(say('ask.fallen'), assetOptions(characters)),
    };
  },
};

/** The games of one offensive, less those that were void. */
export function playMissions(game: PlanetaryGame, { tile, between, missions }: Front): PlayedMission[] {
  const characters = charactersOf(game, between);
  const results = game.all(missions, ([mission, pairs]) =>
    game.battle({
      at: tile,
      between,
      mission,
      name: say('battle.mission', { mission: sayMission(mission), place: placeRef(tile) }),
      audience: 'public',
      fits: (entry) => entry.mission !== undefined || missions.size === 1,
      kind: gameKind,
      context: { mission, between, pairs, characters },
    }),
  );
  return results.filter(({ result }) => result !== 'void').map(({ answer }) => answer);
}
