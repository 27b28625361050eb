import type { Game } from '../../engine/game.ts';
import { rank, type Ranked } from '../../engine/ranking.ts';
import type { RuleSection } from '../../engine/rule-set.ts';
import { fail, mapAll } from '../../model/diagnostic.ts';
import { byId, compareIds } from '../../model/id.ts';
import type { League, LeagueState, Title } from '../../model/league.ts';
import { LIMITS } from '../../model/limits.ts';
import { factionRef, orNone, say, type Fact, type Facts } from '../../model/phrase.ts';
import type { Output } from '../../schema/read.ts';
import { name, word } from '../../schema/scalars.ts';
import { atMost, named, names, shorthand } from '../../schema/structures.ts';
import type { Feature, Types } from '../feature.ts';
import { readingOf, type Readable } from '../formulas/reading.ts';
import { subjectsOf } from '../formulas/subjects.ts';
import { factionRanking, tellInOneLine, unitRanking } from '../standings/criteria.ts';
import { tableAmong, type Standings } from '../standings/standings.ts';
import { refTo, rosterOf, type Rosters, type Unit } from '../units/unit.ts';
import { words } from './words.ts';

const title = shorthand('ranking', { of: word(['factions', 'units']).default('factions'), ranking: names(name) });
const keys = { setUp: { titles: atMost(LIMITS.titles, 'titles', named(title)).default([]) } };

type Titles = Standings &
  Rosters &
  Readable &
  Types<{
    keys: typeof keys;
    setting: Pick<League, 'titles'>;
    /** Who held each title as the last round ended. */
    state: { readonly holders: Map<string, readonly string[]> };
    shown: Pick<LeagueState, 'titles'>;
    events: { title: Facts };
  }>;

function readTitle({ id, key, value }: Output<typeof keys.setUp.titles>[number], setting: Titles['setting']): Title {
  if (value.ranking.length === 0)
    fail('missing-key', key.at, `The title "${key.value}" does not say what wins it.`, 'Give it a figure, as [wins].');
  const ranking =
    value.of === 'units'
      ? unitRanking(value.ranking, setting.unitTracks ?? [])
      : factionRanking(value.ranking, setting.tracks);
  return { id, name: key.value, of: value.of, ranking };
}

const unitsEver = (game: Game<Titles>): Unit[] => game.joined.flatMap((faction) => rosterOf(game, faction).units);

function rankUnits(game: Game<Titles>, { ranking }: Title): Ranked[] {
  const subjects = subjectsOf(readingOf(game));
  const figuresOf = (unit: Unit) => byId(ranking.map(({ key }) => [key, subjects.unit(unit).figure(key)]));
  const figures = byId(unitsEver(game).map((unit) => [unit.id, figuresOf(unit)]));
  return rank(figures, Object.keys(figures), ranking);
}

function holdersOf(game: Game<Titles>, title: Title): string[] {
  const order = title.of === 'units' ? rankUnits(game, title) : tableAmong(game, game.playing, title.ranking).order;
  const first = order.filter((row) => row.rank === 1).map(({ id }) => id);
  return first.length < order.length ? first.sort(compareIds) : [];
}

function tellHolders(game: Game<Titles>, { of }: Title, holders: readonly string[]): Fact {
  const held = new Set(holders);
  return orNone(
    of === 'units'
      ? unitsEver(game)
          .filter(({ id }) => held.has(id))
          .map(refTo)
      : holders.map(factionRef),
  );
}

function announceChanges(game: Game<Titles>): void {
  for (const title of game.setting.titles.values()) {
    const [before, holders] = [game.state.holders.get(title.id) ?? [], holdersOf(game, title)];
    game.state.holders.set(title.id, holders);
    if (holders.join() === before.join() || game.round === 0) continue;
    const ousted = before.filter((id) => !holders.includes(id));
    const [who, from] = [tellHolders(game, title, holders), tellHolders(game, title, ousted)];
    game.phase('titles');
    game.emit('title', { title: title.name, who, from, count: holders.length });
  }
}

function rulebook({ titles, tracks, unitTracks = [] }: Titles['setting']): RuleSection[] {
  const items = Array.from(titles.values(), ({ name, of, ranking }) =>
    say('rule.title', { name, of, ranking: tellInOneLine(ranking, [...tracks, ...unitTracks]) }),
  );
  return items.length > 0 ? [{ id: 'titles', blocks: [{ kind: 'list', items }] }] : [];
}

/** Honours that go to whoever leads a ranking of their own. */
export const titles: Feature<Titles> = {
  keys,
  prepare({ own, earlier, attempt }) {
    const read = attempt(() => mapAll(own.titles, (each) => readTitle(each, earlier.setting))) ?? [];
    return { setting: { titles: new Map(read.map((each) => [each.id, each])) }, state: { holders: new Map() } };
  },
  join: (game) => void (game.round === 0 && announceChanges(game)),
  end: announceChanges,
  show(game) {
    const all = [...game.setting.titles.values()];
    return all.length > 0 ? { titles: byId(all.map((each) => [each.id, holdersOf(game, each)])) } : {};
  },
  league: (setting) => ({ titles: setting.titles }),
  rulebook,
  words,
};
