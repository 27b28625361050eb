import type { BattleEntry } from '../../model/battle.ts';
import { attempt, error, warning, type Diagnostic } from '../../model/diagnostic.ts';
import { toId } from '../../model/id.ts';
import { inline, isGiven, locate, startOf, valueUnder, type Location } from '../../model/node.ts';
import { lazily } from '../../model/once.ts';
import type { Question, Slot } from '../../model/question.ts';
import { nameOfRound, type SourceFile } from '../../model/source-file.ts';
import { read } from '../../schema/read.ts';
import { isPass } from '../read/answers.ts';
import { HEADING_KEYS, stagesOf } from '../read/file-keys.ts';
import { settle, type Input } from '../read/input.ts';
import type { Round } from '../read/rounds.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Play } from './play.ts';

export const CORRECTION_HINT =
  'If this comes of correcting an earlier round, undo that and put things right with a ruling in the current round instead.';

/** Early on, a faction that was added without `joins` cannot be told from one that is late. */
export const NEWCOMER_HINT = 'If a faction is new, give it "joins:" with the number of its first round, in the set-up.';

const unasked = <T extends Input>(inputs: Iterable<T>): T[] => [...inputs].filter(({ asked }) => !asked);

function describe({ node }: BattleEntry): string {
  const quoted = (key: string, word: string) => {
    const value = valueUnder(node, key);
    return value ? ` ${word} "${inline(value)}"` : '';
  };
  return `game${quoted('at', 'at')}${quoted('between', 'between')}${quoted('mission', 'with the mission')}`;
}

const unaskedOrders = ({ answers }: Round) =>
  [...answers.stages].flatMap(([stage, { entries }]) =>
    unasked(entries.values())
      .filter(({ node }) => !isPass(node))
      .map((entry) => ({ stage, entry })),
  );

const STRAY_HINT = 'Remove it, or move it to the round that it belongs to.';
const UNUSED_HINT = 'If a correction left it unused, nothing has to change. Otherwise check how it is spelt.';

const hadNo = ({ number }: Round, what: string): string =>
  `${number === 0 ? 'The set-up' : `Round ${number}`} had no ${what}.`;

/** The files of `chronicle roll`, in which no key can be mistyped. */
const DICE_FILE = /(^|\/)(secret-)?dice(-\d+)?\.md$/;

/**
 * Rolls and choices that nothing asked for. Once there is a game, correcting it may have left them so: they are kept. So
 * they are in a sealed campaign, where a pull request's check has no key to find them with.
 */
function unusedIn({ definition, round, ledger }: Play): Diagnostic[] {
  const hasHadGame = lazily(() => ledger.events.some((events) => events.some(({ type }) => type === 'battle')));
  return (['roll', 'choice'] as const).flatMap((slot) =>
    unasked(round.answers[slot].values()).flatMap((input) => {
      const { value: key, at } = input.value;
      // Or it would keep the report in its file hidden for good.
      settle(input, ledger.defaultAudience);
      if (slot === 'roll' && DICE_FILE.test(at.file)) return [];
      const message = hadNo(round, `${slot} called "${key}"`);
      return definition.about.seal || hasHadGame()
        ? warning('left-unused', at, message, UNUSED_HINT)
        : error('never-asked', at, message, STRAY_HINT);
    }),
  );
}

/** What stands in a finished round that the rules never asked for. */
export function straysIn(play: Play): Diagnostic[] {
  const { round } = play;
  const stray = (at: Location, what: string) => error('never-asked', at, hadNo(round, what), STRAY_HINT);
  return [
    ...unaskedOrders(round).map(({ stage, entry }) =>
      stray(entry.node.at, `call for ${stage} from "${entry.value.value}" ("${inline(entry.node)}")`),
    ),
    ...unasked(round.entries).map(({ node, value }) => stray(locate(node, 'at'), describe(value))),
    ...unusedIn(play),
  ];
}

function misfitHint({ place }: BattleEntry, slots: readonly Slot[]): string {
  const there = slots.find((slot) => slot.kind === 'battle' && place !== undefined && slot.at === place);
  return there?.kind === 'battle'
    ? `The game that is waiting there has "between: [${there.between.join(', ')}]". If this one comes after it, nothing has to change.`
    : 'Check its place and factions. If the game has yet to arise this round, nothing has to change.';
}

/** A roll that stands among the choices, or a choice among the rolls. */
function misfiled({ answers }: Round, slot: Slot): Diagnostic[] {
  if (!('key' in slot)) return [];
  const other = slot.kind === 'roll' ? 'choice' : 'roll';
  const key = answers[other].get(toId(slot.key))?.value;
  const hint = `Move it from "${other}s:" to "${slot.kind}s:".`;
  return key ? [warning('never-asked', key.at, `"${key.value}" is a ${slot.kind}, not a ${other}.`, hint)] : [];
}

