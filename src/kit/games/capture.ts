import type { Game } from '../../engine/game.ts';
import { findPlace, wholeNames } from '../../engine/names.ts';
import type { Sight } from '../../engine/rule-set.ts';
import type { Own } from '../../engine/rule-types.ts';
import type { BattleEntry } from '../../model/battle.ts';
import { heading, paragraph, type Block } from '../../model/block.ts';
import { mapAll } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import type { Note } from '../../model/event.ts';
import { Groups } from '../../model/groups.ts';
import { factionRef, placeRef, say, type Ref } from '../../model/phrase.ts';
import { name, word, yesNo } from '../../schema/scalars.ts';
import { named, names } from '../../schema/structures.ts';
import { linkedTo } from '../board/sites.ts';
import { aboutPlace, benefitsAtTheTable } from '../board/panels.ts';
import type { Board } from '../board/types.ts';
import type { Feature, Types } from '../feature.ts';
import { sideOf, sideShown, type Sides } from '../sides/sides.ts';
import { checkOnce, findPlayer, playersOf } from './entry.ts';
import { settleTally, type Tally } from './tally.ts';

const keys = {
  options: { capture: word(['always', 'adjacent', 'tally', 'never']).default('always') },
  battle: { capture: yesNo.default(true), takes: named(names(name)).optional() },
};

export type Capture = Board &
  Sides &
  Tally &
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
  { setting, options: { capture } }: Pick<Sight<Capture>, 'setting' | 'options'>,
  ownerOf: (place: string) => string | null,
  sideOf: (faction: string) => string | undefined,
): Fate {
  if (capture === 'never') return { kind: 'not-at-stake' };
  const areAllies = (faction: string, other: string | null): boolean =>
    other !== null && (sideOf(faction) ?? faction) === (sideOf(other) ?? other);

  const holder = ownerOf(place);
  if (holder !== null && winners.includes(holder)) return { kind: 'defended', holder };
  if (holder !== null && !between.includes(holder) && winners.some((winner) => areAllies(winner, holder)))
    return { kind: 'left-to-ally', holder };

  const around = capture === 'adjacent' ? linkedTo(setting, place).map(ownerOf) : undefined;
  const taker = winners.find((winner) => around?.some((owner) => areAllies(winner, owner)) ?? true);
  return taker === undefined ? { kind: 'out-of-reach' } : { kind: 'taken', holder: taker };
}

function fightOver(game: Game<Capture>, contest: Contest, note: Note): void {
  const fate = fateOf(
    contest,
    game,
    (id) => game.ownerOf(id),
    (id) => sideOf(game, id),
  );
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
function stakes(sight: Sight<Capture>, place: string, between: readonly string[]): Block[] {
  const { options, state } = sight;
  if (options.capture === 'never') return [];
  if (options.capture === 'tally') return [paragraph(say('stake.tally', { place: placeRef(place) }))];
  const ownerOf = (id: string) => state.places[id]?.owner ?? null;
  const items = between.map((winner) => {
    const { kind } = fateOf({ place, between, winners: [winner] }, sight, ownerOf, (id) => sideShown(state, id));
    return say(`stake.${kind}`, { who: factionRef(winner), place: placeRef(place) });
  });
  return [{ kind: 'list', items }];
}

/** A winner takes the place that was fought over, at once or by the round's tally. */
export const capture: Feature<Capture> = {
  keys,
  prepare: () => ({ state: { tally: new Groups() } }),
  round: settleTally,
  checkEntry: (entry, _, names) => void readTakes(entry, names),
  afterBattle(game, { entry, place, between, winners, at }) {
    const takes = readTakes(entry, game.names);
    for (const taken of takes ?? []) game.setOwner(taken.place, taken.by, { rule: 'capture', cause: taken.at });
    if (takes || place === undefined || !entry.own.capture || winners.length === 0) return;
    if (game.options.capture === 'tally') game.state.tally.add(place, winners);
    else fightOver(game, { place, between, winners }, { rule: 'capture', cause: at });
  },
  briefing(sight, { place, between }) {
    const ground =
      place === undefined
        ? []
        : [heading(placeRef(place)), ...aboutPlace(sight, place), ...stakes(sight, place, between)];
    return [...ground, ...benefitsAtTheTable(sight, between)];
  },
  rulebook: ({ sites, layout, sides }, options) =>
    sites.size > 0
      ? [{ id: 'capture', facts: { capture: options.capture, board: layout.kind, sides: sides.size > 0 } }]
      : [],
};
