import { error, type Diagnostic } from '../../model/diagnostic.ts';
import type { Faction } from '../../model/entities.ts';
import { LIMITS } from '../../model/limits.ts';
import { lookUp } from '../../model/name-match.ts';
import { entriesOf, entryOf, mappingOf, valueUnder, type Entry, type Mapping, type Node } from '../../model/node.ts';
import type { Question } from '../../model/question.ts';
import { nameOfRound, type SourceFile } from '../../model/source-file.ts';
import type { Round } from '../read/rounds.ts';
import type { Play } from './play.ts';

const isAskedOf = (faction: string, { by, slot }: Question): boolean =>
  by === faction ||
  (slot.kind === 'battle' && slot.between.includes(faction)) ||
  ('key' in slot && slot.key.split(' ').includes(faction));

const takesPartIn = (faction: string, { answers, entries }: Round): boolean =>
  [...answers.stages.values()].some((stage) => stage.entries.has(faction)) ||
  entries.some(({ value }) => value.between?.includes(faction) || value.named.some((each) => each.value === faction));

/** Whether the round has revealed orders or counted a game, so that nobody can join it any more. */
const isUnderWay = ({ answers, entries }: Round): boolean =>
  [...answers.stages.values()].some((stage) => [...stage.entries.values()].some(({ settled }) => settled)) ||
  entries.some(({ settled, value }) => settled && value.result);

const isInRoundRobin = ({ rules, setting }: Play['definition'], faction: string): boolean =>
  [...(rules.league?.(setting).divisions?.values() ?? [])].some(
    ({ legs, factions }) => legs > 0 && factions.includes(faction),
  );

/** The factions without `joins` that are awaited, though nothing so far names them. */
function suspectsIn({ definition, game, round, questions }: Play, rounds: readonly Round[]): Faction[] {
  const listed = definition.files.flatMap(({ keys }) => entriesOf(valueUnder(keys.rest, 'factions')));
  const dated = listed.filter(({ value }) => entryOf(value, 'joins'));
  const hasJoins = new Set(dated.map(({ key }) => lookUp(definition.names.faction, key)));
  // A fixture names its factions, so they are no strangers. A scenario may be for whoever is playing.
  const asked = questions.pending.filter(
    ({ slot }) =>
      slot.kind !== 'battle' || !definition.rules.takesUnlistedGames || slot.between.length === game.playing.length,
  );
  const awaited = Math.max(round.number, definition.about.firstRound);
  const isSeen = (id: string, until: number) => rounds.some((each) => each.number <= until && takesPartIn(id, each));
  const isAbsent = (id: string) => !isSeen(id, awaited) && asked.some((question) => isAskedOf(id, question));
  // A round robin's fixtures name a newcomer too. Its opponent may have rested in this round, but not in the next.
  // Where neither has been seen, their game is only late.
  const missesFixture = (id: string) =>
    !isSeen(id, awaited + 1) &&
    questions.pending.some(
      ({ slot }) =>
        slot.kind === 'battle' && slot.between.includes(id) && slot.between.some((each) => isSeen(each, awaited + 1)),
    );
  return [...definition.factions.values()].filter(
    ({ id }) => !hasJoins.has(id) && (isAbsent(id) || (isInRoundRobin(definition, id) && missesFixture(id))),
  );
}

const changing = (node: Node, change: (entry: Entry) => Node): Mapping => ({
  kind: 'map',
  at: node.at,
  entries: entriesOf(node).map((entry) => ({ ...entry, value: change(entry) })),
});

/** A set-up file as it would be with `joins` under these factions. */
function withJoins(file: SourceFile, joins: ReadonlyMap<string, number | undefined>): SourceFile {
  if (file.role.kind !== 'set-up' || !file.data) return file;
  function dated({ id, at, value }: Entry): Node {
    if (!joins.has(id)) return value;
    const added = mappingOf({ joins: joins.get(id) ?? LIMITS.rounds }, at);
    return { ...added, entries: [...entriesOf(value), ...added.entries] };
  }
  return {
    ...file,
    data: changing(file.data, ({ id, value }) => (id === 'factions' ? changing(value, dated) : value)),
  };
}

/**
 * A faction that is added without `joins` would send the campaign back to wait for it. It is told from one that is only
 * late by replaying without it: the others must then have played on for two rounds.
 */
export function newcomersIn(
  files: readonly SourceFile[],
  waiting: Play,
  rounds: readonly Round[],
  replayWith: (files: readonly SourceFile[]) => { diagnostics: readonly Diagnostic[]; record: object | undefined },
): Diagnostic[] {
  const awaited = Math.max(waiting.round.number, waiting.definition.about.firstRound);
  const suspects = rounds.some(({ number }) => number > awaited) ? suspectsIn(waiting, rounds) : [];
  if (suspects.length === 0 || waiting.game.playing.length - suspects.length < 2) return [];

  const firstRounds = new Map(suspects.map(({ id }) => [id, rounds.find((each) => takesPartIn(id, each))?.number]));
  const without = replayWith(files.map((file) => withJoins(file, firstRounds)));
  const round = (without.record as { last: Play } | undefined)?.last.round;
  // One more faction may have a round robin drawn again, and then the old rounds stall even without it.
  const isRedrawn = suspects.some(({ id }) => isInRoundRobin(waiting.definition, id));
  if (!round && !isRedrawn) return without.diagnostics.filter(({ code }) => code === 'missing-joins');
  const lastPlayed = Math.max(
    0,
    ...rounds.filter(({ entries }) => entries.some(({ value }) => value.result)).map(({ number }) => number),
  );
  const nextOpen = round ? round.number + (isUnderWay(round) ? 1 : 0) : lastPlayed + 1;

  return suspects.flatMap(({ id, name, at }) => {
    const joins = firstRounds.get(id) ?? nextOpen;
    const message = `"${name}" has no "joins", so the campaign would go back to ${nameOfRound(waiting.round.number)} and wait for it.`;
    const hint = `If it is new, write "joins: ${joins}" under it. If it has played from the start, write "joins: 1".`;
    return Math.max(joins, nextOpen) >= awaited + 2 ? [error('missing-joins', at, message, hint)] : [];
  });
}
