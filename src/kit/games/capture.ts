import type { Game } from '../../engine/game.ts';
import { findPlace, wholeNames } from '../../engine/names.ts';
import type { Options, Own, Sight } from '../../engine/rule-set.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { heading, type Block } from '../../model/block.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { known } from '../../model/id.ts';
import { factionRef, placeRef, say, type Ref } from '../../model/phrase.ts';
import { name, word, yesNo } from '../../schema/scalars.ts';
import { named, names } from '../../schema/structures.ts';
import { linkedTo } from '../board/board.ts';
import { aboutPlace, benefitsAtTheTable } from '../board/panels.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import type { Sides } from '../sides.ts';
import { checkOnce, findPlayer, playersOf } from './entry.ts';

const keys = {
  options: { capture: word(['always', 'adjacent', 'never']).default('always') },
  battle: { capture: yesNo.default(true), takes: named(names(name)).optional() },
};

export type Capture = Board &
  Sides &
  Types<{
    keys: typeof keys;
    events: {
      defended: { who: Ref; place: Ref };
      'left-to-ally': { ally: Ref; place: Ref };
      'out-of-reach': { who: Ref[]; place: Ref };
    };
  }>;

interface Contest {
  readonly place: string;
  readonly between: readonly string[];
  /** In the order of `between`. */
  readonly winners: readonly string[];
}

type Fate =
  | { readonly kind: 'taken' | 'defended' | 'left-to-ally'; readonly holder: string }
  | { readonly kind: 'out-of-reach' | 'not-at-stake' };

/** What winning a game does to the place where it is fought. */
function fateOf(
  { place, between, winners }: Contest,
  { sites, sideOf }: Capture['setting'],
  { capture }: Options<Capture>,
  ownerOf: (place: string) => string | null,
): Fate {
  if (capture === 'never') return { kind: 'not-at-stake' };
  const areAllies = (faction: string, other: string | null): boolean =>
    other === faction || (other !== null && sideOf.has(faction) && sideOf.get(faction) === sideOf.get(other));

  const holder = ownerOf(place);
  if (holder !== null && winners.includes(holder)) return { kind: 'defended', holder };
  if (holder !== null && !between.includes(holder) && winners.some((winner) => areAllies(winner, holder)))
    return { kind: 'left-to-ally', holder };

  const around = capture === 'adjacent' ? linkedTo({ sites }, place).map(ownerOf) : undefined;
  const taker = winners.find((winner) => around?.some((owner) => areAllies(winner, owner)) ?? true);
  return taker === undefined ? { kind: 'out-of-reach' } : { kind: 'taken', holder: taker };
}

function fightOver(game: Game<Capture>, contest: Contest, note: Note): void {
  const fate = fateOf(contest, game.setting, game.options, (id) => game.ownerOf(id));
  const place = placeRef(contest.place);
  if (fate.kind === 'taken') game.setOwner(contest.place, fate.holder, note);
  if (fate.kind === 'defended') game.emit('defended', { who: factionRef(fate.holder), place }, note);
  if (fate.kind === 'left-to-ally') game.emit('left-to-ally', { ally: factionRef(fate.holder), place }, note);
  if (fate.kind === 'out-of-reach') game.emit('out-of-reach', { who: contest.winners.map(factionRef), place }, note);
}

/** The places that an entry hands over in so many words. Null turns one neutral. */
function readTakes(entry: BattleEntry<Own<Capture, 'battle'>>, names: Names) {
  if (!entry.own.takes) return undefined;
  const between = playersOf(entry);
  const takes = mapAll(entry.own.takes, ({ id, key, value }) => {
    const by = id === 'none' ? null : findPlayer(names, between, key);
    return mapAll(wholeNames(names, value, 'place'), (typed) => ({ id: findPlace(names, typed), typed, by }));
  }).flat();
  checkOnce(takes);
  return takes.map(({ id, typed, by }) => ({ place: id, by, at: typed.at }));
}

/** What would become of the place if each faction won alone, as the map stands. */
function stakes({ setting, options, state }: Sight<Capture>, place: string, between: readonly string[]): Block[] {
  if (options.capture === 'never') return [];
  const ownerOf = (id: string) => state.places[id]?.owner ?? null;
  const items = between.map((winner) => {
    const { kind } = fateOf({ place, between, winners: [winner] }, setting, options, ownerOf);
    return say(`stake.${kind}`, { who: factionRef(winner), place: placeRef(place) });
  });
  return [{ kind: 'list', items }];
}

/** A winner takes the place that was fought over. */
export const capture: Feature<Capture> = {
  keys,
  checkEntry: (entry, _, names) => void readTakes(entry, names),
  afterBattle(game, { entry, place, between, winners, at }) {
    const takes = readTakes(entry, game.names);
    for (const taken of takes ?? []) game.setOwner(taken.place, taken.by, { rule: 'capture', cause: taken.at });
    if (!takes && place !== undefined && entry.own.capture && winners.length > 0)
      fightOver(game, { place, between, winners }, { rule: 'capture', cause: at });
  },
  briefing(sight, { place, between }) {
    const ground =
      place === undefined
        ? []
        : [
            heading(placeRef(place)),
            ...aboutPlace(sight, known(sight.setting.sites, place)),
            ...stakes(sight, place, between),
          ];
    return [...ground, ...benefitsAtTheTable(sight, between)];
  },
  rulebook: ({ sites, layout, sideOf }, options) =>
    sites.size > 0
      ? [{ id: 'capture', facts: { capture: options.capture, board: layout.kind, sides: sideOf.size > 0 } }]
      : [],
};
