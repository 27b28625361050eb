import type { Game } from '../../engine/game.ts';
import type { RuleSection } from '../../engine/rule-set.ts';
import { byId } from '../../model/id.ts';
import { HEAD_TO_HEAD, type Division, type League, type LeagueState, type ShownDivision } from '../../model/league.ts';
import { factionRef, say, type Facts } from '../../model/phrase.ts';
import type { Feature, Types } from '../feature.ts';
import { tellInOneLine } from '../standings/criteria.ts';
import { tableAmong, type Standings } from '../standings/standings.ts';
import { divisionsKey, readDivisions } from './read.ts';
import { words } from './words.ts';

const keys = { setUp: { divisions: divisionsKey } };

export type Divisions = Standings &
  Types<{
    keys: typeof keys;
    setting: Pick<League, 'divisions'>;
    /** The tables that will never change again, by division. */
    state: { readonly finalTables: Map<string, ShownDivision> };
    shown: Pick<LeagueState, 'divisions'>;
    events: { 'division-final': Facts };
  }>;

function tableOf(game: Game<Divisions>, { factions, ranking }: Division): ShownDivision {
  const { order, duels } = tableAmong(game, factions, ranking);
  return {
    final: false,
    ranks: byId(order.map(({ id, rank }) => [id, rank])),
    ...(duels && { [HEAD_TO_HEAD]: duels }),
  };
}

export function makeFinal(game: Game<Divisions>, division: Division): void {
  const table = { ...tableOf(game, division), final: true };
  game.state.finalTables.set(division.id, table);
  const first = division.factions.filter((id) => table.ranks[id] === 1);
  game.emit('division-final', { division: division.name, who: first.map(factionRef), count: first.length });
}

function show(game: Game<Divisions>): LeagueState {
  const { setting, state } = game;
  if (setting.divisions.size === 0) return {};
  const tables = Array.from(
    setting.divisions,
    ([id, each]) => [id, state.finalTables.get(id) ?? tableOf(game, each)] as const,
  );
  return { divisions: byId(tables) };
}

function rulebook({ divisions, tracks }: Divisions['setting']): RuleSection[] {
  const items = Array.from(divisions.values(), ({ name, factions, legs, daysPerRound, from, until, ranking }) =>
    say('rule.division', {
      name,
      factions: factions.map(factionRef),
      legs,
      days: daysPerRound,
      from,
      until: until ?? null,
      ranking: ranking ? tellInOneLine(ranking, tracks) : null,
    }),
  );
  return items.length > 0 ? [{ id: 'divisions', blocks: [{ kind: 'list', items }] }] : [];
}

/** Groups of factions, each with a table of its own. The feature `fixtures` plays their round robins and ends them. */
export const divisions: Feature<Divisions> = {
  keys,
  prepare({ own, names, firstRound, earlier: { setting } }) {
    const read = readDivisions(own.divisions, { names, tracks: setting.tracks, firstRound });
    return { setting: { divisions: new Map(read.map((each) => [each.id, each])) }, state: { finalTables: new Map() } };
  },
  show,
  league: (setting) => ({ divisions: setting.divisions }),
  rulebook,
  words,
};
