import { entryOf } from '../model/node.ts';
import { recordOf } from './history-for.ts';
import { isPass } from './read/answers.ts';
import { mayRead, type Input } from './read/input.ts';
import type { Round } from './read/rounds.ts';
import { allRounds, type Replay } from './replay.ts';

const ordersIn = ({ answers }: Round): Input[] =>
  [...answers.stages.values()].flatMap(({ entries }) => [...entries.values()]).filter(({ node }) => !isPass(node));

const othersIn = ({ answers, entries, rulings }: Round): Input[] => [
  ...answers.roll.values(),
  ...answers.choice.values(),
  ...entries,
  ...rulings,
];

/** The files that hold something which the site still hides. */
export function filesWithSecrets(replay: Replay): Set<string> {
  if (!replay.record) return new Set();
  const { last, finished } = recordOf(replay);
  const { secrets } = last.definition.rules;
  const lifted = secrets?.lifted(last.game, finished) ?? false;
  const rounds = allRounds(recordOf(replay));
  // Past a sealed file that stayed shut, only the newest round's orders are sure to be still waiting.
  const isUnknown = (round: Round) =>
    last.round.locked && round.number >= last.round.number && (!secrets || lifted) && round !== rounds.at(-1);
  const inputs = rounds
    .filter((round) => !isUnknown(round))
    .flatMap((round) => [...ordersIn(round), ...othersIn(round).filter(({ settled }) => settled)]);
  const setUpKeys = (lifted ? [] : secrets?.setUpKeys) ?? [];
  const ofSetUp = last.definition.files.flatMap(({ keys }) => setUpKeys.flatMap((id) => entryOf(keys.rest, id) ?? []));
  const hidden = [...inputs.filter((input) => !mayRead('public', input, lifted)).map(({ node }) => node), ...ofSetUp];
  return new Set(hidden.map(({ at }) => at.file));
}
