import type { Battle, BattleEntry } from '../../model/battle.ts';
import { groupBy } from '../../model/groups.ts';
import { compareIds, toId } from '../../model/id.ts';
import { lazily } from '../../model/once.ts';
import type { Round } from '../read/rounds.ts';

interface Called {
  readonly at?: string | undefined;
  readonly between: readonly string[];
  readonly mission?: string | undefined;
  readonly marks?: Readonly<Record<string, string>> | undefined;
  readonly entry?: BattleEntry | undefined;
  readonly fixture?: { readonly at?: string | undefined; readonly title?: string | undefined } | undefined;
}

/** The games that were listed come first, then those that were only reported. Each lot goes by when it was sent. */
function seniorityOf({ listing, result, reports, sent = '' }: BattleEntry): string {
  if (listing) return `0${listing.sent ?? ''}`;
  return `${result && reports.length > 0 ? 1 : 0}${sent}`;
}

/** Gives a round's games their ids. Nothing that a result adds, nor the order in which games count, changes one. */
export function battleNamer(round: Round): (game: Called) => Pick<Battle, 'id' | 'fullId'> {
  const [ids, fullIds] = [new Set<string>(), new Set<string>()];
  const stemOf = ({ at, mission, marks = {}, between }: Called) =>
    toId([round.number, at, mission, ...Object.values(marks), ...between.toSorted().slice(0, 4)].join(' '));
  const stemAsListed = (entry: BattleEntry) =>
    stemOf({
      at: (entry.listing ?? entry).place,
      // An extra game must not take the address of a fixture between the same factions.
      mission: (entry.listing ?? entry).fixture === 'none' ? 'extra' : undefined,
      between: entry.between ?? [],
    });
  const alike = lazily(() => {
    const entries = round.entries.map(({ value }) => value);
    return groupBy(
      entries.sort((a, b) => compareIds(seniorityOf(a), seniorityOf(b))),
      stemAsListed,
    );
  });

  function firstFree(taken: Set<string>, stem: string, from = 1): string {
    let id = from > 1 ? `${stem}-${from}` : stem;
    for (let count = from + 1; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  }

  return (game) => {
    const { entry, fixture, between } = game;
    if (fixture) {
      // A fixture with a title may be played ahead of its turn.
      const stem = stemOf({ at: fixture.at, mission: fixture.title, between });
      return { id: firstFree(ids, stem), fullId: firstFree(fullIds, stemOf(game)) };
    }
    const stem = entry?.between && !game.marks ? stemAsListed(entry) : stemOf(game);
    const position = entry ? alike().of(stem).indexOf(entry) : 0;
    return { id: firstFree(ids, stem, Math.max(position, 0) + 1), fullId: firstFree(fullIds, stemOf(game)) };
  };
}
