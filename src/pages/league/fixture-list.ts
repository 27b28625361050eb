import { groupBy } from '../../model/groups.ts';
import type { Entrant } from '../../model/league.ts';
import { factionRef, placeRef, say, type Fact } from '../../model/phrase.ts';
import { dotted, html, type Content, type Html } from '../../words/html.ts';
import { folded, type Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { fixturesById, fixturesOf, type FixtureRecord } from './fixture-index.ts';
import { leagueOf } from './league.ts';

/** Where a faction comes from, such as "1st of North". */
export function sourceOf(campaign: Campaign, entrant: Entrant | undefined): Fact {
  if (!entrant || entrant.kind === 'faction') return entrant ? factionRef(entrant.id) : null;
  if (entrant.kind !== 'position')
    return say(`fixtures.${entrant.kind}-of`, { title: fixturesById(campaign).get(entrant.of)?.fixture.title });
  const division = leagueOf(campaign).divisions.get(entrant.of)?.name;
  return say('fixtures.position', { rank: say('faction.rank', { rank: entrant.position }), division });
}

/** Each faction of a fixture, or else where it will come from. */
export const contendersOf = (campaign: Campaign, { fixture, battle, winner }: FixtureRecord) =>
  fixture.factions.map((id, index) => ({
    id,
    name: campaign.voice.html(id === null ? sourceOf(campaign, fixture.entrants[index]) : factionRef(id)),
    score: id === null ? undefined : battle?.score.get(id),
    hasWon: id !== null && (id === winner || (battle?.outcome?.winners.includes(id) ?? false)),
  }));

/** What sets a fixture apart from one that was simply won in its round, or is yet to come. */
export function remarkOn({ history, voice }: Campaign, record: FixtureRecord): string | undefined {
  const { fixture, battle, isOwed, hasLapsed, winner } = record;
  const { number, state } = history.latest;
  if (hasLapsed) return voice.say(winner ? 'fixtures.walkover' : 'fixtures.lapsed');
  if (isOwed && state.status === 'finished') return voice.say('fixtures.unplayed');
  if (isOwed) return fixture.round < number && fixture.between ? voice.say('fixtures.late') : undefined;
  if (winner && battle?.outcome?.result === 'draw') return voice.say('fixtures.through', { who: factionRef(winner) });
  if (battle?.outcome?.forfeit) return voice.say('battle.forfeit');
  return battle && battle.round !== fixture.round
    ? voice.say('fixtures.played-in', { round: battle.round })
    : undefined;
}

/** A game's scores from the side of these factions, or else a word for how it went for the first of them. */
export function scoreline(
  { voice }: Campaign,
  { battle, hasLapsed }: FixtureRecord,
  factions: readonly (string | null)[],
): string {
  const outcome = battle?.outcome;
  if (!outcome) return hasLapsed ? '–' : voice.say('fixtures.versus');
  const scores = factions.flatMap((id) => battle.score.get(id ?? '') ?? []);
  if (scores.length === factions.length && outcome.result !== 'void') return scores.map(voice.number).join('–');
  if (outcome.result !== 'won') return voice.say(`fixtures.mark.${outcome.result}`);
  return factions
    .map((id) => voice.say(`fixtures.mark.${outcome.winners.includes(id ?? '') ? 'won' : 'lost'}`))
    .join('–');
}

/** A link to a fixture's game, if it has one. */
export const gameLink = ({ addresses }: Campaign, { battle }: FixtureRecord, words: Content): Html =>
  battle ? html`<a href="${addresses.battle(battle.id)}">${words}</a>` : html`<span>${words}</span>`;

function fixtureLine(campaign: Campaign, record: FixtureRecord): Html {
  const { voice } = campaign;
  const { title, mission, at, division, factions } = record.fixture;
  const { divisions } = leagueOf(campaign);
  const about = [
    divisions.size > 1 && divisions.get(division ?? '')?.name,
    title,
    mission,
    at !== undefined && voice.html(placeRef(at)),
    remarkOn(campaign, record),
  ].filter(Boolean);
  const names = contendersOf(campaign, record).map(({ id, name, hasWon }) =>
    hasWon ? html`<b>${name}</b>` : id === null ? html`<i>${name}</i>` : html`<span>${name}</span>`,
  );
  const isDuel = names.length === 2;
  const word = record.isOwed ? 'battle.pending' : 'fixtures.result';
  const link = gameLink(campaign, record, isDuel ? scoreline(campaign, record, factions) : voice.say(word));
  const sides = isDuel ? [names[0], link, names[1]] : [dotted(names), record.battle && link];
  return html`<li class="${isDuel ? 'duel' : 'melee'}">${about.length > 0 && html`<small>${dotted(about)}</small>`}${sides}</li>`;
}

/** Every fixture, a round to a fold. Those near the round under way are open, and any with a game that is late. */
export function fixtureList(campaign: Campaign): Parts {
  const { history, voice } = campaign;
  const now = history.latest.number;
  return Array.from(
    groupBy(fixturesOf(campaign), ({ fixture }) => fixture.round),
    ([round, records]) => {
      const owed = records.filter(({ isOwed }) => isOwed).length;
      const open = Math.abs(round - now) <= 1 || (round < now && owed > 0);
      const list = html`<ul>${records.map((record) => fixtureLine(campaign, record))}</ul>`;
      return folded(voice.say('fixtures.round', { round, owed }), list, { class: 'fixture-list', open });
    },
  );
}
