import type { Battle } from '../../model/battle.ts';
import { byId } from '../../model/id.ts';
import type { WrittenKeys } from '../../model/node.ts';
import { factionRef, placeRef, sideRef } from '../../model/phrase.ts';
import type { Campaign } from '../parts/campaign.ts';
import { rowsOf, type CsvCell, type Column } from './csv.ts';

/** The keys of a game that have no column. A side's score is one, and takes the others with it. */
function moreOf({ between, score, more }: Battle): string | undefined {
  const bySide = [...score.keys()].some((who) => !between.includes(who));
  const keys: WrittenKeys = { ...more, ...(bySide && { score: byId(score) }) };
  return Object.keys(keys).length > 0 ? JSON.stringify(keys) : undefined;
}

/** Games with an outcome, in the order in which they counted. The headings are those that an import knows, in any campaign. */
export function gameRows({ voice }: Campaign, games: readonly Battle[]): CsvCell[][] {
  const nameOf = (faction: string | undefined) => faction && voice.text(factionRef(faction));
  const seats = games.reduce((most, { between }) => Math.max(most, between.length), 0);
  const hasScores = games.some(({ score }) => score.size > 0);
  const seatColumns = Array.from({ length: seats }, (_, seat): Column<Battle>[] => [
    { heading: `Faction ${seat + 1}`, cell: ({ between }) => nameOf(between[seat]) },
    { heading: `Score ${seat + 1}`, isKept: hasScores, cell: ({ between, score }) => score.get(between[seat] ?? '') },
  ]);
  function winnerOf({ outcome }: Battle): CsvCell {
    if (outcome?.side !== undefined) return voice.text(sideRef(outcome.side));
    return outcome?.result === 'lost' ? 'none' : outcome?.winners.map(nameOf).join('; ');
  }
  return rowsOf(games, [
    { heading: 'Round', cell: ({ round }) => round },
    // The day that its report was sent decides where an undated game counts.
    { heading: 'Date', cell: ({ date, sent }) => date ?? sent?.slice(0, 10) },
    ...seatColumns.flat(),
    { heading: 'Winner', cell: winnerOf },
    {
      heading: 'Result',
      cell: ({ outcome }) => (['won', 'lost'].includes(outcome?.result ?? '') ? '' : outcome?.result),
    },
    { heading: 'Forfeit', cell: ({ outcome }) => (outcome?.forfeit ? 'yes' : '') },
    { heading: 'Place', cell: ({ place }) => place && voice.text(placeRef(place)) },
    { heading: 'Title', cell: ({ title }) => title },
    { heading: 'Mission', cell: ({ mission }) => mission },
    { heading: 'More keys', cell: moreOf },
  ]);
}