/** What stands in the waiting round and fits nothing so far. */
export function misfitsIn(round: Round, pending: readonly Question[]): Diagnostic[] {
  const slots = pending.filter(({ audience }) => audience === 'public').map(({ slot }) => slot);
  const games = unasked(round.entries).map(({ node, value }) =>
    warning(
      'fits-no-game',
      locate(node, 'at'),
      `So far, round ${round.number} has no ${describe(value)}.`,
      misfitHint(value, slots),
    ),
  );
  return [...games, ...slots.flatMap((slot) => misfiled(round, slot))];
}

/** Orders that replay did not reach can still be checked for their shape. */
export function checkShapes(round: Round, rules: RuleSet, diagnostics: Diagnostic[]): void {
  const schemas = stagesOf(rules, round.number);
  for (const { stage, entry } of unaskedOrders(round)) {
    const schema = schemas[stage];
    if (schema) attempt(diagnostics, () => read(entry.node, schema));
  }
}

function howToFinish(rules: RuleSet, waiting: number, pending: readonly Question[]): string {
  const slot = pending.find(({ audience }) => audience === 'public')?.slot;
  if (slot?.kind === 'battle') {
    const entry = `{ ${slot.at === undefined ? '' : `at: ${slot.at}, `}between: [${slot.between.join(', ')}], result: ${rules.postpones ? 'postponed' : 'void'} }`;
    return rules.postpones
      ? `To postpone a game that is late, add this under "battles:" in round ${waiting}: - ${entry}.`
      : `These rules cannot carry a postponed game into another round. Play it, or add this under "battles:" in round ${waiting}: - ${entry}.`;
  }
  if (slot?.kind === 'orders' && waiting === 0) return `Give "${slot.faction}" its entry under "${slot.stage}:" first.`;
  if (slot?.kind === 'orders')
    return `For those who are late, add "others: pass" under "${slot.stage}:" in round ${waiting}.`;
  if (slot && 'key' in slot)
    return `Give "${slot.key}" under "${slot.kind}s:" in ${waiting === 0 ? 'a set-up file' : `round ${waiting}`} first.`;
  if (rules.takesUnlistedGames)
    return `Round ${waiting} needs a file, no "open: true", and every game played or marked "result: postponed".`;
  return `Finish round ${waiting} first.`;
}

/** Outcomes in the first of the later rounds that has any. Those beyond it would say nothing new. */
export function earlyOutcomes(
  rules: RuleSet,
  waiting: number,
  pending: readonly Question[],
  later: readonly Round[],
): Diagnostic[] {
  const round = later.find(({ entries }) => entries.some(({ value }) => value.result));
  const waits = nameOfRound(waiting);
  const remedy = howToFinish(rules, waiting, pending);
  const mayBeNewcomer = waiting <= 1 && pending.some(({ slot }) => slot.kind !== 'battle');
  const hint = `${mayBeNewcomer ? `${NEWCOMER_HINT} Otherwise: ` : ''}${remedy} ${CORRECTION_HINT}`;
  return (round?.entries ?? [])
    .filter(({ value }) => value.result)
    .map(({ node, value }) =>
      error(
        'result-too-early',
        node.at,
        `The ${describe(value)} has an outcome in round ${String(round?.number)}, but ${waits} is not over.`,
        hint,
      ),
    );
}

/** The files of rounds that were played before the campaign moved in. */
export function beforeTheStart(files: readonly SourceFile[], firstRound: number): Diagnostic[] {
  const hint = 'Remove it, or lower "first-round". Earlier results belong in the factions\' "points" and "record".';
  return files.flatMap(({ path, role }) =>
    role.kind === 'round' && role.round < firstRound
      ? error(
          'unread-file',
          startOf(path),
          `This file is for round ${role.round}, but "first-round" is ${firstRound}.`,
          hint,
        )
      : [],
  );
}

const STORY_KEYS = new Set([...HEADING_KEYS, 'phase']);

/** Whatever is more than a story in a round after the campaign's end. */
export function afterTheEnd(round: Round, last: number, ranItsLength: boolean): Diagnostic[] {
  const remedy = ranItsLength
    ? 'To play on, raise "rounds" in the set-up.'
    : `Remove this, or check round ${last}. ${CORRECTION_HINT}`;
  const hint = `A later round may hold only a story. ${remedy}`;
  return round.files
    .flatMap(({ source }) => source.data?.entries ?? [])
    .filter((entry) => isGiven(entry) && !STORY_KEYS.has(entry.id) && entry.id !== 'deadline')
    .map(({ key, at }) =>
      error(
        'after-the-end',
        at,
        `"${key}" stands in round ${round.number}, but the campaign ended with round ${last}.`,
        hint,
      ),
    );
}
