import { html, type Html } from '../../words/html.ts';
import type { Parts } from '../layout.ts';
import type { Campaign } from '../parts/campaign.ts';
import { colourStyle } from '../parts/chip.ts';
import { fixturesById, fixturesOf, type FixtureRecord } from './fixture-index.ts';
import { contendersOf, gameLink, remarkOn } from './fixture-list.ts';

/** Enough for every faction that a campaign may have. A longer chain goes on in a drawing of its own. */
const MOST_COLUMNS = 9;

/** A fixture, and those whose winners play it. */
interface Tie {
  readonly record: FixtureRecord;
  readonly feeders: readonly Tie[];
}

const isKnockOut = ({ fixture }: FixtureRecord): boolean =>
  fixture.needsWinner === true || fixture.entrants.some(({ kind }) => kind !== 'faction');

const feedersOf = ({ fixture }: FixtureRecord): string[] =>
  fixture.entrants.flatMap((entrant) => (entrant.kind === 'winner' ? entrant.of : []));

/** Each knock-out fixture once: first the ties that lead to a deciding game, and then such as a plate. */
function tiesOf(campaign: Campaign): Tie[] {
  const all = fixturesOf(campaign).filter(isKnockOut).reverse();
  const [feeding, drawn] = [new Set(all.flatMap(feedersOf)), new Set<FixtureRecord>()];
  function tieFor(record: FixtureRecord | undefined, column: number): Tie[] {
    if (!record || drawn.has(record) || column > MOST_COLUMNS) return [];
    drawn.add(record);
    return [{ record, feeders: feedersOf(record).flatMap((id) => tieFor(fixturesById(campaign).get(id), column + 1)) }];
  }
  const last = all.filter(({ fixture }) => !feeding.has(fixture.id));
  return [...last.filter(({ fixture }) => fixture.decides), ...last.reverse(), ...all].flatMap((each) =>
    tieFor(each, 1),
  );
}

const columnsOf = ({ feeders }: Tie): number => 1 + Math.max(0, ...feeders.map(columnsOf));

function card(campaign: Campaign, record: FixtureRecord): Html {
  const { voice } = campaign;
  const { title, round, decides } = record.fixture;
  const lines = contendersOf(campaign, record).map(({ id, name, score, hasWon }) => {
    const figure = score === undefined ? hasWon && '✓' : voice.number(score);
    const state = id === null ? 'unknown' : hasWon ? 'won' : record.isOwed ? 'awaited' : 'out';
    return html`<p class="${state}" style="${colourStyle(campaign, id ?? '')}"><span>${name}</span><b>${figure}</b></p>`;
  });
  const when = voice.say('round.name', { round });
  const remark = remarkOn(campaign, record) ?? (title !== undefined && when);
  return html`<div class="tie-card${decides && ' decides'}">
    <p class="tie-title">${gameLink(campaign, record, title ?? when)}</p>${lines}${remark && html`<small>${remark}</small>`}
  </div>`;
}

function tieHtml(campaign: Campaign, { record, feeders }: Tie): Html {
  const earlier =
    feeders.length > 0 && html`<div class="feeders">${feeders.map((tie) => tieHtml(campaign, tie))}</div>`;
  return html`<div class="tie">${earlier}${card(campaign, record)}</div>`;
}

/** The knock-out fixtures, with a line from each to the one that its winner plays. */
export function bracketOf(campaign: Campaign): Parts {
  const ties = tiesOf(campaign);
  const columns = ties.reduce((most, tie) => Math.max(most, columnsOf(tie)), 0);
  const label = campaign.voice.say('fixtures.bracket');
  return (
    ties.length > 0 &&
    html`<div class="scrolls bracket" role="group" tabindex="0" aria-label="${label}" style="--columns:${columns}">
      <div>${ties.map((tie) => tieHtml(campaign, tie))}</div>
    </div>`
  );
}
