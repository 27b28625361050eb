import { mapAll } from '../../model/diagnostic.ts';
import type { Track } from '../../model/entities.ts';
import { LIMITS } from '../../model/limits.ts';
import { suggest } from '../../model/suggest.ts';
import { asTyped, diceIn, refuseFormula, type Call, type Dice, type Expression, type Formula } from './formula.ts';

/** What the names in a campaign's formulas can mean. */
export interface Vocabulary {
  readonly tracks: readonly Track[];
  readonly unitTracks?: readonly Track[] | undefined;
  /** The figures that a faction has besides its tracks. */
  readonly counts?: readonly string[] | undefined;
}

/** Where a formula stands, which decides the names that it may use. */
export interface Position {
  readonly of: 'factions' | 'units';
  /** It is a unit track's own, so it cannot look over the roster. */
  readonly isUnitTrack?: boolean;
  readonly afterGame?: boolean;
  readonly mayRoll?: boolean;
}

export const GAME_WORDS = ['won', 'drew', 'lost', 'forfeit', 'score'] as const;

/** The least and the most arguments of each function. */
const FUNCTIONS = new Map<string, readonly [number, number]>(
  Object.entries({
    min: [1, Infinity],
    max: [1, Infinity],
    floor: [1, 1],
    ceil: [1, 1],
    abs: [1, 1],
    if: [3, 3],
    sum: [1, 1],
    count: [0, 1],
    total: [1, 1],
    is: [1, 1],
    against: [1, 1],
    earned: [1, 1],
    opponent: [1, 1],
  }),
);
const OVER_UNITS = ['sum', 'count', 'total'];
const isOperator = (name: string): boolean => /^(\W+|and|or|not)$/.test(name);

const idsOf = (tracks: readonly Track[] = []): string[] => tracks.map(({ id }) => id);

/** Fails on every name of a formula that is unknown or out of its place. */
export function checkFormula(formula: Formula, vocabulary: Vocabulary, position: Position): void {
  const [ofFactions, ofUnits] = [idsOf(vocabulary.tracks), idsOf(vocabulary.unitTracks)];
  const figures = ['round', ...(vocabulary.counts ?? ['places'])];
  const isTrack = (id: string) => ofFactions.includes(id) || ofUnits.includes(id);
  const isGameWord = (id: string) => GAME_WORDS.some((word) => word === id);

  function refuse(name: string, cause: string, hint: string): never {
    refuseFormula(formula, `has "${asTyped(name)}", ${cause}`, hint);
  }
  function needGame(name: string): void {
    if (!position.afterGame)
      refuse(name, 'which means something only after a game', 'Use it in an effect with "after: game".');
  }
  function refuseTwoMeanings(word: string): void {
    if (isTrack(word)) refuse(word, 'which is both a track and a word of formulas', 'Rename the track.');
  }

  function checkName(name: string, of: Position['of']): void {
    if (figures.includes(name) || isGameWord(name) || FUNCTIONS.has(name)) refuseTwoMeanings(name);
    if (isGameWord(name)) return needGame(name);
    if (FUNCTIONS.has(name)) refuse(name, 'which needs brackets', `Write ${name}(…).`);
    if (of === 'factions' && ofUnits.includes(name))
      refuse(name, 'which each unit has for itself', `For all of a faction's, write sum(${asTyped(name)}).`);
    if (!isTrack(name) && !figures.includes(name))
      refuse(name, 'which is no track or figure', suggest(name, [...ofFactions, ...ofUnits, ...figures].map(asTyped)));
  }

  /** For a function that takes a word, and no figure. */
  function checkWord({ name, args: [word] }: Call): void {
    if (word?.kind !== 'name') refuse(name, 'which takes one word', 'Write _ for a space or a hyphen in it.');
    const stored = [...vocabulary.tracks, ...((name === 'earned' && vocabulary.unitTracks) || [])];
    const ids = idsOf(stored.filter(({ isWorkedOut }) => !isWorkedOut));
    if (name !== 'is' && !ids.includes(word.name))
      refuse(word.name, `which is no track that ${name}(…) can take from a game`, suggest(word.name, ids.map(asTyped)));
  }

  function checkCall(call: Call, of: Position['of']): void {
    const { name, args } = call;
    if (isOperator(name)) return void mapAll(args, (each) => check(each, of));
    const [least, most] =
      FUNCTIONS.get(name) ?? refuse(name, 'which is no function', suggest(name, [...FUNCTIONS.keys()]));
    refuseTwoMeanings(name);
    if (args.length < least || args.length > most)
      refuse(
        name,
        `which cannot take ${args.length} values`,
        `Give it ${args.length < least ? least : most}, with commas between them.`,
      );
    if (name === 'earned' || name === 'opponent') needGame(name);
    if (OVER_UNITS.includes(name) && position.isUnitTrack)
      refuse(name, "which cannot stand in a unit's own formula", "Give it a track of the faction's, and use that.");
    if (name === 'is' || name === 'against' || name === 'earned') return checkWord(call);
    mapAll(args, (each) => check(each, OVER_UNITS.includes(name) ? 'units' : name === 'opponent' ? 'factions' : of));
  }

  function checkDice({ count, sides }: Dice): void {
    const name = `${count > 1 ? count : ''}d${sides}`;
    refuseTwoMeanings(name);
    if (!position.mayRoll)
      refuse(
        name.toUpperCase(),
        'but no dice are rolled here',
        'Dice may stand in what a place pays, and in one amount of an "after: round" effect for factions.',
      );
    if (count < 1 || count > LIMITS.dice || sides < 2 || sides > LIMITS.dieSides)
      refuseFormula(
        formula,
        'has dice that cannot be rolled',
        `Use 1 to ${LIMITS.dice} dice, with 2 to ${LIMITS.dieSides} sides.`,
      );
  }

  function check(expression: Expression, of: Position['of']): void {
    if (expression.kind === 'name') checkName(expression.name, of);
    if (expression.kind === 'call') checkCall(expression, of);
    if (expression.kind === 'dice') checkDice(expression);
  }

  check(formula.expression, position.of);
  if (diceIn(formula).length > 1)
    refuseFormula(formula, 'has more than one set of dice', 'Roll them as one, such as 2D6.');
}

function namesIn(expression: Expression): string[] {
  if (expression.kind === 'name') return [expression.name];
  return expression.kind === 'call' && expression.name !== 'is' ? expression.args.flatMap(namesIn) : [];
}

/** Fails where the formulas of tracks, given by their ids, each need the next. */
export function checkNoCircle(formulas: ReadonlyMap<string, Formula>): void {
  const seen = new Set<string>();
  function follow(id: string, path: readonly string[]): void {
    const formula = formulas.get(id);
    if (formula && path.includes(id)) {
      const circle = [...path.slice(path.indexOf(id)), id].map((each) => `"${each}"`).join(' needs ');
      refuseFormula(formula, `goes round in a circle: ${circle}`, 'Work one of them out from other figures.');
    }
    if (!formula || seen.has(id)) return;
    seen.add(id);
    for (const next of namesIn(formula.expression)) follow(next, [...path, id]);
  }
  mapAll(formulas.keys(), (id) => follow(id, []));
}
