import { groupBy } from '../../model/groups.ts';
import type { Division } from '../../model/league.ts';
import { factionRef } from '../../model/phrase.ts';
import { html, type Html } from '../../words/html.ts';
import { heading, paragraph, type Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { chip, shield } from '../parts/chip.ts';
import { fixturesOf, type FixtureRecord } from './fixture-index.ts';
import { gameLink, scoreline } from './fixture-list.ts';
import { leagueOf } from './league.ts';

/** One game as it went for `faction`, or the round in which it is due. */
function resultFor(campaign: Campaign, record: FixtureRecord, faction: string, opponent: string): Html {
  const { voice } = campaign;
  const { battle, fixture, hasLapsed } = record;
  const outcome = battle?.outcome;
  if (hasLapsed) return html`<div class="owed">–</div>`;
  if (!outcome)
    return html`<div class="owed">${gameLink(campaign, record, voice.say('grid.due', { round: fixture.round }))}</div>`;
  const ending = outcome.result === 'won' && !outcome.winners.includes(faction) ? 'lost' : outcome.result;
  const hasScores = battle.score.has(faction) && battle.score.has(opponent);
  const words = hasScores ? scoreline(campaign, record, [faction, opponent]) : voice.say(`fixtures.mark.${ending}`);
  return html`<div class="${ending}">${gameLink(campaign, record, words)}</div>`;
}

function gridOf(campaign: Campaign, { name, factions, legs }: Division, records: readonly FixtureRecord[]): Html {
  const { voice } = campaign;
  const byPair = groupBy(records, ({ fixture }) => fixture.factions.join());
  // With one leg, each game stands twice: once for each of its factions.
  const gamesOf = (row: string, column: string) => [
    ...byPair.of(`${row},${column}`),
    ...(legs > 1 ? [] : byPair.of(`${column},${row}`)),
  ];
  const cell = (row: string, column: string) =>
    row === column
      ? html`<td class="self"></td>`
      : html`<td>${gamesOf(row, column).map((record) => resultFor(campaign, record, row, column))}</td>`;
  const top = (id: string) =>
    html`<th scope="col">${shield(campaign, id)}<span class="visually-hidden">${voice.text(factionRef(id))}</span></th>`;
  const row = (id: string) =>
    html`<tr><th scope="row">${chip(campaign, factionRef(id))}</th>${factions.map((other) => cell(id, other))}</tr>`;
  return html`<div class="scrolls" role="group" tabindex="0" aria-label="${voice.say('grid.of', { division: name })}">
    <table class="results-grid"><thead><tr><td></td>${factions.map(top)}</tr></thead><tbody>${factions.map(row)}</tbody></table>
  </div>`;
}

/** For each round robin, every faction's results against every other. */
export function resultGrids(campaign: Campaign): Parts {
  const byDivision = groupBy(fixturesOf(campaign), ({ fixture }) => fixture.division);
  const divisions = [...leagueOf(campaign).divisions.values()].filter(({ id }) => byDivision.has(id));
  const grids = divisions.map((each) => [
    divisions.length > 1 && heading(3, each.name),
    gridOf(campaign, each, byDivision.of(each.id)),
  ]);
  const returns = divisions.some(({ legs }) => legs > 1);
  return grids.length > 0 && [grids, paragraph(campaign.voice.say('grid.how', { returns }), 'note')];
}
