import type { Starter } from '../../../engine/rule-set.ts';
import { unlessEmpty } from '../../../model/groups.ts';
import { byId } from '../../../model/id.ts';
import type { WrittenKeys } from '../../../model/node.ts';

/** More factions than this would make a long season, so they are split. */
const LARGEST_DIVISION = 9;
const COMPASS = ['North', 'South', 'East', 'West'];
const STAGES = new Map([
  [2, 'Semi-final'],
  [4, 'Quarter-final'],
]);

/** One, two, four or more, so that the play-offs need no byes. */
function divisionNames(factions: number): string[] {
  const count = 2 ** Math.max(0, Math.ceil(Math.log2(factions / LARGEST_DIVISION)));
  if (count === 1) return ['League'];
  return Array.from(
    { length: count },
    (_, index) => (count > COMPASS.length ? undefined : COMPASS[index]) ?? `Group ${index + 1}`,
  );
}

/** Who meets whom as the play-offs open. Two of one division can meet again only in the final. */
function qualifiers(divisions: readonly string[], factions: number): string[] {
  const positions = factions < 2 ? [] : factions < 6 ? ['1st', '2nd'] : ['1st', '4th', '2nd', '3rd'];
  if (divisions.length === 1) return positions.map((position) => `${position} of ${divisions.join()}`);
  const half = (first: number) => divisions.map((name, index) => `${index % 2 === first ? '1st' : '2nd'} of ${name}`);
  return [...half(0), ...half(1)];
}

function knockOut(entrants: readonly string[], round: number): WrittenKeys[] {
  const games = entrants.length / 2;
  if (games <= 1) return games === 1 ? [{ title: 'Final', round, between: entrants, decides: true }] : [];
  const stage = STAGES.get(games) ?? `Last ${entrants.length} game`;
  const fixtures = Array.from({ length: games }, (_, index) => ({
    title: `${stage} ${index + 1}`,
    round,
    between: entrants.slice(2 * index, 2 * index + 2),
  }));
  const winners = fixtures.map(({ title }) => `winner of ${title}`);
  return [...fixtures, ...knockOut(winners, round + 1)];
}

export const league: Starter = {
  suits: 'A season of fixtures, with play-offs',
  factions: ['Ashen Company', 'Marsh Wardens', 'Iron Choir', 'Free Lances', 'Salt Reavers', 'Lantern Watch'],
  rounds: 'fixed',
  make({ factions }) {
    const names = divisionNames(factions.length);
    const legs = factions.length <= 4 ? 2 : 1;
    const divisions = names.map((name, place) => {
      const members = factions.filter((_, index) => index % names.length === place);
      return [name, { factions: members, 'round-robin': legs }] as const;
    });
    const largest = Math.ceil(factions.length / names.length);
    const matchDays = legs * (largest - 1 + (largest % 2));
    const fixtures = knockOut(qualifiers(names, factions.length), matchDays + 1);
    return {
      setUp: {
        options: { win: 3, draw: 1, loss: 0, ranking: ['points', 'head-to-head', 'difference', 'scored'] },
        factions: byId(factions.map((faction) => [faction, {}])),
        divisions: byId(divisions),
        fixtures: unlessEmpty(fixtures),
        titles: { 'Sharpest blade': ['scored'], 'Hardest to beat': ['fewest losses', 'difference'] },
      },
    };
  },
  notes: {
    'options.ranking': 'The first ranks the table, and each of the others breaks a tie.',
    divisions:
      'All in a division meet once for each "round-robin", one match day a round.\nFor a quicker season, add "days-per-round: 2" and bring the play-offs forward.',
    fixtures:
      'The play-offs. The winner of the one that "decides" wins the campaign.\nTo let the table decide, remove them and give "rounds:" instead.',
    titles: 'Honours on the side. Each is held by whoever leads its own ranking.',
  },
};
