import { recordOf } from '../../engine/history-for.ts';
import type { Round } from '../../engine/read/rounds.ts';
import { allRounds } from '../../engine/replay.ts';
import { error, type Diagnostic } from '../../model/diagnostic.ts';
import { roundOf } from '../../model/source-file.ts';
import type { ReplayedSources } from './notices.ts';

/**
 * What can be told without the key, as in a pull request: where every round so far has begun with orders, one that has
 * neither orders nor a sealed file cannot have a result yet.
 */
export function resultsBeforeOrders({ files, replay }: ReplayedSources): Diagnostic[] {
  if (!replay.record) return [];
  const { last } = recordOf(replay);
  const { rules, about } = last.definition;
  if (!last.round.locked || rules.takesUnlistedGames || Object.keys(rules.keys.stages ?? {}).length === 0) return [];

  const sealed = new Set(files.flatMap(({ role, sealed }) => (sealed ? [roundOf(role)] : [])));
  const mayHaveOrders = (round: Round) =>
    sealed.has(round.number) || [...round.answers.stages.values()].some(({ entries }) => entries.size > 0);
  const rounds = allRounds(recordOf(replay)).filter(({ number }) => number >= about.firstRound);
  const first = rounds.findIndex((round) => !mayHaveOrders(round));
  const unbegun = first > 0 ? rounds.slice(first) : [];
  if (unbegun.some(mayHaveOrders)) return [];
  return unbegun.flatMap(({ number, entries }) =>
    entries
      .filter(({ value }) => value.result)
      .map(({ node }) =>
        error(
          'result-too-early',
          node.at,
          `This game has an outcome in round ${number}, for which nobody has given orders.`,
          'Move it to the round that the site is waiting in, or send it once the site shows the game.',
        ),
      ),
  );
}
