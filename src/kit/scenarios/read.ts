import { find, findFaction, findPlace, wholeNames } from '../../engine/names.ts';
import { fail, mapAll, noTwice, together } from '../../model/diagnostic.ts';
import type { Names } from '../../model/entities.ts';
import { toId } from '../../model/id.ts';
import { VICTORY, type Branch, type Scenario } from '../../model/league.ts';
import { LIMITS } from '../../model/limits.ts';
import { lookUp, matching } from '../../model/name-match.ts';
import type { Located } from '../../model/node.ts';
import { suggest } from '../../model/suggest.ts';
import type { Output } from '../../schema/read.ts';
import { name, text } from '../../schema/scalars.ts';
import { atMost, fields, filledIn, located, named, names } from '../../schema/structures.ts';
import { checkOnce } from '../games/entry.ts';

const scenario = fields({
  between: located(names(name)).optional(),
  at: name.optional(),
  briefing: text.optional(),
  next: filledIn(name, 'owls: Bridgehead').default([]),
});

export const scenariosKey = atMost(LIMITS.scenarios, 'scenarios', named(scenario)).default([]);

type Written = Output<typeof scenariosKey>[number];

interface Context {
  readonly names: Names;
  readonly grades: readonly NonNullable<Branch['grade']>[];
  readonly all: readonly Written[];
}

/** A key of `next`: `draw`, or a faction or side with perhaps a grade after it. */
function resultNamed({ names, grades }: Context, typed: Located<string>): Omit<Branch, 'to'> {
  if (toId(typed.value) === 'draw') return { winner: null, grade: undefined };
  const words = typed.value.split(/(?<=[\s_-])/);
  for (let count = words.length; count > 0; count--) {
    const [who, rest] = [words.slice(0, count).join(''), words.slice(count).join('')];
    const winner = lookUp(names.faction, who) ?? lookUp(names.side, who);
    if (winner === undefined) continue;
    const grade = grades.find(({ id }) => id === toId(rest));
    if (grade || rest === '') return { winner, grade };
    const hint =
      grades.length > 0
        ? suggest(
            rest,
            grades.map(({ name }) => name),
          )
        : 'List it under "grades" in the set-up\'s "options".';
    fail('unknown-name', typed.at, `In "${typed.value}", "${rest}" is not a grade of this campaign.`, hint);
  }
  return { winner: find(names, typed, 'faction', 'side'), grade: undefined };
}

function scenarioNamed({ all }: Context, { value, at }: Located<string>): string {
  if (toId(value) === VICTORY) return VICTORY;
  const hint = () => suggest(value, [...all.map(({ key }) => key.value), VICTORY]);
  return (
    matching(all, value, ({ key }) => key.value)[0]?.id ??
    fail('unknown-name', at, `"${value}" is not a scenario of this campaign.`, hint())
  );
}

function branchesOf(context: Context, { value: { next } }: Written): Branch[] {
  const once = noTwice();
  return mapAll(next, ({ key, value }) => {
    const [result, to] = together(
      () => resultNamed(context, key),
      () => scenarioNamed(context, value),
    );
    once(`${result.winner} ${result.grade?.id}`, `"${key.value}"`, key.at);
    if (result.winner === null && to === VICTORY)
      fail(
        'illegal-setup',
        value.at,
        'A "draw" cannot lead to "victory": it has no winner.',
        'Name a scenario instead.',
      );
    return { ...result, to };
  });
}

function factionsOf({ names }: Context, { value: { between } }: Written): string[] | undefined {
  if (!between) return undefined;
  const found = mapAll(wholeNames(names, between.value, 'faction'), (typed) => ({
    id: findFaction(names, typed),
    typed,
  }));
  checkOnce(found);
  if (found.length < 2)
    fail(
      'illegal-setup',
      between.at,
      'A scenario needs two or more factions.',
      'List all who play it, or remove "between".',
    );
  return found.map(({ id }) => id);
}

export function readScenarios(context: Context): Scenario[] {
  const read = mapAll(context.all, (each) => {
    const { id, key, value } = each;
    if (id === VICTORY)
      fail('bad-name', key.at, `A scenario cannot be called "${key.value}": the word ends the campaign.`, 'Rename it.');
    const [between, at, next] = together(
      () => factionsOf(context, each),
      () => value.at && findPlace(context.names, value.at),
      () => branchesOf(context, each),
    );
    return { id, name: key.value, between, at, briefing: value.briefing, next };
  });
  return read.map((each) => ({ ...each, between: each.between ?? read[0]?.between ?? [] }));
}
